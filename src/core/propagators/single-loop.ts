import { Lit, values } from "../assignment";
import { because, depthOf, held, imply } from "../inference";
import { filled, IntList, Ints, uncleared } from "../lists";
import { LOCAL } from "../propagator";
import { freshStamps, seen } from "../scratch";
import { EdgeGraph, NONE } from "./graph";
import { Listener } from "./listener";

/** It keeps the two ends of each stretch of line, so that a new edge costs the same however long the line is. */
export class SingleLoop extends Listener {
  /** The edges that have been joined up, oldest first, each with the far ends of the two stretches that it joined. */
  private joins: IntList;
  /** For the end of a stretch, its other end; for a node with no edge, itself. */
  private partner: Ints;
  /** For each node, its first and its second joined edge. */
  private links: Ints;

  constructor(
    private graph: EdgeGraph,
    private edgeLits: Ints,
    private nodeLits: Ints,
  ) {
    super(edgeLits.length);
    this.joins = new IntList(3 * nodeLits.length);
    this.partner = uncleared<i32>(nodeLits.length);
    this.links = filled(2 * nodeLits.length, NONE);
    this.cost = LOCAL;
    for (let node = 0; node < nodeLits.length; node++) this.partner[node] = node;
    for (let edge = 0; edge < edgeLits.length; edge++) this.watch(edgeLits[edge], edge);
  }

  propagate(): bool {
    const joins = this.joins;
    // The joins that backtracking has undone are the last ones: their edges are open, or have been drawn anew.
    while (joins.length > 0) {
      const edge = joins[joins.length - 3];
      if (!this.isNews[edge] && values[this.edgeLits[edge]] > 0) break;
      this.unjoin();
    }
    while (this.news.length > 0) {
      const edge = this.takeNews();
      if (values[this.edgeLits[edge]] > 0 && !this.join(edge)) return false;
    }
    return true;
  }

  explain(_lit: Lit, note: i32): void {
    const closing = note >> 1;
    const own = this.stampStretch(closing, true);
    if ((note & 1) === 1) {
      because(this.edgeLits[closing]);
      return;
    }
    let witness = NONE;
    for (let node = 0, shallowest = i32.MAX_VALUE; node < this.nodeLits.length && shallowest > 0; node++) {
      const lit = this.nodeLits[node];
      if (seen[node] === own || !held(lit) || depthOf(lit) >= shallowest) continue;
      shallowest = depthOf(lit);
      witness = lit;
    }
    because(witness);
  }

  private join(edge: i32): bool {
    const graph = this.graph;
    const partner = this.partner;
    const links = this.links;
    const a = graph.ends[2 * edge];
    const b = graph.ends[2 * edge + 1];
    // A branch is for the other constraints to forbid.
    if (links[2 * a + 1] !== NONE || links[2 * b + 1] !== NONE) return true;
    if (partner[a] === b && a !== b) return this.excludeOthers(edge);
    const head = partner[a];
    const tail = partner[b];
    links[links[2 * a] === NONE ? 2 * a : 2 * a + 1] = edge;
    links[links[2 * b] === NONE ? 2 * b : 2 * b + 1] = edge;
    partner[head] = tail;
    partner[tail] = head;
    this.joins.push(edge);
    this.joins.push(head);
    this.joins.push(tail);
    for (let at = graph.start[head]; at < graph.start[head + 1]; at++) {
      const choice = graph.edges[at];
      if (graph.across(choice, head) === tail && values[this.edgeLits[choice]] === 0) this.keepOpen(choice);
    }
    return true;
  }

  private unjoin(): void {
    const partner = this.partner;
    const links = this.links;
    const tail = this.joins.pop();
    const head = this.joins.pop();
    const edge = this.joins.pop();
    const a = this.graph.ends[2 * edge];
    const b = this.graph.ends[2 * edge + 1];
    links[links[2 * a + 1] === NONE ? 2 * a : 2 * a + 1] = NONE;
    links[links[2 * b + 1] === NONE ? 2 * b : 2 * b + 1] = NONE;
    partner[head] = a;
    partner[a] = head;
    partner[tail] = b;
    partner[b] = tail;
  }

  /** Stamps the nodes of the stretch that an edge closes or would close. With `blames`, its edges become causes. */
  private stampStretch(closing: i32, blames: bool): i32 {
    const graph = this.graph;
    const links = this.links;
    const own = freshStamps(1);
    const last = graph.ends[2 * closing + 1];
    seen[last] = own;
    for (let node = graph.ends[2 * closing], by = NONE; node !== last; node = graph.across(by, node)) {
      seen[node] = own;
      by = links[2 * node] === by ? links[2 * node + 1] : links[2 * node];
      if (blames) because(this.edgeLits[by]);
    }
    return own;
  }

  private excludeOthers(closing: i32): bool {
    const own = this.stampStretch(closing, false);
    for (let node = 0; node < this.nodeLits.length; node++) {
      if (seen[node] !== own && !imply(this.nodeLits[node] ^ 1, closing * 2 + 1)) return false;
    }
    return true;
  }

  private keepOpen(closing: i32): void {
    const nodeLits = this.nodeLits;
    const own = this.stampStretch(closing, false);
    let node = 0;
    while (node < nodeLits.length && (seen[node] === own || values[nodeLits[node]] <= 0)) node++;
    if (node < nodeLits.length) imply(this.edgeLits[closing] ^ 1, closing * 2);
  }
}
