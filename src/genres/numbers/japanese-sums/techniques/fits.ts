// Where the groups of a line can lie, and with which digits.
import { range } from "../../../../puzzle/grid.js";
import { type Count, HIDDEN } from "../../../../puzzle/kinds.js";
import { canShare, type Digits, sizeOf } from "../../../../techniques/sums/digits.js";

const MOST_TRIES = 30_000;

/** One way for a group to lie: its digits, in the cells from `start` up to `end`. */
export interface Spot {
  readonly start: number;
  readonly end: number;
  readonly set: number;
}

export interface Fits {
  /** For each group, the spots that leave room for the others. All lists are empty if the line cannot be filled. */
  readonly spots: readonly (readonly Spot[])[];
  readonly isPossible: boolean;
  /** The first group that has no spot even by itself, or -1. */
  readonly unplaced: number;
  readonly mayBeEmpty: readonly boolean[];
  /** With `apart`: the digits that the line cannot do without. */
  readonly needed: number;
}

export interface Demands {
  readonly digits: Digits;
  readonly sums: readonly Count[];
  /** For each cell, the digit that is written in it, if any. */
  readonly written: readonly number[];
  /** Whether to heed that two groups cannot share a digit. */
  readonly apart: boolean;
  /** Whether no two empty cells may touch. */
  readonly singleGaps: boolean;
}

export function setsOf(digits: Digits, sum: Count): readonly number[] {
  return sum === HIDDEN ? range(digits.all, 1) : digits.making(sum);
}

/** By their start, the spots that a group could have if it were alone. */
function lonelySpots({ digits, written }: Demands, sum: Count, candidates: readonly number[]): Spot[][] {
  const { length } = candidates;
  const inLine = written.reduce((set, digit) => set | digit, 0);
  const mayEnd = (at: number): boolean => at < 0 || at === length || (candidates[at] & digits.empty) !== 0;
  const sets = setsOf(digits, sum);
  return candidates.map((_, start) => {
    const spots: Spot[] = [];
    if (!mayEnd(start - 1)) return spots;
    for (const set of sets) {
      const end = start + sizeOf(set);
      if (end > length || !mayEnd(end)) continue;
      let [inside, offered] = [0, 0];
      for (let at = start; at < end; at++) {
        inside |= written[at];
        offered |= candidates[at];
      }
      if ((set & inLine) !== inside || (set & ~offered) !== 0) continue;
      if (canShare(set, candidates.slice(start, end))) spots.push({ start, end, set });
    }
    return spots;
  });
}

/** Undefined if there is too much to try. */
export function fitsOf(demands: Demands, candidates: readonly number[]): Fits | undefined {
  const { digits, sums, apart, singleGaps } = demands;
  const { length } = candidates;
  const lonely = sums.map((sum) => lonelySpots(demands, sum, candidates));
  const fitting = new Set<Spot>();
  const mayBeEmpty = candidates.map(() => false);
  const outcomes = new Map<number, boolean>();
  let [needed, tries] = [digits.all, 0];

  const canFinish = (group: number, from: number, used: number): boolean => {
    const state = (group * (length + 1) + from) * digits.empty + used;
    const known = outcomes.get(state);
    if (known !== undefined) return known;
    let lastStart = -1;
    for (let start = from; start <= length && tries < MOST_TRIES; start++) {
      if (start > from && ((candidates[start - 1] & digits.empty) === 0 || (singleGaps && start > from + 1))) break;
      if (group === sums.length && start === length) {
        lastStart = start;
        needed &= used;
      }
      if (group > 0 && start === from) continue;
      for (const spot of lonely[group]?.[start] ?? []) {
        tries++;
        if ((spot.set & used) !== 0 || !canFinish(group + 1, spot.end, apart ? used | spot.set : 0)) continue;
        fitting.add(spot);
        lastStart = start;
      }
    }
    if (lastStart >= 0) mayBeEmpty.fill(true, from, lastStart);
    outcomes.set(state, lastStart >= 0);
    return lastStart >= 0;
  };

  const isPossible = canFinish(0, 0, 0);
  if (tries >= MOST_TRIES) return undefined;
  return {
    spots: lonely.map((byStart) => byStart.flat().filter((spot) => fitting.has(spot))),
    isPossible,
    unplaced: lonely.findIndex((byStart) => byStart.every((spots) => spots.length === 0)),
    mayBeEmpty,
    needed,
  };
}
