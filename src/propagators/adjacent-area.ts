import { StockPropagator } from "../sat/propagator.js";
import type { LitGraph } from "./graph.js";

/**
 * Exactly `area` nodes that are in can be reached from `root` through nodes that are in. The root is not one of them.
 * `near` lists the other nodes within `area + 1` steps of it. No two nodes may share an open variable.
 */
export class AdjacentArea extends StockPropagator {
  constructor({ lits, start, next }: LitGraph, root: number, area: number, near: readonly number[]) {
    super("adjacentArea", [lits, start, next, root, area, near]);
  }
}
