import type { Lit } from "../sat/literal.js";

/** Nodes that are each in or out by a literal. The neighbours of node `n` are `next[start[n]]` up to `next[start[n + 1]]`. */
export interface LitGraph {
  readonly lits: readonly Lit[];
  readonly start: readonly number[];
  readonly next: readonly number[];
}

export function litGraph(neighbours: readonly (readonly number[])[], lits: readonly Lit[]): LitGraph {
  const start = [0];
  const next: number[] = [];
  const own: Lit[] = [];
  for (let node = 0; node < neighbours.length; node++) {
    const list = neighbours[node];
    for (let i = 0; i < list.length; i++) next.push(list[i]);
    start.push(next.length);
    own.push(lits[node]);
  }
  return { lits: own, start, next };
}

/** A graph whose edges are in or out too: each edge becomes a node between its ends, numbered after the others. */
export function withEdgeNodes(
  nodeLits: readonly Lit[],
  edges: readonly (readonly [number, number])[],
  edgeLits: readonly Lit[],
): LitGraph {
  const neighbours = nodeLits.map((): number[] => []);
  edges.forEach((ends, edge) => {
    for (const end of ends) neighbours[end].push(nodeLits.length + edge);
  });
  return litGraph([...neighbours, ...edges], [...nodeLits, ...edgeLits]);
}

/** Working space that all graph propagators share, as only one runs at a time. */
class Scratch {
  stamp = 0;
  seen = new Int32Array(0);
  stack = new Int32Array(0);
  cursor = new Int32Array(0);
  entered = new Int32Array(0);
  low = new Int32Array(0);
  witness = new Int32Array(0);
  severed = new Int32Array(0);
  near = new Int32Array(0);
  far = new Int32Array(0);

  reserve(nodes: number): void {
    if (nodes < this.seen.length) return;
    const length = Math.max(512, nodes * 2);
    this.seen = new Int32Array(length);
    this.stack = new Int32Array(length);
    this.cursor = new Int32Array(length);
    this.entered = new Int32Array(length);
    this.low = new Int32Array(length);
    this.witness = new Int32Array(length);
    this.severed = new Int32Array(length);
    this.near = new Int32Array(length);
    this.far = new Int32Array(length);
  }

  /** The first of `count` numbers above all that `seen` holds. */
  freshStamps(count: number): number {
    if (this.stamp > 1 << 29) {
      this.seen.fill(0);
      this.stamp = 0;
    }
    this.stamp += count;
    return this.stamp - count + 1;
  }
}

export const scratch = new Scratch();

/** The same graph without the nodes that are out for good, and with each group that is in for good as one node. */
export function contracted({ lits, start, next }: LitGraph, values: Int8Array): LitGraph {
  const { near: renamed, stack: members, cursor: firstMember, far: linkedFrom } = scratch;
  const kept: Lit[] = [];
  let length = 0;
  renamed.fill(-1, 0, lits.length);
  for (let node = 0; node < lits.length; node++) {
    if (values[lits[node]] < 0 || renamed[node] >= 0) continue;
    firstMember[kept.length] = length;
    renamed[node] = kept.length;
    members[length++] = node;
    for (let at = length - 1; at < length && values[lits[node]] > 0; at++) {
      for (let i = start[members[at]]; i < start[members[at] + 1]; i++) {
        if (values[lits[next[i]]] <= 0 || renamed[next[i]] >= 0) continue;
        renamed[next[i]] = kept.length;
        members[length++] = next[i];
      }
    }
    kept.push(lits[node]);
  }
  firstMember[kept.length] = length;
  linkedFrom.fill(-1, 0, kept.length);
  const newStart = [0];
  const newNext: number[] = [];
  for (let node = 0; node < kept.length; node++) {
    for (let at = firstMember[node]; at < firstMember[node + 1]; at++) {
      for (let i = start[members[at]]; i < start[members[at] + 1]; i++) {
        const other = renamed[next[i]];
        if (other < 0 || other === node || linkedFrom[other] === node) continue;
        linkedFrom[other] = node;
        newNext.push(other);
      }
    }
    newStart.push(newNext.length);
  }
  return { lits: kept, start: newStart, next: newNext };
}
