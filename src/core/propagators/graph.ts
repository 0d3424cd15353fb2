import { values } from "../assignment";
import { IntList, Ints, uncleared } from "../lists";
import { cursor, far, near, reserveScratch, stack } from "../scratch";

export const NONE = -1;

/** Nodes that are each in or out by a literal. The neighbours of node `n` are `next[start[n]]` up to `next[start[n + 1]]`. */
export class Graph {
  constructor(
    public lits: Ints,
    public start: Ints,
    public next: Ints,
  ) {
    reserveScratch(lits.length);
  }
}

/** Nodes with numbered edges. The edges at node `n` are `edges[start[n]]` up to `edges[start[n + 1]]`. */
export class EdgeGraph {
  constructor(
    /** The two ends of each edge. */
    public ends: Ints,
    public start: Ints,
    public edges: Ints,
  ) {
    reserveScratch(start.length);
  }

  @inline
  across(edge: i32, node: i32): i32 {
    return this.ends[2 * edge] + this.ends[2 * edge + 1] - node;
  }
}

/** The same graph without the nodes that are out for good, and with each group that is in for good as one node. */
export function contracted(graph: Graph): Graph {
  const lits = graph.lits;
  const start = graph.start;
  const next = graph.next;
  const renamed = near;
  const members = stack;
  const firstMember = cursor;
  const linkedFrom = far;
  let nodes = 0;
  let length = 0;
  renamed.fill(NONE, 0, lits.length);
  for (let node = 0; node < lits.length; node++) {
    if (values[lits[node]] < 0 || renamed[node] >= 0) continue;
    firstMember[nodes] = length;
    renamed[node] = nodes;
    members[length++] = node;
    for (let at = length - 1; at < length && values[lits[node]] > 0; at++) {
      for (let i = start[members[at]]; i < start[members[at] + 1]; i++) {
        if (values[lits[next[i]]] <= 0 || renamed[next[i]] >= 0) continue;
        renamed[next[i]] = nodes;
        members[length++] = next[i];
      }
    }
    nodes++;
  }
  firstMember[nodes] = length;
  linkedFrom.fill(NONE, 0, nodes);
  const kept = uncleared<i32>(nodes);
  const newStart = uncleared<i32>(nodes + 1);
  const newNext = new IntList(next.length);
  for (let node = 0; node < nodes; node++) {
    kept[node] = lits[members[firstMember[node]]];
    newStart[node] = newNext.length;
    for (let at = firstMember[node]; at < firstMember[node + 1]; at++) {
      for (let i = start[members[at]]; i < start[members[at] + 1]; i++) {
        const other = renamed[next[i]];
        if (other < 0 || other === node || linkedFrom[other] === node) continue;
        linkedFrom[other] = node;
        newNext.push(other);
      }
    }
  }
  newStart[nodes] = newNext.length;
  return new Graph(kept, newStart, newNext.items);
}
