import { StockPropagator } from "../sat/propagator.js";
import type { LitGraph } from "./graph.js";

/**
 * Every connected group of the nodes that are in has exactly `size` nodes, or with `orMore` at least that many.
 * No two nodes may share an open variable.
 */
export class GroupSizes extends StockPropagator {
  constructor({ lits, start, next }: LitGraph, size: number, orMore = false) {
    super("groupSizes", [lits, start, next, Math.min(size, lits.length + 1), orMore]);
  }
}
