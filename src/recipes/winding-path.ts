import type { Grid } from "../puzzle/grid.js";
import type { Workshop } from "../puzzle/recipe.js";
import type { Adjacency } from "../puzzle/shapes.js";

const MICROSECONDS_PER_CELL_REVERSED = 0.004;

export interface Winding {
  /** For each cell, those that the path may step to. */
  readonly steps: Adjacency;
  /** The more, the less is left of the zigzag. */
  readonly bitesPerCell: number;
  /** By default the path may end anywhere. */
  readonly mayEnd?: (cell: number) => boolean;
}

/**
 * A random path through every cell of a grid. It starts as a zigzag. Again and again its end then steps to another
 * cell, and the part of the path after that cell is reversed.
 */
export function windingPath(workshop: Workshop, grid: Grid, { steps, bitesPerCell, mayEnd }: Winding): number[] {
  const { random } = workshop;
  const path = grid.rows.flatMap((row, y) => (y % 2 === 0 ? row : row.toReversed()));
  const bite = (): void => {
    const bitten = path.indexOf(random.pick(steps[path[path.length - 1]]));
    path.push(...path.splice(bitten + 1).reverse());
  };
  workshop.spend(bitesPerCell * MICROSECONDS_PER_CELL_REVERSED * grid.size ** 2);
  for (let bites = 0; bites < bitesPerCell * grid.size; bites++) {
    if (random.chance(0.1)) path.reverse();
    bite();
  }
  for (let end = 0; end < 2; end++) {
    while (mayEnd?.(path[path.length - 1]) === false) bite();
    path.reverse();
  }
  return path;
}
