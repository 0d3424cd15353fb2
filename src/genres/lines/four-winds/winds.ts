// The numbers and their arrows, as the techniques read them.

import { type Direction, HEADINGS, ORTHOGONAL } from "../../../puzzle/grid.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";
import { type Fact, holding, lacking } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { isEmpty, numbers, ray } from "./rays.js";

export interface Source extends Scope {
  readonly site: number;
  /** Such as "the 4 at r2c3". */
  readonly name: string;
  /** It is infinite for a ?. */
  readonly total: number;
  readonly arms: Arm[];
}

/** The empty cells in one direction from a number. */
export interface Arm {
  readonly source: Source;
  readonly token: Direction;
  readonly heading: string;
  readonly cells: readonly number[];
}

/** An arrow along an arm, as far as one cell. */
export interface Reach {
  readonly arm: Arm;
  readonly length: number;
}

export interface Target extends Scope {
  readonly cell: number;
  readonly reaches: Reach[];
}

function layOut(puzzle: Puzzle): { sources: Source[]; targets: Map<number, Target> } {
  const { grid } = puzzle;
  const targets = new Map<number, Target>();
  for (const cell of grid.cells) if (isEmpty(puzzle, cell)) targets.set(cell, { cells: [cell], cell, reaches: [] });
  const sources = puzzle.clues(numbers).map((clue) => {
    const { site, layer, value } = clue;
    const total = value === HIDDEN ? Infinity : value;
    const source: Source = { cells: [site], layer, site, name: puzzle.nameOf(clue), total, arms: [] };
    for (const [side, token] of ORTHOGONAL.entries()) {
      const cells: number[] = [];
      for (let cell = grid.step(site, token); isEmpty(puzzle, cell); cell = grid.step(cell, token)) cells.push(cell);
      const arm = { source, token, heading: HEADINGS[side], cells };
      if (cells.length > 0) source.arms.push(arm);
      for (const [at, cell] of cells.entries()) targets.get(cell)?.reaches.push({ arm, length: at + 1 });
    }
    return source;
  });
  return { sources, targets };
}

export const everyNumber = (puzzle: Puzzle): Source[] =>
  puzzle.once(layOut, layOut).sources.filter(({ total }) => total < Infinity);
export const everyTarget = (puzzle: Puzzle): Target[] => [...puzzle.once(layOut, layOut).targets.values()];
export const reachesOf = (puzzle: Puzzle, cell: number): readonly Reach[] =>
  puzzle.once(layOut, layOut).targets.get(cell)?.reaches ?? [];

export const cellsOf = ({ arm, length }: Reach): number[] => arm.cells.slice(0, length);
export const tipOf = ({ arm, length }: Reach): number => arm.cells[length - 1];
export const drawn = (reach: Reach): Fact[] => cellsOf(reach).map((cell) => holding(ray, cell, reach.arm.token));

/** How long an arm's arrow is known to be. */
export function lengthOf(position: Position, { cells, token }: Arm): number {
  let length = cells.length;
  while (length > 0 && position.token(ray, cells[length - 1]) !== token) length--;
  return length;
}

/** How long it could be before something is in its way. */
export function roomOf(position: Position, { cells, token }: Arm): number {
  const shut = cells.findIndex((cell) => !position.can(ray, cell, token));
  return shut < 0 ? cells.length : shut;
}

/** As premises: what ends the room of some arms. */
export function stops(position: Position, arms: readonly Arm[]): Fact[] {
  return arms.flatMap((arm) => {
    const room = roomOf(position, arm);
    return room < arm.cells.length ? lacking(ray, arm.cells[room], arm.token) : [];
  });
}

/** As premises: the last known cell of each of some arms. */
export function tips(position: Position, arms: readonly Arm[]): Fact[] {
  return arms.flatMap((arm) => {
    const length = lengthOf(position, arm);
    return length > 0 ? holding(ray, arm.cells[length - 1], arm.token) : [];
  });
}

export const othersOf = (arm: Arm): Arm[] => arm.source.arms.filter((other) => other !== arm);

export function usedBy(position: Position, arms: readonly Arm[]): number {
  return arms.reduce((sum, arm) => sum + lengthOf(position, arm), 0);
}

export function isOpenTo(position: Position, { arm, length }: Reach): boolean {
  return length <= roomOf(position, arm) && length + usedBy(position, othersOf(arm)) <= arm.source.total;
}

/** The arrows that can still cover a cell. */
export function waysTo(position: Position, cell: number): Reach[] {
  return reachesOf(position.puzzle, cell).filter((reach) => isOpenTo(position, reach));
}

/** As premises: why no other arrow can. */
export function whyNoOthers(position: Position, cell: number): Fact[] {
  return reachesOf(position.puzzle, cell).flatMap((reach) => {
    const { arm, length } = reach;
    if (length > arm.source.total || isOpenTo(position, reach)) return [];
    return length > roomOf(position, arm) ? stops(position, [arm]) : tips(position, othersOf(arm));
  });
}
