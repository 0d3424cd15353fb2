import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { type EdgeGraph, edgeInputs } from "./graph.js";

/**
 * A closed loop of edges passes every node that is on. It is for graphs where other constraints give each node that is
 * on two edges and every other node none; together they allow one loop at most.
 */
export class SingleLoop extends StockPropagator {
  constructor(graph: EdgeGraph, edgeLits: readonly Lit[], nodeLits: readonly Lit[]) {
    super("singleLoop", [...edgeInputs(graph), edgeLits, nodeLits]);
  }
}
