import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";
import { contracted, type LitGraph, scratch } from "./graph.js";

/** The two low bits of a note say what was found; the rest is the node. */
const CUT_OFF = 0;
const JOINS = 1;
const GIVES_ROOM = 2;
const NO_ROOM = 3;

const NONE = -1;
const CONTRACT_WHEN_SETTLED = 0.2;

/**
 * The nodes that are in form one group, or there are none. With `least`, node 0 must be in for good,
 * and the group has at least that many nodes. No two nodes may share an open variable.
 */
export class Connectivity implements Propagator {
  readonly cost = 2;
  readonly idempotent = true;
  /** For a node that was found to join two parts, a node of the far part. */
  private readonly beyond: number[];
  private openWhenContracted = Infinity;

  constructor(
    private graph: LitGraph,
    private readonly least = 0,
  ) {
    this.beyond = graph.lits.slice();
    scratch.reserve(graph.lits.length);
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lit of this.graph.lits) {
      watch(lit);
      watch(lit ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const values = state.values;
    if (state.depth === 0 && this.least === 0) this.contract(values);
    const lits = this.graph.lits;
    let root = 0;
    while (root < lits.length && values[lits[root]] <= 0) root++;
    if (root === lits.length) return true;
    const reached = this.search(root, values);
    if (reached < this.least) return state.imply(FALSE, NO_ROOM);
    const { entered, witness, severed } = scratch;
    for (let node = 0; node < lits.length; node++) {
      const lit = lits[node];
      if (entered[node] === 0) {
        if (!state.imply(lit ^ 1, (node << 2) | CUT_OFF)) return false;
      } else if (entered[node] > 0 && values[lit] === 0) {
        if (reached - 1 - severed[node] < this.least) state.imply(lit, (node << 2) | GIVES_ROOM);
        else if (witness[node] < NONE) {
          this.beyond[node] = -2 - witness[node];
          state.imply(lit, (node << 2) | JOINS);
        }
      }
    }
    return true;
  }

  explain(past: Explanation, _lit: Lit, note: number): void {
    const node = note >> 2;
    const found = note & 3;
    if (found === CUT_OFF) this.separate(past, node, NONE);
    else if (found === JOINS) this.separate(past, this.beyond[node], node);
    else this.enclose(past, found === GIVES_ROOM ? node : NONE);
  }

  /**
   * One low-link pass. Afterwards `entered` is 0 for an unreached node and -1 for one that is out; `severed` counts the
   * nodes that are reached only through a node; and `witness` is `-2 - w` if one of those, `w`, is in.
   */
  private search(root: number, values: Int8Array): number {
    const { lits, start, next } = this.graph;
    const { stack, cursor, entered, low, witness, severed, near: inSubtree } = scratch;
    for (let node = 0; node < lits.length; node++) entered[node] = values[lits[node]] >> 1;
    let count = 1;
    let top = 0;
    let node = root;
    let at = start[root];
    let lowest = 1;
    entered[root] = 1;
    for (;;) {
      const end = start[node + 1];
      let order = -1;
      while (at < end) {
        order = entered[next[at++]];
        if (order === 0) break;
        if (order > 0 && order < lowest) lowest = order;
      }
      if (order === 0) {
        low[top] = lowest;
        cursor[top] = at;
        stack[top++] = node;
        node = next[at - 1];
        at = start[node];
        entered[node] = lowest = ++count;
        inSubtree[node] = values[lits[node]] > 0 ? node : NONE;
        witness[node] = NONE;
        severed[node] = 0;
        continue;
      }
      if (top === 0) return count;
      const parent = stack[--top];
      if (lowest >= entered[parent]) {
        severed[parent] += count - entered[node] + 1;
        if (inSubtree[node] !== NONE) witness[parent] = -2 - inSubtree[node];
      }
      if (inSubtree[node] !== NONE) inSubtree[parent] = inSubtree[node];
      if (low[top] < lowest) lowest = low[top];
      at = cursor[top];
      node = parent;
    }
  }

  private contract(values: Int8Array): void {
    const lits = this.graph.lits;
    let open = 0;
    for (let node = 0; node < lits.length; node++) if (values[lits[node]] === 0) open++;
    if (open > Math.min(this.openWhenContracted, lits.length) * (1 - CONTRACT_WHEN_SETTLED)) return;
    this.openWhenContracted = open;
    this.graph = contracted(this.graph, values);
  }

  /** Stamps with `inside` all that `from` could reach without `barred`, and its rim of nodes that were out with one more. */
  private flood(past: Explanation, from: number, barred: number, inside: number): number {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    let length = 1;
    queue[0] = from;
    seen[from] = inside;
    if (barred !== NONE) seen[barred] = inside + 2;
    for (let head = 0; head < length; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end; at++) {
        const other = next[at];
        if (seen[other] >= inside) continue;
        const wasOut = past.held(lits[other] ^ 1);
        seen[other] = wasOut ? inside + 1 : inside;
        if (!wasOut) queue[length++] = other;
      }
    }
    return length;
  }

  private enclose(past: Explanation, barred: number): void {
    const lits = this.graph.lits;
    const inside = scratch.freshStamps(3);
    this.flood(past, 0, barred, inside);
    for (let node = 0; node < lits.length; node++) if (scratch.seen[node] === inside + 1) past.because(lits[node] ^ 1);
  }

  /** The reason is a node that was in on each side, and only that part of the rim which the other side can touch. */
  private separate(past: Explanation, from: number, barred: number): void {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const inside = scratch.freshStamps(3);
    const done = inside + 2;
    const enclosed = this.flood(past, from, barred, inside);
    if (barred !== NONE) {
      let near = from;
      for (let i = 1; i < enclosed; i++) {
        const lit = lits[queue[i]];
        if (past.held(lit) && past.depthOf(lit) < past.depthOf(lits[near])) near = queue[i];
      }
      past.because(lits[near]);
    }
    let far = NONE;
    for (let node = 0, shallowest = Infinity; node < lits.length && shallowest > 0; node++) {
      if (seen[node] >= inside || !past.held(lits[node]) || past.depthOf(lits[node]) >= shallowest) continue;
      far = node;
      shallowest = past.depthOf(lits[node]);
    }
    past.because(lits[far]);
    queue[0] = far;
    seen[far] = done;
    for (let head = 0, length = 1; head < length; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end; at++) {
        const other = next[at];
        if (seen[other] === done) continue;
        if (seen[other] === inside + 1) past.because(lits[other] ^ 1);
        else queue[length++] = other;
        seen[other] = done;
      }
    }
  }
}
