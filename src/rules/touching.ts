import type { Grid } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Scope } from "../puzzle/rule.js";

/** One cell and those that touch it at an edge or a corner. */
interface Surroundings extends Scope {
  readonly centre: number;
  readonly around: readonly number[];
}

const byGrid = new WeakMap<Grid, readonly Surroundings[]>();

export function surroundings({ grid }: Puzzle): readonly Surroundings[] {
  const all =
    byGrid.get(grid) ??
    grid.cells.map((centre) => {
      const around = grid.around(centre);
      return { cells: [centre, ...around], centre, around };
    });
  byGrid.set(grid, all);
  return all;
}
