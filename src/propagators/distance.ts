import { StockPropagator } from "../sat/propagator.js";
import type { LitGraph } from "./graph.js";

export interface Route {
  readonly from: number;
  readonly to: number;
  /** A node that the path may not use. */
  readonly barred?: number;
  /** Bounds on the number of nodes of the shortest path, which is `Infinity` if there is none. */
  readonly least: number;
  readonly most: number;
}

/**
 * Bounds the shortest path through the nodes that are in. It only reports conflicts, but it needs no variables and
 * shares its graph, so it suits grids on which a variable for each node and route would not fit in memory.
 */
export class Distance extends StockPropagator {
  constructor({ lits, start, next }: LitGraph, { from, to, barred = -1, least, most }: Route) {
    const [fewest, longest] = [least, most].map((bound) => Math.max(0, Math.min(bound, lits.length + 1)));
    super("distance", [lits, start, next, from, to, barred, fewest, most === Infinity ? -1 : longest]);
  }
}
