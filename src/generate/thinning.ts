import type { Marks } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Group, sizeOf, without } from "./spares.js";

/** Whether the puzzle is still good with only these groups left in. */
export type Trial = (kept: readonly Group[]) => boolean;

/** A puzzle with all its spares in. */
export interface Stock {
  readonly puzzle: Puzzle;
  readonly solution: Marks;
  readonly groups: readonly Group[];
  /** See `Recipe.sparesAreIndependent`. */
  readonly areIndependent: boolean;
}

export function puzzleWith({ puzzle, groups }: Stock, kept: readonly Group[]): Puzzle {
  const stays = new Set(kept);
  return without(
    puzzle,
    groups.filter((group) => !stays.has(group)),
  );
}

/**
 * Takes out groups from the end of `groups` while the trial passes and at least `least` spares stay.
 * It tries several at a time for as long as that succeeds, since the first ones nearly always can go.
 */
export function thin(groups: readonly Group[], passes: Trial, least: number): Group[] {
  let kept = [...groups];
  let size = sizeOf(kept);
  let stride = Math.ceil(groups.length / 8);
  for (let untried = groups.length; untried > 0 && size > least; ) {
    const taken = Math.min(stride, untried);
    const fewer = kept.slice();
    const left = size - sizeOf(fewer.splice(untried - taken, taken));
    const goes = left >= least && passes(fewer);
    if (goes) [kept, size] = [fewer, left];
    if (goes || taken === 1) untried -= taken;
    else stride = Math.ceil(taken / 2);
  }
  return kept;
}
