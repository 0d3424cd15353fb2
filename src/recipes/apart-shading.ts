import type { Workshop } from "../puzzle/recipe.js";
import type { Shading } from "./growth.js";

/**
 * Shades each of `cells` in turn, up to `most` in all, where the shaded cells stay apart and the others connected.
 * Each side of the grid must be at least 2.
 */
export function shadedWhereApart(workshop: Workshop, cells: readonly number[], most = Infinity): Shading {
  const { grid } = workshop;
  const shading = grid.cells.map(() => false);
  // Shaded cells that touch at corners have one leader, and the frame is one more of them.
  const frame = grid.size;
  const leaders = [...grid.cells, frame];
  const leaderOf = (cell: number): number => {
    if (leaders[cell] !== cell) leaders[cell] = leaderOf(leaders[cell]);
    return leaders[cell];
  };
  let count = 0;
  for (const cell of cells) {
    if (count >= most || shading[cell] || grid.neighbours[cell].some((next) => shading[next])) continue;
    const links = grid.around(cell).filter((other) => shading[other]);
    const touched = [...(grid.onBorder(cell) ? [frame] : []), ...links].map(leaderOf);
    if (new Set(touched).size < touched.length) continue;
    for (const leader of touched) leaders[leader] = cell;
    shading[cell] = true;
    count++;
  }
  workshop.spend(2 * cells.length);
  return shading;
}
