import { depth, FALSE, Lit, values } from "../assignment";
import { because, depthOf, held, imply } from "../inference";
import { Ints, uncleared } from "../lists";
import { COSTLY, Propagator } from "../propagator";
import { cursor, entered, freshStamps, low, near, seen, severed, stack, witness } from "../scratch";
import { contracted, Graph, NONE } from "./graph";

/** The two low bits of a note say what was found; the rest is the node. */
const CUT_OFF = 0;
const JOINS = 1;
const GIVES_ROOM = 2;
const NO_ROOM = 3;

const CONTRACT_WHEN_SETTLED = 0.2;

export class Connectivity extends Propagator {
  /** For a node that was found to join two parts, a node of the far part. */
  private beyond: Ints;
  private openWhenContracted: i32 = i32.MAX_VALUE;

  constructor(
    protected graph: Graph,
    private least: i32,
  ) {
    super();
    this.beyond = uncleared<i32>(graph.lits.length);
    this.cost = COSTLY;
    this.idempotent = true;
    this.watchBothWays(graph.lits);
  }

  propagate(): bool {
    return this.connect();
  }

  explain(_lit: Lit, note: i32): void {
    this.explainConnection(note);
  }

  protected connect(): bool {
    const least = this.least;
    if (depth === 0 && least === 0) this.contract();
    const lits = this.graph.lits;
    const nodes = lits.length;
    let root = 0;
    while (root < nodes && values[lits[root]] <= 0) root++;
    if (root === nodes) return true;
    const reached = searchFrom(this.graph, root);
    if (reached < least) return imply(FALSE, NO_ROOM);
    for (let node = 0; node < nodes; node++) {
      const lit = lits[node];
      if (entered[node] === 0) {
        if (!imply(lit ^ 1, (node << 2) | CUT_OFF)) return false;
      } else if (entered[node] > 0 && values[lit] === 0) {
        if (reached - 1 - severed[node] < least) imply(lit, (node << 2) | GIVES_ROOM);
        else if (witness[node] < NONE) {
          this.beyond[node] = -2 - witness[node];
          imply(lit, (node << 2) | JOINS);
        }
      }
    }
    return true;
  }

  protected explainConnection(note: i32): void {
    const node = note >> 2;
    const found = note & 3;
    if (found === CUT_OFF) separate(this.graph, node, NONE);
    else if (found === JOINS) separate(this.graph, this.beyond[node], node);
    else enclose(this.graph, found === GIVES_ROOM ? node : NONE);
  }

  private contract(): void {
    const lits = this.graph.lits;
    let open = 0;
    for (let node = 0; node < lits.length; node++) if (values[lits[node]] === 0) open++;
    if (f64(open) > f64(min(this.openWhenContracted, lits.length)) * (1 - CONTRACT_WHEN_SETTLED)) return;
    if (open === this.openWhenContracted) return;
    this.openWhenContracted = open;
    this.graph = contracted(this.graph);
  }
}

/**
 * One low-link pass. Afterwards `entered` is 0 for an unreached node and -1 for one that is out; `severed` counts the
 * nodes that are reached only through a node; and `witness` is `-2 - w` if one of those, `w`, is in.
 */
function searchFrom(graph: Graph, root: i32): i32 {
  const lits = graph.lits;
  const start = graph.start;
  const next = graph.next;
  const order = entered;
  const inSubtree = near;
  for (let node = 0, nodes = lits.length; node < nodes; node++) order[node] = values[lits[node]] >> 1;
  let count = 1;
  let top = 0;
  let node = root;
  let at = start[root];
  let lowest = 1;
  order[root] = 1;
  while (true) {
    const end = start[node + 1];
    let met = -1;
    while (at < end) {
      met = order[next[at++]];
      if (met === 0) break;
      lowest = min<u32>(lowest, met);
    }
    if (met === 0) {
      low[top] = lowest;
      cursor[top] = at;
      stack[top++] = node;
      node = next[at - 1];
      at = start[node];
      order[node] = lowest = ++count;
      inSubtree[node] = values[lits[node]] > 0 ? node : NONE;
      witness[node] = NONE;
      severed[node] = 0;
      continue;
    }
    if (top === 0) break;
    const parent = stack[--top];
    if (lowest >= order[parent]) {
      severed[parent] += count - order[node] + 1;
      if (inSubtree[node] !== NONE) witness[parent] = -2 - inSubtree[node];
    }
    if (inSubtree[node] !== NONE) inSubtree[parent] = inSubtree[node];
    lowest = min(lowest, low[top]);
    at = cursor[top];
    node = parent;
  }
  return count;
}

/** Stamps with `inside` all that `from` could reach without `barred`, and its rim of nodes that were out with one more. */
function flood(graph: Graph, from: i32, barred: i32, inside: i32): i32 {
  let length = 1;
  stack[0] = from;
  seen[from] = inside;
  if (barred !== NONE) seen[barred] = inside + 2;
  for (let head = 0; head < length; head++) {
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end; at++) {
      const other = graph.next[at];
      if (seen[other] >= inside) continue;
      const wasOut = held(graph.lits[other] ^ 1);
      seen[other] = wasOut ? inside + 1 : inside;
      if (!wasOut) stack[length++] = other;
    }
  }
  return length;
}

function enclose(graph: Graph, barred: i32): void {
  const lits = graph.lits;
  const inside = freshStamps(3);
  flood(graph, 0, barred, inside);
  for (let node = 0; node < lits.length; node++) if (seen[node] === inside + 1) because(lits[node] ^ 1);
}

/** The reason is a node that was in on each side, and only that part of the rim which the other side can touch. */
function separate(graph: Graph, from: i32, barred: i32): void {
  const lits = graph.lits;
  const inside = freshStamps(3);
  const done = inside + 2;
  const enclosed = flood(graph, from, barred, inside);
  if (barred !== NONE) {
    let nearSide = lits[from];
    for (let i = 1; i < enclosed; i++) {
      const lit = lits[stack[i]];
      if (held(lit) && depthOf(lit) < depthOf(nearSide)) nearSide = lit;
    }
    because(nearSide);
  }
  let farSide = NONE;
  for (let node = 0, shallowest = i32.MAX_VALUE; node < lits.length && shallowest > 0; node++) {
    if (seen[node] >= inside || !held(lits[node]) || depthOf(lits[node]) >= shallowest) continue;
    farSide = node;
    shallowest = depthOf(lits[node]);
  }
  because(lits[farSide]);
  stack[0] = farSide;
  seen[farSide] = done;
  for (let head = 0, length = 1; head < length; head++) {
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end; at++) {
      const other = graph.next[at];
      if (seen[other] === done) continue;
      if (seen[other] === inside + 1) because(lits[other] ^ 1);
      else stack[length++] = other;
      seen[other] = done;
    }
  }
}
