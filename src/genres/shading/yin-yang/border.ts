import type { Grid } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";

/** The border's cells, clockwise. */
const borderOf = oncePer(({ rows, columns }: Grid): number[] => [
  ...rows[0].slice(0, -1),
  ...columns[columns.length - 1].slice(0, -1),
  ...rows[rows.length - 1].slice(1).reverse(),
  ...columns[0].slice(1).reverse(),
]);

export function wholeBorder({ grid }: Puzzle): Scope[] {
  return grid.blocks.length > 0 ? [{ cells: borderOf(grid) }] : [];
}

/** Two cells that follow each other along the border. */
interface BorderPair extends Scope {
  /** Whether the corner at the inner end of their shared side is dark on a chessboard of corners. */
  readonly isDark: boolean;
}

export const pairsAlong = oncePer((grid: Grid): readonly BorderPair[] =>
  borderOf(grid).map((cell, at, border) => {
    const cells = [cell, border[(at + 1) % border.length]].sort((a, b) => a - b);
    const [x, y] = [Math.max(1, grid.x(cells[1])), Math.max(1, grid.y(cells[1]))];
    return { cells, isDark: (x + y) % 2 === 0 };
  }),
);

export function hasEvenSides({ width, height }: Grid): boolean {
  return width % 2 === 0 && height % 2 === 0;
}
