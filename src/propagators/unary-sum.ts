import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { laidEndToEnd } from "./graph.js";

/**
 * A few numbers add up to `total`. Each is a list whose literal at index `i` says that it is more than `i`;
 * other constraints must make each literal imply the one before it. A reason is one bound for each other number.
 */
export class UnarySum extends StockPropagator {
  constructor(terms: readonly (readonly Lit[])[], total: number) {
    const { start, next: lits } = laidEndToEnd(terms);
    super("unarySum", [start, lits, Math.max(-1, Math.min(total, lits.length + 1))]);
  }
}
