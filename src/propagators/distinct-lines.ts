import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { laidEndToEnd } from "./graph.js";

/** No two lines of literals have the same values. It stands in for a helper variable for each pair of lines and place. */
export class DistinctLines extends StockPropagator {
  constructor(lines: readonly (readonly Lit[])[]) {
    super("distinctLines", [lines.length, laidEndToEnd(lines).next]);
  }
}
