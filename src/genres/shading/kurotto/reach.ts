import type { Grid } from "../../../puzzle/grid.js";

/** The cells that can be reached from `site`, itself left out, nearest first. It stops once there are more than `most`. */
export function reachedBeside(grid: Grid, site: number, passes: (cell: number) => boolean, most = Infinity): number[] {
  const reached = new Set([site]);
  for (const cell of reached) {
    if (reached.size > most + 1) break;
    for (const next of grid.neighbours[cell]) if (!reached.has(next) && passes(next)) reached.add(next);
  }
  return [...reached].slice(1);
}
