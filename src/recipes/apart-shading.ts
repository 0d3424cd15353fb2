import type { Workshop } from "../puzzle/recipe.js";
import { chainThrough } from "../techniques/shading/diagonal-chains.js";
import type { Shading } from "./growth.js";

/**
 * Shades each of `cells` in turn, up to `most` in all, where the shaded cells stay apart and the others connected.
 * Each side of the grid must be at least 2.
 */
export function shadedWhereApart(
  workshop: Workshop,
  start: Shading,
  cells: readonly number[],
  most = Infinity,
): Shading {
  const { grid } = workshop;
  const shading = grid.cells.map((cell) => start[cell] === true);
  const isShaded = (cell: number): boolean => shading[cell];
  let count = shading.filter(Boolean).length;
  for (const cell of cells) {
    if (count >= most) break;
    if (shading[cell] || grid.neighbours[cell].some(isShaded) || chainThrough(grid, cell, isShaded)) continue;
    shading[cell] = true;
    count++;
  }
  workshop.spend(2 * cells.length);
  return shading;
}
