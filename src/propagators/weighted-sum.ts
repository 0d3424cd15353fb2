import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";

/** The positive weights of the true literals add up to between `least` and `most`. */
export class WeightedSum extends StockPropagator {
  constructor(lits: readonly Lit[], weights: readonly number[], least: number, most: number) {
    super("weightedSum", [lits, Float64Array.from(weights), least, most]);
  }
}
