import { FALSE, type Lit } from "../sat/literal.js";
import type { Inference, Propagator } from "../sat/propagator.js";
import { type LitGraph, scratch } from "./graph.js";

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
export class Distance implements Propagator {
  readonly cost = 2;
  readonly idempotent = true;

  constructor(
    private readonly graph: LitGraph,
    private readonly route: Route,
  ) {
    scratch.reserve(graph.lits.length);
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lit of this.graph.lits) {
      if (this.route.least > 1) watch(lit);
      if (this.route.most < Infinity) watch(lit ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const { from, to, least, most } = this.route;
    const lits = this.graph.lits;
    const shut: Lit[] = [];
    if (most < Infinity && !this.reaches(state.values, 0, most, shut)) return state.deduce(FALSE, shut);
    if (!this.reaches(state.values, 1, least - 1)) return true;
    const path = [lits[from]];
    for (let node = to; node !== from; node = scratch.far[node]) path.push(lits[node]);
    return state.deduce(FALSE, path);
  }

  /** Whether a path of up to `limit` nodes has values of at least `floor`. `shut` gets the nodes that were in its way. */
  private reaches(values: Int8Array, floor: number, limit: number, shut?: Lit[]): boolean {
    const { lits, start, next } = this.graph;
    const { from, to, barred } = this.route;
    const { seen, stack: queue, near: length, far: previous } = scratch;
    const stamp = scratch.freshStamps(1);
    if (barred !== undefined) seen[barred] = stamp;
    seen[from] = stamp;
    length[from] = 1;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail && length[queue[head]] <= limit; head++) {
      const node = queue[head];
      if (values[lits[node]] < floor) {
        shut?.push(lits[node] ^ 1);
        continue;
      }
      if (node === to) return true;
      for (let at = start[node]; at < start[node + 1]; at++) {
        const other = next[at];
        if (seen[other] === stamp) continue;
        seen[other] = stamp;
        length[other] = length[node] + 1;
        previous[other] = node;
        queue[tail++] = other;
      }
    }
    return false;
  }
}
