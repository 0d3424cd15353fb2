import type { Grid } from "./grid.js";

/** `half-turn` and `quarter-turn` turn about the centre; `mirror` swaps left and right. */
export const SYMMETRIES = ["none", "half-turn", "quarter-turn", "mirror"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

function image(grid: Grid, symmetry: Symmetry, cell: number): number {
  switch (symmetry) {
    case "none":
      return cell;
    case "half-turn":
      return grid.size - 1 - cell;
    case "quarter-turn":
      return grid.at(grid.width - 1 - grid.y(cell), grid.x(cell));
    case "mirror":
      return grid.at(grid.width - 1 - grid.x(cell), grid.y(cell));
  }
}

/** A cell and all that the symmetry takes it to. A quarter turn needs a square grid. */
export function orbit(grid: Grid, symmetry: Symmetry, cell: number): number[] {
  const cells = [cell];
  for (let next = image(grid, symmetry, cell); next !== cell; next = image(grid, symmetry, next)) cells.push(next);
  return cells;
}

/** Every orbit once. */
export function orbits(grid: Grid, symmetry: Symmetry): number[][] {
  return grid.cells.map((cell) => orbit(grid, symmetry, cell)).filter((cells) => cells[0] === Math.min(...cells));
}
