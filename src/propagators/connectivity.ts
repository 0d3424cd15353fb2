import { StockPropagator } from "../sat/propagator.js";
import type { LitGraph } from "./graph.js";

/**
 * The nodes that are in form one group, or there are none. With `least`, node 0 must be in for good,
 * and the group has at least that many nodes. No two nodes may share an open variable.
 */
export class Connectivity extends StockPropagator {
  constructor({ lits, start, next }: LitGraph, least = 0) {
    super("connectivity", [lits, start, next, Math.min(least, lits.length + 1)]);
  }
}
