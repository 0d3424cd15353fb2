import { StockPropagator } from "../sat/propagator.js";
import type { LitGraph } from "./graph.js";

/** The nodes that are in form one group of exactly `size` nodes. Node 0 must be in for good. */
export class SizedRegion extends StockPropagator {
  constructor({ lits, start, next }: LitGraph, size: number) {
    super("sizedRegion", [lits, start, next, Math.min(size, lits.length + 1)]);
  }
}
