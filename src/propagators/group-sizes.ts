import type { Lit } from "../sat/literal.js";
import { EVERYTHING, type Explanation, type Inference, type Propagator } from "../sat/propagator.js";
import { type LitGraph, scratch } from "./graph.js";

/** The two low bits of a note say what was found; the rest is the node. */
const TOO_MANY = 0;
const NO_ROOM = 1;
const WAY_OUT = 2;

const NONE = -1;
/** The hunt for narrows can take the square of this many steps. */
const MOST_MISSING = 32;

/** Whether `exit` and the groups beside it, other than the one stamped `own`, are more than `spare` nodes. */
export function exitOverflows(
  { lits, start, next }: LitGraph,
  values: Int8Array,
  exit: number,
  own: number,
  spare: number,
): boolean {
  const { seen, near: queue } = scratch;
  const counted = scratch.freshStamps(1);
  let count = 1;
  queue[0] = exit;
  for (let head = 0; head < count && count <= spare; head++) {
    for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end; at++) {
      const other = next[at];
      if (values[lits[other]] <= 0 || seen[other] === own || seen[other] === counted) continue;
      seen[other] = counted;
      queue[count++] = other;
    }
  }
  return count > spare;
}

/**
 * Every connected group of the nodes that are in has exactly `size` nodes, or with `orMore` at least that many.
 * It looks only round the nodes that changed. No two nodes may share an open variable.
 */
export class GroupSizes implements Propagator {
  readonly cost = 1;
  private readonly changed: number[] = [];
  /** For each node, the run in which its group was last looked at. */
  private readonly grownIn: number[];
  private runs = 0;

  constructor(
    private readonly graph: LitGraph,
    private readonly size: number,
    private readonly orMore = false,
  ) {
    this.grownIn = new Array<number>(graph.lits.length).fill(0);
    scratch.reserve(graph.lits.length);
  }

  attach(watch: (lit: Lit, tag: number) => void): void {
    const lits = this.graph.lits;
    for (let node = 0; node < lits.length; node++) {
      watch(lits[node], node);
      if (this.size > 1) watch(lits[node] ^ 1, node);
    }
  }

  notify(node: number): void {
    if (node !== EVERYTHING) this.changed.push(node);
    else for (let each = 0; each < this.graph.lits.length; each++) this.changed.push(each);
  }

  propagate(state: Inference): boolean {
    const { lits, start, next } = this.graph;
    const { changed } = this;
    const values = state.values;
    this.runs++;
    for (let i = 0; i < changed.length; i++) {
      const node = changed[i];
      if (values[lits[node]] > 0 && !this.grow(state, node)) return this.fail();
      if (values[lits[node]] >= 0) continue;
      for (let at = start[node], end = start[node + 1]; at < end; at++) {
        if (values[lits[next[at]]] > 0 && !this.grow(state, next[at])) return this.fail();
      }
    }
    const roomy = scratch.freshStamps(1);
    for (let node = changed.pop(); node !== undefined; node = changed.pop()) {
      if (values[lits[node]] >= 0) continue;
      for (let at = start[node], end = start[node + 1]; at < end; at++) {
        const other = next[at];
        const value = values[lits[other]];
        // A small group beside the node has just been given its room by `grow`.
        if (value < 0 || (value > 0 && this.size <= MOST_MISSING) || scratch.seen[other] > roomy) continue;
        if (!this.needRoom(state, other, roomy)) return this.fail();
      }
    }
    return true;
  }

  explain(past: Explanation, lit: Lit, note: number): void {
    if ((note & 3) === TOO_MANY) this.explainExcess(past, note >> 2);
    else this.explainEnclosure(past, note >> 2, (note & 3) === WAY_OUT ? lit : NONE);
  }

  private fail(): false {
    this.changed.length = 0;
    return false;
  }

  /** Keeps the group of `from` from growing too large, and takes it through its only way out if it is too small. */
  private grow(state: Inference, from: number): boolean {
    const { seen, stack: members, cursor: exits } = scratch;
    if (this.grownIn[from] === this.runs) return true;
    const { lits, start, next } = this.graph;
    const { size } = this;
    const values = state.values;
    const own = scratch.freshStamps(1);
    let count = 1;
    let exitCount = 0;
    members[0] = from;
    seen[from] = own;
    for (let head = 0; head < count && count <= size; head++) {
      for (let at = start[members[head]], end = start[members[head] + 1]; at < end; at++) {
        const other = next[at];
        const value = values[lits[other]];
        if (value < 0 || seen[other] === own) continue;
        seen[other] = own;
        if (value > 0) members[count++] = other;
        else exits[exitCount++] = other;
      }
    }
    if (count > size && !this.orMore) return state.imply(lits[from] ^ 1, (from << 2) | TOO_MANY);
    let wayOut = NONE;
    let ways = 0;
    for (let i = 0; i < exitCount; i++) {
      const exit = exits[i];
      if (!this.orMore && exitOverflows(this.graph, values, exit, own, size - count)) {
        state.imply(lits[exit] ^ 1, (exit << 2) | TOO_MANY);
      } else {
        wayOut = exit;
        ways++;
      }
    }
    for (let i = 0; i < count; i++) this.grownIn[members[i]] = this.runs;
    if (count >= size) return true;
    if (ways > 1) return this.takeNarrows(state, from, count);
    if (ways === 0) return state.imply(lits[from] ^ 1, (from << 2) | NO_ROOM);
    return state.imply(lits[wayOut], (from << 2) | WAY_OUT);
  }

  /**
   * Takes in each node without which the group, whose `count` members are on the stack, has too little room.
   * Such a node lies in every room that is large enough, so each room that is found strikes off suspects.
   */
  private takeNarrows(state: Inference, from: number, count: number): boolean {
    const { lits } = this.graph;
    const { stack: room, low: suspects } = scratch;
    const values = state.values;
    if (this.size - count > MOST_MISSING) return true;
    if (!this.findRoom(values, count, NONE, 0)) return state.imply(lits[from] ^ 1, (from << 2) | NO_ROOM);
    let left = 0;
    for (let i = count; i < this.size; i++) if (values[lits[room[i]]] === 0) suspects[left++] = room[i];
    while (left > 0) {
      const suspect = suspects[--left];
      if (!this.findRoom(values, count, suspect, left)) {
        state.imply(lits[suspect], (from << 2) | WAY_OUT);
        continue;
      }
      let kept = 0;
      for (let i = 0; i < left; i++) if (scratch.seen[suspects[i]] === scratch.stamp) suspects[kept++] = suspects[i];
      left = kept;
    }
    return true;
  }

  /** Floods on from the first `count` nodes of the stack, without `barred` and shunning the suspects while it can. */
  private findRoom(values: Int8Array, count: number, barred: number, suspectCount: number): boolean {
    const { lits, start, next } = this.graph;
    const { seen, stack: room, low: suspects, cursor: shunned } = scratch;
    const { size } = this;
    const suspect = scratch.freshStamps(3);
    const met = suspect + 1;
    const own = suspect + 2;
    for (let i = 0; i < suspectCount; i++) seen[suspects[i]] = suspect;
    for (let i = 0; i < count; i++) seen[room[i]] = own;
    if (barred !== NONE) seen[barred] = met;
    for (let head = 0, length = count, waiting = 0; length < size; head++) {
      if (head === length) {
        if (waiting === 0) return false;
        room[length++] = shunned[--waiting];
        seen[room[head]] = own;
      }
      for (let at = start[room[head]], end = start[room[head] + 1]; at < end && length < size; at++) {
        const other = next[at];
        if (values[lits[other]] < 0 || seen[other] >= met) continue;
        if (seen[other] === suspect) {
          seen[other] = met;
          shunned[waiting++] = other;
        } else {
          seen[other] = own;
          room[length++] = other;
        }
      }
    }
    return true;
  }

  /** Empties the pocket round `from` if no group fits in it. Stamps from `roomy` on mark nodes known to have room. */
  private needRoom(state: Inference, from: number, roomy: number): boolean {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const values = state.values;
    const own = scratch.freshStamps(1);
    let count = 1;
    queue[0] = from;
    seen[from] = own;
    for (let head = 0; head < count; head++) {
      if (count >= this.size) return true;
      const node = queue[head];
      for (let at = start[node], end = start[node + 1]; at < end; at++) {
        const other = next[at];
        if (values[lits[other]] < 0 || seen[other] === own) continue;
        if (seen[other] > roomy) return true;
        seen[other] = own;
        queue[count++] = other;
      }
    }
    for (let i = 0; i < count; i++) {
      if (values[lits[queue[i]]] > 0) return state.imply(lits[queue[i]] ^ 1, (queue[i] << 2) | NO_ROOM);
    }
    for (let i = 0; i < count; i++) state.imply(lits[queue[i]] ^ 1, (queue[i] << 2) | NO_ROOM);
    return true;
  }

  private explainExcess(past: Explanation, from: number): void {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const own = scratch.freshStamps(1);
    queue[0] = from;
    seen[from] = own;
    for (let head = 0, count = 1; count <= this.size; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end && count <= this.size; at++) {
        const other = next[at];
        if (seen[other] === own || !past.held(lits[other])) continue;
        seen[other] = own;
        queue[count++] = other;
        past.because(lits[other]);
      }
    }
  }

  /** The reason is the rim of the pocket round `from`, and if the rim has a `wayOut`, one node that was in. */
  private explainEnclosure(past: Explanation, from: number, wayOut: Lit): void {
    const { lits, start, next } = this.graph;
    const { seen, stack: queue } = scratch;
    const own = scratch.freshStamps(1);
    let anchor = lits[from];
    queue[0] = from;
    seen[from] = own;
    for (let head = 0, count = 1; head < count; head++) {
      for (let at = start[queue[head]], end = start[queue[head] + 1]; at < end; at++) {
        const other = next[at];
        const lit = lits[other];
        if (seen[other] === own || lit === wayOut) continue;
        seen[other] = own;
        if (past.held(lit ^ 1)) past.because(lit ^ 1);
        else {
          queue[count++] = other;
          if (wayOut !== NONE && past.held(lit) && past.depthOf(lit) < past.depthOf(anchor)) anchor = lit;
        }
      }
    }
    if (wayOut !== NONE) past.because(anchor);
  }
}
