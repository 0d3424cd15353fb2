import type { Grid } from "../puzzle/grid.js";
import { groupsOf } from "../puzzle/shapes.js";

export const BLOCKED = "#";

/** For each edge, whether it parts two labels. */
export function wallsOf(grid: Grid, labels: readonly string[]): boolean[] {
  return grid.edges.map(([first, second]) => labels[first] !== labels[second]);
}

/** For each cell, the label of the region that the walls enclose it in: numbers from 1, or `#` if it is blocked. */
export function regionsOf(grid: Grid, walls: readonly boolean[], blocked: readonly boolean[] = []): string[] {
  const labels = grid.cells.map(() => BLOCKED);
  const isJoined = (from: number, to: number): boolean => !walls[grid.edgeBetween(from, to)];
  for (const [index, cells] of groupsOf(grid.neighbours, (cell) => !blocked[cell], isJoined).entries()) {
    for (const cell of cells) labels[cell] = String(index + 1);
  }
  return labels;
}
