import { Lit, values } from "../assignment";
import { because, depthOf, held, imply } from "../inference";
import { Ints } from "../lists";
import { LOCAL } from "../propagator";
import { cursor, freshStamps, seen, stack } from "../scratch";
import { Graph, NONE } from "./graph";
import { exitCount, exitOverflows, explainExcess, explainRim, findRoom, gather, takeNarrows } from "./groups";
import { Listener } from "./listener";

/** The two low bits of a note say what was found; the rest is the node. */
const TOO_MANY = 0;
const NO_ROOM = 1;
const WAY_OUT = 2;

/** The hunt for narrows can take the square of this many steps. */
const MOST_MISSING = 32;

/** It looks only round the nodes that changed. */
export class GroupSizes extends Listener {
  /** For each node, the run in which its group was last looked at. */
  private grownIn: Ints;
  private runs: i32 = 0;

  constructor(
    private graph: Graph,
    private size: i32,
    private orMore: bool,
  ) {
    super(graph.lits.length);
    const lits = graph.lits;
    this.grownIn = new StaticArray<i32>(lits.length);
    this.cost = LOCAL;
    for (let node = 0; node < lits.length; node++) {
      this.watch(lits[node], node);
      if (size > 1) this.watch(lits[node] ^ 1, node);
    }
  }

  propagate(): bool {
    this.runs++;
    const holds = this.growChanged() && this.emptyPockets();
    while (this.news.length > 0) this.takeNews();
    return holds;
  }

  explain(lit: Lit, note: i32): void {
    const lits = this.graph.lits;
    const from = note >> 2;
    if ((note & 3) === TOO_MANY) explainExcess(this.graph, from, NONE, this.size);
    else if ((note & 3) === NO_ROOM) explainRim(this.graph, from, NONE);
    else {
      let anchor = lits[from];
      for (let i = 1, count = explainRim(this.graph, from, lit); i < count; i++) {
        if (held(lits[stack[i]]) && depthOf(lits[stack[i]]) < depthOf(anchor)) anchor = lits[stack[i]];
      }
      because(anchor);
    }
  }

  private growChanged(): bool {
    const graph = this.graph;
    const lits = graph.lits;
    for (let i = 0; i < this.news.length; i++) {
      const node = this.news[i];
      if (values[lits[node]] > 0 && !this.grow(node)) return false;
      if (values[lits[node]] >= 0) continue;
      for (let at = graph.start[node], end = graph.start[node + 1]; at < end; at++) {
        if (values[lits[graph.next[at]]] > 0 && !this.grow(graph.next[at])) return false;
      }
    }
    return true;
  }

  private emptyPockets(): bool {
    const graph = this.graph;
    const lits = graph.lits;
    const roomy = freshStamps(1);
    while (this.news.length > 0) {
      const node = this.takeNews();
      if (values[lits[node]] >= 0) continue;
      for (let at = graph.start[node], end = graph.start[node + 1]; at < end; at++) {
        const other = graph.next[at];
        const value = values[lits[other]];
        // A small group beside the node has just been given its room by `grow`.
        if (value < 0 || (value > 0 && this.size <= MOST_MISSING) || seen[other] > roomy) continue;
        if (!this.needRoom(other, roomy)) return false;
      }
    }
    return true;
  }

  /** Keeps the group of `from` from growing too large, and takes it through its only way out if it is too small. */
  private grow(from: i32): bool {
    if (this.grownIn[from] === this.runs) return true;
    const graph = this.graph;
    const lits = graph.lits;
    const size = this.size;
    const own = freshStamps(1);
    const count = gather(graph, from, size, own);
    if (count > size && !this.orMore) return imply(lits[from] ^ 1, (from << 2) | TOO_MANY);
    let wayOut = NONE;
    let ways = 0;
    for (let i = 0; i < exitCount; i++) {
      const exit = cursor[i];
      if (!this.orMore && exitOverflows(graph, exit, own, size - count)) imply(lits[exit] ^ 1, (exit << 2) | TOO_MANY);
      else {
        wayOut = exit;
        ways++;
      }
    }
    for (let i = 0; i < count; i++) this.grownIn[stack[i]] = this.runs;
    if (count >= size || (ways > 1 && size - count > MOST_MISSING)) return true;
    if (ways === 1) return imply(lits[wayOut], (from << 2) | WAY_OUT);
    if (ways === 0 || !findRoom(graph, count, size)) return imply(lits[from] ^ 1, (from << 2) | NO_ROOM);
    takeNarrows(graph, count, size, size, (from << 2) | WAY_OUT);
    return true;
  }

  /** Empties the pocket round `from` if no group fits in it. Stamps from `roomy` on mark nodes known to have room. */
  private needRoom(from: i32, roomy: i32): bool {
    const graph = this.graph;
    const lits = graph.lits;
    const own = freshStamps(1);
    let count = 1;
    stack[0] = from;
    seen[from] = own;
    for (let head = 0; head < count; head++) {
      if (count >= this.size) return true;
      for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end; at++) {
        const other = graph.next[at];
        if (values[lits[other]] < 0 || seen[other] === own) continue;
        if (seen[other] > roomy) return true;
        seen[other] = own;
        stack[count++] = other;
      }
    }
    for (let i = 0; i < count; i++) {
      if (values[lits[stack[i]]] > 0) return imply(lits[stack[i]] ^ 1, (stack[i] << 2) | NO_ROOM);
    }
    for (let i = 0; i < count; i++) imply(lits[stack[i]] ^ 1, (stack[i] << 2) | NO_ROOM);
    return true;
  }
}
