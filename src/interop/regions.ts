import type { Grid } from "../puzzle/grid.js";

export const BLOCKED = "#";

/** For each edge, whether it parts two labels. */
export function wallsOf(grid: Grid, labels: readonly string[]): boolean[] {
  return grid.edges.map(([first, second]) => labels[first] !== labels[second]);
}

/** For each cell, the label of the region that the walls enclose it in: numbers from 1, or `#` if it is blocked. */
export function regionsOf(grid: Grid, walls: readonly boolean[], blocked: readonly boolean[] = []): string[] {
  const labels = grid.cells.map((cell): string => (blocked[cell] ? BLOCKED : ""));
  let count = 0;
  for (const first of grid.cells) {
    if (labels[first] !== "") continue;
    labels[first] = String(++count);
    const found = [first];
    for (const cell of found) {
      grid.neighbours[cell].forEach((next, index) => {
        if (labels[next] !== "" || walls[grid.edgesAt[cell][index]]) return;
        labels[next] = labels[first];
        found.push(next);
      });
    }
  }
  return labels;
}
