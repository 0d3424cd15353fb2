import type { Grid } from "../../../puzzle/grid.js";
import { DistinctList } from "../../../puzzle/lists.js";

/** The cells that can be reached from `site`, itself left out, nearest first. It stops once there are more than `most`. */
export function reachedBeside(grid: Grid, site: number, passes: (cell: number) => boolean, most = Infinity): number[] {
  const isReached = new DistinctList([site]);
  const reached = isReached.items;
  for (let at = 0; at < reached.length && reached.length <= most + 1; at++) {
    const beside = grid.neighbours[reached[at]];
    for (let i = 0; i < beside.length; i++) {
      if (!isReached.has(beside[i]) && passes(beside[i])) isReached.add(beside[i]);
    }
  }
  return reached.slice(1);
}
