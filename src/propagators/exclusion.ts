import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { adjacencyOf } from "./graph.js";

/** A literal, and the party on whose behalf it claims a spot. */
export interface Claims {
  readonly lits: readonly Lit[];
  readonly parties: readonly number[];
  readonly spots: readonly number[];
}

/** No two parties hold the same spot, or neighbouring spots. It stands in for a quadratic number of clauses. */
export class Exclusion extends StockPropagator {
  constructor({ lits, parties, spots }: Claims, neighbours: readonly (readonly number[])[]) {
    const { start, next } = adjacencyOf(neighbours);
    super("exclusion", [lits, parties, spots, start, next]);
  }
}
