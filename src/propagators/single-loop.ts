import type { Lit } from "../sat/literal.js";
import { EVERYTHING, type Explanation, type Inference, type Propagator } from "../sat/propagator.js";
import { scratch } from "./graph.js";

interface LoopGraph {
  readonly edges: readonly (readonly [number, number])[];
  readonly edgesAt: readonly (readonly number[])[];
}

const NONE = -1;

/**
 * A closed loop of edges passes every node that is on. It is for graphs where other constraints give each node that is
 * on two edges and every other node none; together they allow one loop at most.
 *
 * It keeps the two ends of each stretch of line, so that a new edge costs the same however long the line is.
 */
export class SingleLoop implements Propagator {
  readonly cost = 1;
  private readonly news: number[] = [];
  private readonly isNews: boolean[];
  /** The edges that have been joined up, oldest first, each with the far ends of the two stretches that it joined. */
  private readonly joins: number[] = [];
  /** For the end of a stretch, its other end; for a node with no edge, itself. */
  private readonly partner: number[];
  /** For each node, its first and its second joined edge. */
  private readonly links: number[];

  constructor(
    private readonly graph: LoopGraph,
    private readonly edgeLits: readonly Lit[],
    private readonly nodeLits: readonly Lit[],
  ) {
    this.isNews = new Array<boolean>(edgeLits.length).fill(false);
    this.partner = nodeLits.map((_, node) => node);
    this.links = new Array<number>(2 * nodeLits.length).fill(NONE);
    scratch.reserve(nodeLits.length);
  }

  attach(watch: (lit: Lit, tag: number) => void): void {
    for (let edge = 0; edge < this.edgeLits.length; edge++) watch(this.edgeLits[edge], edge);
  }

  notify(edge: number): void {
    if (edge === EVERYTHING) for (let each = 0; each < this.edgeLits.length; each++) this.notify(each);
    else if (!this.isNews[edge]) {
      this.isNews[edge] = true;
      this.news.push(edge);
    }
  }

  propagate(state: Inference): boolean {
    const { joins, news, isNews, edgeLits } = this;
    const values = state.values;
    // The joins that backtracking has undone are the last ones: their edges are open, or have been drawn anew.
    while (joins.length > 0 && (isNews[joins[joins.length - 3]] || values[edgeLits[joins[joins.length - 3]]] <= 0)) {
      this.unjoin();
    }
    for (let edge = news.pop(); edge !== undefined; edge = news.pop()) {
      isNews[edge] = false;
      if (values[edgeLits[edge]] > 0 && !this.join(state, edge)) return false;
    }
    return true;
  }

  explain(past: Explanation, _lit: Lit, note: number): void {
    const { nodeLits } = this;
    const closing = note >> 1;
    const stamp = this.stampStretch(closing, past);
    if ((note & 1) === 1) {
      past.because(this.edgeLits[closing]);
      return;
    }
    let witness = NONE;
    for (let node = 0, shallowest = Infinity; node < nodeLits.length && shallowest > 0; node++) {
      const lit = nodeLits[node];
      if (scratch.seen[node] === stamp || !past.held(lit) || past.depthOf(lit) >= shallowest) continue;
      shallowest = past.depthOf(lit);
      witness = lit;
    }
    past.because(witness);
  }

  private join(state: Inference, edge: number): boolean {
    const { partner, links } = this;
    const a = this.graph.edges[edge][0];
    const b = this.graph.edges[edge][1];
    // A branch is for the other constraints to forbid.
    if (links[2 * a + 1] !== NONE || links[2 * b + 1] !== NONE) return true;
    if (partner[a] === b && a !== b) return this.excludeOthers(state, edge);
    const head = partner[a];
    const tail = partner[b];
    links[links[2 * a] === NONE ? 2 * a : 2 * a + 1] = edge;
    links[links[2 * b] === NONE ? 2 * b : 2 * b + 1] = edge;
    partner[head] = tail;
    partner[tail] = head;
    this.joins.push(edge, head, tail);
    const choices = this.graph.edgesAt[head];
    for (let i = 0; i < choices.length; i++) {
      const ends = this.graph.edges[choices[i]];
      if (ends[0] + ends[1] - head === tail && state.values[this.edgeLits[choices[i]]] === 0)
        this.keepOpen(state, choices[i]);
    }
    return true;
  }

  private unjoin(): void {
    const { joins, partner, links } = this;
    const tail = joins.pop() as number;
    const head = joins.pop() as number;
    const ends = this.graph.edges[joins.pop() as number];
    const a = ends[0];
    const b = ends[1];
    links[links[2 * a + 1] === NONE ? 2 * a : 2 * a + 1] = NONE;
    links[links[2 * b + 1] === NONE ? 2 * b : 2 * b + 1] = NONE;
    partner[head] = a;
    partner[a] = head;
    partner[tail] = b;
    partner[b] = tail;
  }

  /** Stamps the nodes of the stretch that an edge closes or would close. With `past`, its edges become causes. */
  private stampStretch(closing: number, past?: Explanation): number {
    const { links } = this;
    const { edges } = this.graph;
    const stamp = scratch.freshStamps(1);
    const last = edges[closing][1];
    scratch.seen[last] = stamp;
    for (let node = edges[closing][0], by = NONE; node !== last; node = edges[by][0] + edges[by][1] - node) {
      scratch.seen[node] = stamp;
      by = links[2 * node] === by ? links[2 * node + 1] : links[2 * node];
      past?.because(this.edgeLits[by]);
    }
    return stamp;
  }

  private excludeOthers(state: Inference, closing: number): boolean {
    const stamp = this.stampStretch(closing);
    for (let node = 0; node < this.nodeLits.length; node++) {
      if (scratch.seen[node] !== stamp && !state.imply(this.nodeLits[node] ^ 1, closing * 2 + 1)) return false;
    }
    return true;
  }

  private keepOpen(state: Inference, closing: number): void {
    const { nodeLits } = this;
    const stamp = this.stampStretch(closing);
    let node = 0;
    while (node < nodeLits.length && (scratch.seen[node] === stamp || state.values[nodeLits[node]] <= 0)) node++;
    if (node < nodeLits.length) state.imply(this.edgeLits[closing] ^ 1, closing * 2);
  }
}
