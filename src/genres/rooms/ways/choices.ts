// Choices that several genres have.

import { gathered } from "../../../puzzle/lists.js";
import type { Counting, Tally } from "../../../techniques/counts/tally.js";
import { scopesThrough } from "../scopes-through.js";
import type { Choice, Filling, Trial } from "./trial.js";

const MOST_STEPS = 3000;
const MOST_OPEN = 36;

/**
 * The ways to shade `need` of the open cells, or undefined if they are more than `most`. `admits` is asked after each
 * cell, with the cells so far as 1 for shaded and -1 for unshaded; a cell past the last has no entry.
 */
export function selections(
  open: readonly number[],
  need: number,
  most: number,
  admits: (cell: number, chosen: ArrayLike<number>) => boolean = () => true,
): Filling[] | undefined {
  if (open.length > MOST_OPEN) return undefined;
  const order = open.toSorted((a, b) => a - b);
  const chosen = new Int8Array((order.at(-1) ?? 0) + 1);
  const ways: Filling[] = [];
  let steps = 0;
  const extend = (at: number, missing: number): boolean => {
    if (missing < 0 || missing > order.length - at) return true;
    if (at === order.length) {
      const inside = order.filter((cell) => chosen[cell] > 0);
      const outside = order.filter((cell) => chosen[cell] < 0);
      return ways.push({ inside, outside }) <= most;
    }
    for (let state = 1; state >= -1; state -= 2) {
      chosen[order[at]] = state;
      if (++steps > MOST_STEPS) return false;
      if (admits(order[at], chosen) && !extend(at + 1, state > 0 ? missing - 1 : missing)) return false;
    }
    chosen[order[at]] = 0;
    return true;
  };
  return extend(0, need) ? ways : undefined;
}

/** For `leavesNoWay`: the choices of the counted regions among the cells that a way bears on. */
export function regionsNear(
  counting: Counting,
  choiceOf: (trial: Trial, tally: Tally) => Choice | undefined,
  reach: (trial: Trial, way: Filling) => readonly number[],
): (trial: Trial, way: Filling) => Choice[] {
  return (trial, way) =>
    gathered(scopesThrough(counting.tallies(trial.puzzle), reach(trial, way)), (tally) =>
      trial.once(tally, () => choiceOf(trial, tally)),
    );
}

/** The choice of one open cell's colour. If it is shaded, the cells that it `clears` are not. */
export function eitherColour({ grid, view }: Trial, cell: number, clears: readonly number[] = []): Choice | undefined {
  if (!view.isOpen(cell)) return undefined;
  const ways = [
    { inside: [cell], outside: clears.filter((other) => view.isOpen(other)) },
    { inside: [], outside: [cell] },
  ];
  return { name: grid.name(cell), noun: "way", ways, cells: [cell], read: [] };
}
