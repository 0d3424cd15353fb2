// Pictures to set: rounded shapes, with holes and limbs, that reach every row and column.
import type { Grid } from "../../../puzzle/grid.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { orbit, type Symmetry } from "../../../puzzle/symmetry.js";
import type { Shading } from "../../../recipes/growth.js";

export interface PictureStyle {
  /** How often the noise is blurred: the more, the larger the shapes. */
  readonly blurs: number;
  /** The share of the cells that are shaded. */
  readonly share: number;
  readonly symmetry: Symmetry;
}

/** How strongly the shapes gather in the middle, against the spread of the noise. */
const PULL = 1.1;

function blurred(grid: Grid, heights: readonly number[]): number[] {
  return heights.map((own, cell) => {
    const { length } = grid.neighbours[cell];
    return grid.neighbours[cell].reduce((sum, next) => sum + heights[next], (6 - length) * own) / 6;
  });
}

/** The high ground of a random landscape. */
export function blobs(workshop: Workshop, { blurs, share, symmetry }: PictureStyle): Shading {
  const { grid, random } = workshop;
  let noise = grid.cells.map(() => random.next() - 0.5);
  for (let round = 0; round < blurs; round++) noise = blurred(grid, noise);
  workshop.spend(grid.size * (1 + blurs / 10));
  const spread = Math.sqrt(noise.reduce((sum, height) => sum + height * height, 0) / grid.size);
  const heights = grid.cells.map((cell) => {
    const [dx, dy] = [(2 * grid.x(cell) + 1) / grid.width - 1, (2 * grid.y(cell) + 1) / grid.height - 1];
    return noise[cell] / spread - PULL * (dx * dx + dy * dy);
  });
  const level = heights.toSorted((a, b) => b - a)[Math.floor(share * grid.size)];
  return grid.cells.map((cell) => heights[Math.min(...orbit(grid, symmetry, cell))] > level);
}

/** How many of a cell's neighbours have the other colour. */
export function contrastAt(grid: Grid, picture: Shading, cell: number): number {
  return grid.neighbours[cell].filter((next) => picture[next] !== picture[cell]).length;
}

export function reachesEveryLine(grid: Grid, picture: Shading): boolean {
  return [...grid.rows, ...grid.columns].every((line) => line.some((cell) => picture[cell]));
}
