// The ways in which each arrow can point, and the words for them.
import { COMPASS, type Direction } from "../../../../puzzle/grid.js";
import { HIDDEN } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { whereIs } from "../../../../puzzle/place.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { arrow, sightLines, targets } from "../rules.js";

const HEADINGS = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

/** One way for the arrow in a box to point, with a number in sight. */
export interface Aim {
  readonly box: number;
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
      lines.flatMap((cells, index) =>
        cells.some((cell) => puzzle.values(targets)[cell] !== undefined)
          ? { box, direction: COMPASS[index], cells }
          : [],
      ),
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
  return HEADINGS[COMPASS.indexOf(direction)];
}

export function arrowCount(count: number): string {
  return `${count === 0 ? "no" : count} ${count === 1 ? "arrow" : "arrows"}`;
}

/** "the arrow above column 2 points down, and the one left of row 1 right or down-right". Each list is one box's. */
export function whereTheyPoint(puzzle: Puzzle, left: readonly (readonly Aim[])[]): string {
  const clauses = left.map((aims, at) => {
    const [name, ways] = [boxName(puzzle, aims[0].box), listed(aims.map(headingOf), "or")];
    return `the ${at === 0 ? "arrow" : "one"} ${name} points ${ways}`;
  });
  return clauses.length < 2 ? clauses[0] : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
