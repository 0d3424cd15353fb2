import { type Grid, range } from "../../../puzzle/grid.js";
import type { Level } from "../../../puzzle/recipe.js";
import { themedDivision } from "../../../recipes/numbered-division/recipe.js";
import { bounds } from "./pairs.js";

/** The mean area of a region, and how much a draft's `leeway` counts against it. */
const STYLES: Readonly<Record<Level, { readonly area: number; readonly strictness: number }>> = {
  easy: { area: 3.8, strictness: 0.6 },
  medium: { area: 4.7, strictness: 0.2 },
  hard: { area: 5, strictness: 0.15 },
  expert: { area: 5.2, strictness: 0.1 },
};
const LARGEST_AREA = 9;
/** How far a number may lie from its region's area. */
const FURTHEST = 4;

/** Counts the pairs of numbers that could share a region, and twice each cell that one could take besides its shortest way. */
function leeway(grid: Grid, numbers: readonly (number | undefined)[]): number {
  const steps = grid.cells.map(() => 0);
  const queue: number[] = [];
  let count = 0;
  for (let site = 0; site < grid.size; site++) {
    const larger = numbers[site];
    if (larger === undefined) continue;
    let queued = 0;
    queue[queued++] = site;
    for (let at = 0; at < queued; at++) {
      const cell = queue[at];
      const number = at === 0 ? undefined : numbers[cell];
      if (number !== undefined) count += number < larger - 1 ? 1 + 2 * (larger - 2 - steps[cell]) : 0;
      else if (steps[cell] < larger - 2) {
        for (const next of grid.neighbours[cell]) {
          if (steps[next] > 0 || next === site) continue;
          steps[next] = steps[cell] + 1;
          queue[queued++] = next;
        }
      }
    }
    for (let at = 0; at < queued; at++) steps[queue[at]] = 0;
  }
  return count;
}

export const pairedRegions = themedDivision<number>({
  layer: bounds,
  perRegion: 2,
  style: ({ level = "medium" }) => ({ shape: "free", size: STYLES[level].area, least: 2, most: LARGEST_AREA }),
  suits: ([one, other], area) => Math.min(one, other) < area && area < Math.max(one, other),
  numbersFor: (area) => range(2 * FURTHEST + 1, area - FURTHEST).filter((number) => number > 0),
  confusion: (numbers, { grid, level = "medium" }) => STYLES[level].strictness * leeway(grid, numbers),
  foreseesRivals: true,
  shunsWhatIfs: true,
  symmetricShare: 0.3,
});
