import type { Grid } from "../puzzle/grid.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.js";

/** Fewer cells are soon searched, and more would take too many clauses. */
const CELLS = { least: 20, most: 900 };

export function suitsCountByHalves(cells: readonly number[]): boolean {
  return cells.length >= CELLS.least && cells.length <= CELLS.most;
}

/** Two halves of some cells, parted across their longer extent. */
function halves(grid: Grid, cells: readonly number[]): number[][] {
  const [xs, ys] = [cells.map((cell) => grid.x(cell)), cells.map((cell) => grid.y(cell))];
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const along = extent(xs) > extent(ys) ? xs : ys;
  const middle = Math.min(...along) + extent(along) / 2;
  return [cells.filter((_, at) => along[at] <= middle), cells.filter((_, at) => along[at] > middle)];
}

/** For each number from 0 up to `most`, that at least so many of the cells' literals hold. */
function atLeast(model: Model, lits: readonly Lit[], cells: readonly number[], most: number): Lit[] {
  if (cells.length === 1) return [TRUE, lits[cells[0]]];
  const [a, b] = halves(model.grid, cells).map((half) => atLeast(model, lits, half, most));
  const sum = [TRUE];
  while (sum.length <= Math.min(most, cells.length)) sum.push(model.fresh());
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length && i + j < sum.length; j++) {
      model.clause(not(a[i]), not(b[j]), sum[i + j]);
      if (i + j + 1 < sum.length) model.clause(a[i + 1] ?? FALSE, b[j + 1] ?? FALSE, not(sum[i + j + 1]));
    }
  }
  return sum;
}

/**
 * The literals of exactly `count` of the cells hold. They are counted by halves, quarters and so on, so the search can
 * learn how much a part has room for, and need not find that out anew for each filling of the rest.
 */
export function postCountByHalves(model: Model, lits: readonly Lit[], cells: readonly number[], count: number): void {
  const sum = atLeast(model, lits, cells, count + 1);
  model.clause(sum[count]);
  model.clause(not(sum[count + 1]));
}
