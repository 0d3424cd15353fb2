// The ways in which each arrow can point, and the words for them.
import { COMPASS, type Direction } from "../../../../puzzle/grid.js";
import { grouped } from "../../../../puzzle/grouped.js";
import { HIDDEN } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { whereIs } from "../../../../puzzle/place.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { arrow, headingName, sightLines, targets } from "../rules.js";

const MOST_ARROWS_NAMED = 3;

/** One way for the arrow in a box to point, with a number in sight. */
export interface Aim {
  readonly box: number;
  /** Its place among the aims of its box. */
  readonly index: number;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

export interface Target extends Clue<unknown> {
  readonly value: number;
  /** The aims that point at it, each from another box. */
  readonly aims: readonly Aim[];
}

/** By box. */
export function aimsOf(puzzle: Puzzle): readonly (readonly Aim[])[] {
  return puzzle.once(aimsOf, () =>
    sightLines(puzzle).map((lines, box) =>
      lines
        .map((cells, at) => ({ cells, direction: COMPASS[at] }))
        .filter(({ cells }) => cells.some((cell) => puzzle.values(targets)[cell] !== undefined))
        .map(({ cells, direction }, index) => ({ box, index, direction, cells })),
    ),
  );
}

/** The numbers that are not hidden, by cell. */
export function targetsOf(puzzle: Puzzle): ReadonlyMap<number, Target> {
  return puzzle.once(targetsOf, () => {
    const byCell = new Map<number, Target & { aims: Aim[] }>();
    for (const { value, ...clue } of puzzle.clues(targets)) {
      if (value !== HIDDEN) byCell.set(clue.site, { ...clue, value, aims: [] });
    }
    for (const aim of aimsOf(puzzle).flat()) for (const cell of aim.cells) byCell.get(cell)?.aims.push(aim);
    return byCell;
  });
}

export function isTaken(position: Position, { box, direction }: Aim): boolean {
  return position.token(arrow, box) === direction;
}

export function isPossible(position: Position, { box, direction }: Aim): boolean {
  return position.can(arrow, box, direction);
}

export function taken({ box, direction }: Aim): Fact {
  return holding(arrow, box, direction);
}

export function barred({ box, direction }: Aim): Fact {
  return lacking(arrow, box, direction);
}

/** As a premise: the arrow that is drawn another way, or else the note. */
export function whyBarred(position: Position, aim: Aim): Fact {
  const drawn = position.token(arrow, aim.box);
  return drawn === "" ? barred(aim) : holding(arrow, aim.box, drawn);
}

export function boxName({ grid }: Puzzle, box: number): string {
  return whereIs(grid, arrow, box);
}

export function headingOf({ direction }: Aim): string {
  return headingName(direction);
}

export function arrowCount(count: number): string {
  return `${count === 0 ? "no" : count} ${count === 1 ? "arrow" : "arrows"}`;
}

/** "the arrow above column 2 points down, and the one left of row 1 points right or down-right". Each list is one box's. */
export function whereTheyPoint(puzzle: Puzzle, left: readonly (readonly Aim[])[]): string {
  const clauses = [...grouped(left, (aims) => listed(aims.map(headingOf), "or"))].map(([ways, alike], at) => {
    const names = listed(alike.map(([{ box }]) => boxName(puzzle, box)));
    if (alike.length === 1) return `the ${at === 0 ? "arrow" : "one"} ${names} points ${ways}`;
    return `${at === 0 ? "the arrows" : "those"} ${names} point ${ways}`;
  });
  return clauses.length < 2 ? clauses[0] : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}

/** What a step does to one arrow: the aims that it keeps, those that it loses, and those that it had lost before. */
export interface Narrowing {
  readonly kept: readonly Aim[];
  readonly lost: readonly Aim[];
  readonly noted: readonly Aim[];
}

export function narrowed(position: Position, box: number, isLost: (aim: Aim) => boolean): Narrowing {
  const aims = aimsOf(position.puzzle)[box];
  const possible = aims.filter((aim) => isPossible(position, aim));
  return {
    kept: possible.filter((aim) => !isLost(aim)),
    lost: possible.filter(isLost),
    noted: aims.filter((aim) => !possible.includes(aim)),
  };
}

export function isSettled({ kept }: Narrowing): boolean {
  return kept.length === 1;
}

export function marksOf(arrows: readonly Narrowing[]): Fact[] {
  return arrows.flatMap((each) => (isSettled(each) ? taken(each.kept[0]) : each.lost.map(barred)));
}

/**
 * A conclusion that says where arrows point, and the notes that this rests on. Of many arrows it names those that have
 * one way left: `inGeneral` speaks for the rest.
 */
export function concluded(
  puzzle: Puzzle,
  arrows: readonly Narrowing[],
  inGeneral: string,
  most = MOST_ARROWS_NAMED,
): { so: string; notes: Fact[] } {
  const named = arrows.filter((each) => isSettled(each) || (arrows.length <= most && each.kept.length > 0));
  const ways = named.map(({ kept }) => kept);
  return {
    so: named.length === 0 ? inGeneral : `${inGeneral}: ${whereTheyPoint(puzzle, ways)}`,
    notes: named.flatMap(({ noted }) => noted.map(barred)),
  };
}
