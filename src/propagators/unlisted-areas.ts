import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import { type EdgeGraph, edgeInputs } from "./graph.js";

/**
 * A region of `unlisted` cells has an area that is not `listed`, no border inside it, and no such neighbour of its own
 * area. Other constraints must make the cells of a region all unlisted or none. A region is judged once it is closed.
 */
export class UnlistedAreas extends StockPropagator {
  constructor(grid: EdgeGraph, borders: readonly Lit[], unlisted: readonly Lit[], listed: ReadonlySet<number>) {
    super("unlistedAreas", [...edgeInputs(grid), borders, unlisted, [...listed]]);
  }
}
