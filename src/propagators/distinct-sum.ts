import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { laidEndToEnd } from "./graph.js";
import type { SumTable } from "./sum-sets.js";

/**
 * Cells hold different numbers that add up to a total.
 * With `weighsWays` it rules out every number that is part of no way to do so,
 * and otherwise only goes by which sets fit.
 */
export class DistinctSum extends StockPropagator {
  /** Each cell has a literal for each of the table's numbers, of which other constraints let at most one hold. */
  constructor(cells: readonly (readonly Lit[])[], { sets, joiners }: SumTable, weighsWays: boolean) {
    super("distinctSum", [cells.length, laidEndToEnd(cells).next, sets, joiners, weighsWays]);
  }
}
