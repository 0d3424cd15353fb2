import { FALSE, values } from "../assignment";
import { because, beginDeduction, deduce } from "../inference";
import { COSTLY, Propagator } from "../propagator";
import { freshStamps, near as lengths, far as previous, seen, stack } from "../scratch";
import { Graph, NONE } from "./graph";

/** `most` is `NONE` if the path may be of any length, or missing. */
export class Distance extends Propagator {
  constructor(
    private graph: Graph,
    private from: i32,
    private to: i32,
    private barred: i32,
    private least: i32,
    private most: i32,
  ) {
    super();
    this.cost = COSTLY;
    this.idempotent = true;
    if (least > 1) this.watchEach(graph.lits, 0);
    if (most !== NONE) this.watchEach(graph.lits, 1);
  }

  propagate(): bool {
    const lits = this.graph.lits;
    beginDeduction();
    if (this.most !== NONE && !this.reaches(0, this.most)) return deduce(FALSE);
    if (!this.reaches(1, this.least - 1)) return true;
    beginDeduction();
    because(lits[this.from]);
    for (let node = this.to; node !== this.from; node = previous[node]) because(lits[node]);
    return deduce(FALSE);
  }

  /** Whether a path of up to `limit` nodes has values of at least `floor`. Nodes that are out and in its way become causes. */
  private reaches(floor: i32, limit: i32): bool {
    const graph = this.graph;
    const own = freshStamps(1);
    if (this.barred !== NONE) seen[this.barred] = own;
    seen[this.from] = own;
    lengths[this.from] = 1;
    stack[0] = this.from;
    for (let head = 0, tail = 1; head < tail && lengths[stack[head]] <= limit; head++) {
      const node = stack[head];
      if (values[graph.lits[node]] < floor) {
        if (floor === 0) because(graph.lits[node] ^ 1);
        continue;
      }
      if (node === this.to) return true;
      for (let at = graph.start[node]; at < graph.start[node + 1]; at++) {
        const other = graph.next[at];
        if (seen[other] === own) continue;
        seen[other] = own;
        lengths[other] = lengths[node] + 1;
        previous[other] = node;
        stack[tail++] = other;
      }
    }
    return false;
  }
}
