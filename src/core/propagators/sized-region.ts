import { FALSE, Lit, values } from "../assignment";
import { because, held, imply } from "../inference";
import { Ints } from "../lists";
import { LOCAL } from "../propagator";
import { low as costs, cursor, far, near, stack } from "../scratch";
import { Connectivity } from "./connectivity";
import { Graph } from "./graph";

/** Notes below zero are this propagator's own: this one, or `-2 - node` for a node out of reach. */
const TOO_MANY = -1;
const UNREACHED = 1 << 20;

/** What stepping onto a node costs. */
const FREE = 0;
const ONE = 1;
const SHUT = 2;

export class SizedRegion extends Connectivity {
  constructor(
    graph: Graph,
    private size: i32,
  ) {
    super(graph, max(1, size));
    this.cost = LOCAL;
    this.idempotent = false;
  }

  propagate(): bool {
    const lits = this.graph.lits;
    let spare = this.size;
    for (let node = 0; node < lits.length; node++) {
      costs[node] = 1 - values[lits[node]];
      if (costs[node] === FREE) spare--;
    }
    if (spare < 0) return imply(FALSE, TOO_MANY);
    measure(this.graph, 0, spare, near, false);
    for (let node = 1; node < lits.length; node++) {
      if (near[node] > spare && costs[node] !== SHUT && !imply(lits[node] ^ 1, -2 - node)) return false;
    }
    return this.connect();
  }

  explain(_lit: Lit, note: i32): void {
    if (note >= 0) this.explainConnection(note);
    else if (note === TOO_MANY) this.explainExcess();
    else this.explainDistance(-2 - note);
  }

  private explainExcess(): void {
    const lits = this.graph.lits;
    for (let node = 0, taken = 0; taken <= this.size; node++) {
      if (!held(lits[node])) continue;
      because(lits[node]);
      taken++;
    }
  }

  private explainDistance(target: i32): void {
    const graph = this.graph;
    const lits = graph.lits;
    for (let node = 0; node < lits.length; node++) costs[node] = held(lits[node] ^ 1) ? SHUT : ONE;
    costs[0] = FREE;
    let spare = this.size - 1;
    measure(graph, 0, spare, near, false);
    // The nodes that were in enter the reason only if the target would be in reach without them.
    if (near[target] <= spare) {
      for (let node = 1; node < lits.length; node++) {
        if (node === target || !held(lits[node])) continue;
        because(lits[node]);
        costs[node] = FREE;
        spare--;
      }
      measure(graph, 0, spare, near, false);
    }
    // A shut node matters only if it could be the first one on a short enough path.
    measure(graph, target, spare, far, true);
    for (let node = 1; node < lits.length; node++) {
      if (costs[node] === SHUT && near[node] + far[node] - 1 <= spare) because(lits[node] ^ 1);
    }
  }
}

/** The least cost, up to `limit`, of a path from `from` to each node, both ends included. A shut node costs one. */
function measure(graph: Graph, from: i32, limit: i32, distances: Ints, throughShut: bool): void {
  const start = graph.start;
  const next = graph.next;
  let now = stack;
  let later = cursor;
  for (let node = 0, nodes = graph.lits.length; node < nodes; node++) distances[node] = UNREACHED;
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
