import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";

/** The positive weights of the true literals add up to exactly `total`. It settles every literal that can be settled. */
export class SubsetSum extends StockPropagator {
  /** The numbers are 32-bit integers, and no two literals share a variable. Time and memory grow with `total`. */
  constructor(lits: readonly Lit[], weights: readonly number[], total: number) {
    super("subsetSum", [lits, weights, total]);
  }
}
