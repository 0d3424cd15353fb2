import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";
import { Connectivity } from "./connectivity.js";
import { type LitGraph, scratch } from "./graph.js";

/** Notes below zero are this propagator's own: this one, or `-2 - node` for a node out of reach. */
const TOO_MANY = -1;
const UNREACHED = 1 << 20;

/** What stepping onto a node costs. */
const FREE = 0;
const ONE = 1;
const SHUT = 2;

/** The nodes that are in form one group of exactly `size` nodes. Node 0 must be in for good. */
export class SizedRegion implements Propagator {
  readonly cost = 1;
  private readonly connectivity: Connectivity;

  constructor(
    private readonly graph: LitGraph,
    private readonly size: number,
  ) {
    this.connectivity = new Connectivity(graph, Math.max(1, size));
  }

  attach(watch: (lit: Lit) => void): void {
    this.connectivity.attach(watch);
  }

  propagate(state: Inference): boolean {
    const values = state.values;
    const lits = this.graph.lits;
    const { low: costs, near } = scratch;
    let spare = this.size;
    for (let node = 0; node < lits.length; node++) {
      costs[node] = 1 - values[lits[node]];
      if (costs[node] === FREE) spare--;
    }
    if (spare < 0) return state.imply(FALSE, TOO_MANY);
    this.measure(0, spare, near, false);
    for (let node = 1; node < lits.length; node++) {
      if (near[node] > spare && costs[node] !== SHUT && !state.imply(lits[node] ^ 1, -2 - node)) return false;
    }
    return this.connectivity.propagate(state);
  }

  explain(past: Explanation, lit: Lit, note: number): void {
    if (note >= 0) this.connectivity.explain(past, lit, note);
    else if (note === TOO_MANY) this.explainExcess(past);
    else this.explainDistance(past, -2 - note);
  }

  private explainExcess(past: Explanation): void {
    const lits = this.graph.lits;
    for (let node = 0, taken = 0; taken <= this.size; node++) {
      if (!past.held(lits[node])) continue;
      past.because(lits[node]);
      taken++;
    }
  }

  private explainDistance(past: Explanation, target: number): void {
    const lits = this.graph.lits;
    const { low: costs, near, far } = scratch;
    for (let node = 0; node < lits.length; node++) costs[node] = past.held(lits[node] ^ 1) ? SHUT : ONE;
    costs[0] = FREE;
    let spare = this.size - 1;
    this.measure(0, spare, near, false);
    // The nodes that were in enter the reason only if the target would be in reach without them.
    if (near[target] <= spare) {
      for (let node = 1; node < lits.length; node++) {
        if (node === target || !past.held(lits[node])) continue;
        past.because(lits[node]);
        costs[node] = FREE;
        spare--;
      }
      this.measure(0, spare, near, false);
    }
    // A shut node matters only if it could be the first one on a short enough path.
    this.measure(target, spare, far, true);
    for (let node = 1; node < lits.length; node++) {
      if (costs[node] === SHUT && near[node] + far[node] - 1 <= spare) past.because(lits[node] ^ 1);
    }
  }

  /** The least cost, up to `limit`, of a path from `from` to each node, both ends included. A shut node costs one. */
  private measure(from: number, limit: number, distances: Int32Array, throughShut: boolean): void {
    const { lits, start, next } = this.graph;
    const costs = scratch.low;
    let now = scratch.stack;
    let later = scratch.cursor;
    for (let node = 0; node < lits.length; node++) distances[node] = UNREACHED;
    let distance = costs[from] === FREE ? 0 : 1;
    distances[from] = distance;
    now[0] = from;
    for (let length = 1; length > 0; distance++) {
      let laterLength = 0;
      while (length > 0) {
        const node = now[--length];
        for (let at = start[node], end = start[node + 1]; at < end; at++) {
          const other = next[at];
          if (distances[other] !== UNREACHED) continue;
          if (costs[other] === FREE) {
            distances[other] = distance;
            now[length++] = other;
          } else if (distance < limit) {
            distances[other] = distance + 1;
            if (throughShut || costs[other] === ONE) later[laterLength++] = other;
          }
        }
      }
      const emptied = now;
      now = later;
      later = emptied;
      length = laterLength;
    }
  }
}
