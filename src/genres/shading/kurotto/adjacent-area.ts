import { type LitGraph, scratch } from "../../../propagators/graph.js";
import { exitOverflows } from "../../../propagators/group-sizes.js";
import { FALSE, type Lit } from "../../../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../../../sat/propagator.js";

/** The low bit of a note says what was found. The rest is the node, or the root for a conflict. */
const TOO_MANY = 0;
const TOO_FEW = 1;

/** The hunt for necks takes a flood for each missing node. With more missing than this, only the first exit is tried. */
const MOST_MISSING = 24;

/**
 * Exactly `area` nodes that are in can be reached from `root` through nodes that are in. The root is not one of them.
 * `near` lists the other nodes within `area + 1` steps of it. No two nodes may share an open variable.
 */
export class AdjacentArea implements Propagator {
  readonly cost = 1;

  constructor(
    private readonly graph: LitGraph,
    private readonly root: number,
    private readonly area: number,
    private readonly near: readonly number[],
  ) {
    scratch.reserve(graph.lits.length);
  }

  attach(watch: (lit: Lit) => void): void {
    for (const node of this.near) {
      watch(this.graph.lits[node]);
      watch(this.graph.lits[node] ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const { lits, start, next } = this.graph;
    const { root, area } = this;
    const { seen, stack: members, cursor: exits } = scratch;
    const values = state.values;
    const own = scratch.freshStamps(1);
    let count = 1;
    let exitCount = 0;
    members[0] = root;
    seen[root] = own;
    for (let head = 0; head < count; head++) {
      for (let at = start[members[head]], end = start[members[head] + 1]; at < end; at++) {
        const other = next[at];
        const value = values[lits[other]];
        if (value < 0 || seen[other] === own) continue;
        seen[other] = own;
        if (value > 0) members[count++] = other;
        else exits[exitCount++] = other;
      }
      if (count > area + 1) return state.imply(FALSE, (root << 1) | TOO_MANY);
    }
    const missing = area + 1 - count;
    let ways = 0;
    for (let i = 0; i < exitCount; i++) {
      if (!exitOverflows(this.graph, values, exits[i], own, missing)) ways++;
      else state.imply(lits[exits[i]] ^ 1, (exits[i] << 1) | TOO_MANY);
    }
    return ways > missing || missing === 0 || this.takeNecks(state, count);
  }

  explain(past: Explanation, _lit: Lit, note: number): void {
    if ((note & 1) === TOO_MANY) this.explainExcess(past, note >> 1);
    else this.explainShortage(past, note >> 1);
  }

  /** Takes in each node without which the `count` members on the stack have too little room. It lies in every room. */
  private takeNecks(state: Inference, count: number): boolean {
    const { lits } = this.graph;
    const { stack: room, low: suspects, seen } = scratch;
    const values = state.values;
    if (!this.hasRoom(values, count, this.root)) return state.imply(FALSE, (this.root << 1) | TOO_FEW);
    let left = 0;
    for (let i = this.area - count < MOST_MISSING ? this.area : count; i >= count; i--) {
      if (values[lits[room[i]]] === 0) suspects[left++] = room[i];
    }
    while (left > 0) {
      const suspect = suspects[--left];
      if (!this.hasRoom(values, count, suspect)) {
        state.imply(lits[suspect], (suspect << 1) | TOO_FEW);
        continue;
      }
      let kept = 0;
      for (let i = 0; i < left; i++) if (seen[suspects[i]] === scratch.stamp) suspects[kept++] = suspects[i];
      left = kept;
    }
    return true;
  }

  /** Floods on from the first `count` nodes of the stack, without `barred`. */
  private hasRoom(values: Int8Array, count: number, barred: number): boolean {
    const { lits, start, next } = this.graph;
    const { seen, stack: room } = scratch;
    const { area } = this;
    const reached = scratch.freshStamps(1);
    let length = count;
    for (let i = 0; i < count; i++) seen[room[i]] = reached;
    seen[barred] = reached;
    for (let head = 0; head < length && length <= area; head++) {
      for (let at = start[room[head]], end = start[room[head] + 1]; at < end && length <= area; at++) {
        const other = next[at];
        if (seen[other] === reached || values[lits[other]] < 0) continue;
        seen[other] = reached;
        room[length++] = other;
      }
    }
    return length > area;
  }

  /** The reason is just enough nodes that were in, and that hang on the root once `added` is in too. */
  private explainExcess(past: Explanation, added: number): void {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const reached = scratch.freshStamps(1);
    const enough = this.area + 2;
    queue[0] = this.root;
    seen[this.root] = reached;
    for (let head = 0, length = 1; length < enough; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end && length < enough; at++) {
        const other = next[at];
        if (seen[other] === reached || (other !== added && !past.held(lits[other]))) continue;
        seen[other] = reached;
        queue[length++] = other;
        if (other !== added) past.because(lits[other]);
      }
    }
  }

  /** The reason is the rim of the root's room without `barred`. */
  private explainShortage(past: Explanation, barred: number): void {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const reached = scratch.freshStamps(1);
    queue[0] = this.root;
    seen[this.root] = seen[barred] = reached;
    for (let head = 0, length = 1; head < length; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end; at++) {
        const other = next[at];
        if (seen[other] === reached) continue;
        seen[other] = reached;
        if (past.held(lits[other] ^ 1)) past.because(lits[other] ^ 1);
        else queue[length++] = other;
      }
    }
  }
}
