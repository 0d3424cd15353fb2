import type { Grid } from "../../puzzle/grid.js";
import type { Model } from "../../puzzle/model.js";
import { defineLemma } from "../../puzzle/rule.js";
import { regionName, regionNumbers } from "../../rules/outlined-regions.js";
import { shaded, unshaded } from "../../rules/shading.js";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.js";

/** A smaller region is soon searched, and a larger one would take too many clauses. */
const CELLS = { least: 20, most: 900 };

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
 * Counts a large region by halves, quarters and so on. The search can then learn how much a part has room for, and need
 * not find that out anew for each filling of the rest.
 */
export const partialCounts = defineLemma({
  id: "partial-counts",
  forHardPuzzles: true,
  scopes: (puzzle) =>
    puzzle
      .clues(regionNumbers)
      .filter(({ cells: { length }, value }) => length >= CELLS.least && length <= CELLS.most && value <= length),
  says: ({ cells, value }, puzzle) => `the parts of ${regionName(puzzle, cells)} add up to ${value}`,
  encode(model, { cells, value }) {
    const [fewer, count] = 2 * value <= cells.length ? [shaded, value] : [unshaded, cells.length - value];
    const sum = atLeast(model, fewer.lits(model), cells, count + 1);
    model.clause(sum[count]);
    model.clause(not(sum[count + 1]));
  },
});
