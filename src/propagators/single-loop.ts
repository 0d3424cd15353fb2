import type { Lit } from "../sat/literal.js";
import { EVERYTHING, type Explanation, type Inference, type Propagator } from "../sat/propagator.js";
import { scratch } from "./graph.js";

interface LoopGraph {
  readonly edges: readonly (readonly [number, number])[];
  readonly edgesAt: readonly (readonly number[])[];
}

const NONE = -1;
const BRANCHED = -2;

/**
 * A closed loop of edges passes every node that is on. It is for graphs where other constraints give each node that is
 * on two edges and every other node none; together they allow one loop at most.
 */
export class SingleLoop implements Propagator {
  readonly cost = 1;
  private readonly drawn: number[] = [];

  constructor(
    private readonly graph: LoopGraph,
    private readonly edgeLits: readonly Lit[],
    private readonly nodeLits: readonly Lit[],
  ) {
    scratch.reserve(nodeLits.length);
  }

  attach(watch: (lit: Lit, tag: number) => void): void {
    for (let edge = 0; edge < this.edgeLits.length; edge++) watch(this.edgeLits[edge], edge);
  }

  notify(edge: number): void {
    if (edge !== EVERYTHING) this.drawn.push(edge);
    else for (let each = 0; each < this.edgeLits.length; each++) this.drawn.push(each);
  }

  propagate(state: Inference): boolean {
    const values = state.values;
    const firstStamp = scratch.freshStamps(this.drawn.length + 1);
    let stamp = firstStamp;
    for (let edge = this.drawn.pop(); edge !== undefined; edge = this.drawn.pop()) {
      const ends = this.graph.edges[edge];
      if (values[this.edgeLits[edge]] <= 0 || scratch.seen[ends[0]] >= firstStamp) continue;
      const head = this.walk(ends[0], edge, values, ++stamp);
      if (head === NONE) {
        if (!this.excludeOthers(state, edge, stamp)) return false;
      } else if (head !== BRANCHED) {
        const tail = this.walk(ends[1], edge, values, stamp);
        if (tail >= 0) this.keepOpen(state, head, tail, edge, stamp);
      }
    }
    return true;
  }

  explain(past: Explanation, _lit: Lit, note: number): void {
    const { edges, edgesAt } = this.graph;
    const { edgeLits, nodeLits } = this;
    const closing = note >> 1;
    const stamp = scratch.freshStamps(1);
    let [node, last] = edges[closing];
    scratch.seen[last] = stamp;
    for (let by = closing; node !== last; node = edges[by][0] + edges[by][1] - node) {
      scratch.seen[node] = stamp;
      const choices = edgesAt[node];
      let i = 0;
      while (choices[i] === by || !past.held(edgeLits[choices[i]])) i++;
      by = choices[i];
      past.because(edgeLits[by]);
    }
    if ((note & 1) === 1) {
      past.because(edgeLits[closing]);
      return;
    }
    let shallowest = Infinity;
    for (let other = 0; other < nodeLits.length && shallowest > 0; other++) {
      const lit = nodeLits[other];
      if (scratch.seen[other] === stamp || !past.held(lit) || past.depthOf(lit) >= shallowest) continue;
      shallowest = past.depthOf(lit);
      last = other;
    }
    past.because(nodeLits[last]);
  }

  /** Follows the line away from `first`, stamping its nodes. Gives its end, `NONE` if it closes, or `BRANCHED`. */
  private walk(from: number, first: number, values: Int8Array, stamp: number): number {
    const { edges, edgesAt } = this.graph;
    for (let node = from, by = first; ; ) {
      scratch.seen[node] = stamp;
      const choices = edgesAt[node];
      let onward = NONE;
      for (let i = 0; i < choices.length; i++) {
        if (choices[i] === by || values[this.edgeLits[choices[i]]] <= 0) continue;
        if (onward !== NONE) return BRANCHED;
        onward = choices[i];
      }
      if (onward === NONE) return node;
      if (onward === first) return NONE;
      by = onward;
      node = edges[by][0] + edges[by][1] - node;
    }
  }

  private excludeOthers(state: Inference, edge: number, stamp: number): boolean {
    for (let node = 0; node < this.nodeLits.length; node++) {
      if (scratch.seen[node] !== stamp && !state.imply(this.nodeLits[node] ^ 1, edge * 2 + 1)) return false;
    }
    return true;
  }

  private keepOpen(state: Inference, head: number, tail: number, drawn: number, stamp: number): void {
    const { edges, edgesAt } = this.graph;
    const { nodeLits, edgeLits } = this;
    const values = state.values;
    const choices = edgesAt[head];
    for (let i = 0; i < choices.length; i++) {
      const edge = choices[i];
      if (edge === drawn || edges[edge][0] + edges[edge][1] - head !== tail || values[edgeLits[edge]] !== 0) continue;
      let node = 0;
      while (node < nodeLits.length && (scratch.seen[node] === stamp || values[nodeLits[node]] <= 0)) node++;
      if (node < nodeLits.length) state.imply(edgeLits[edge] ^ 1, edge * 2);
    }
  }
}
