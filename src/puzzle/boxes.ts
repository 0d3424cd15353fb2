import { type Grid, range } from "./grid.js";

/**
 * For each cell, the label of its box in a Sudoku. Boxes are as near square as can be, and wider than tall.
 * Undefined if the grid is not square, or its side is prime.
 */
export function boxLabels(grid: Grid): string[] | undefined {
  const side = grid.width;
  const height = range(Math.floor(Math.sqrt(side)), 1).findLast((length) => side % length === 0) ?? 1;
  if (grid.height !== side || (height === 1 && side > 1)) return undefined;
  const band = (cell: number): number => Math.floor(grid.y(cell) / height);
  return grid.cells.map((cell) => String(1 + band(cell) * height + Math.floor((grid.x(cell) * height) / side)));
}
