// An arrow's cell parts the wall into the star's side and the far side, which must not meet.
import { type Direction, OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { Trial } from "../techniques/trial.js";

export type Arrow = Clue<readonly Direction[]>;

/** A wall is followed no further than this from an arrow or the star. */
const MOST_FOLLOWED = 150;

export const DIRECTION_WORDS: Readonly<Partial<Record<Direction, string>>> = {
  n: "up",
  e: "right",
  s: "down",
  w: "left",
};

/** Some cells of the wall, each with the one from which it was reached, or `OFF`. */
export type Side = ReadonlyMap<number, number>;

/** The cells beside an arrow that it points to, or those that it does not. */
export function cellsBy({ grid }: Trial, { site, value }: Arrow, isPointedTo: boolean): number[] {
  return ORTHOGONAL.filter((direction) => value.includes(direction) === isPointedTo)
    .map((direction) => grid.step(site, direction))
    .filter((cell) => cell !== OFF);
}

/** The wall that is joined to some cells without passing through the arrow. */
export function sideFrom(trial: Trial, { site }: Arrow, starts: readonly number[]): Side {
  const side = new Map(starts.filter((cell) => cell !== site && trial.state(cell) > 0).map((cell) => [cell, OFF]));
  for (const [cell] of side) {
    if (side.size > MOST_FOLLOWED) break;
    for (const next of trial.grid.neighbours[cell])
      if (next !== site && !side.has(next) && trial.state(next) > 0) side.set(next, cell);
  }
  return side;
}

/** The cells from one of a side back to where the side starts. */
export function pathBack(side: Side, cell: number): number[] {
  const path: number[] = [];
  for (let at = cell; at !== OFF; at = side.get(at) ?? OFF) path.push(at);
  return path;
}

export interface Sides {
  readonly near: Side;
  readonly far: Side;
  /** The cells beside the arrow that it does not point to. */
  readonly behind: readonly number[];
}

export function sidesOf(trial: Trial, arrow: Arrow, goal: number): Sides {
  const behind = cellsBy(trial, arrow, false);
  return {
    behind,
    near: sideFrom(trial, arrow, [goal, ...cellsBy(trial, arrow, true)]),
    far: sideFrom(trial, arrow, behind),
  };
}

/** If the cell cannot be on the star's side: the wall from it to the cell behind the arrow that it would join. */
export function leadsBehind({ grid }: Trial, { far, behind }: Sides, cell: number): number[] | undefined {
  if (behind.includes(cell)) return [cell];
  const next = grid.neighbours[cell].find((each) => far.has(each));
  return next === undefined ? undefined : [cell, ...pathBack(far, next)];
}
