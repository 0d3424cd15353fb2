import type { Adjacency } from "../../puzzle/shapes.js";

/** An undecided node without which some nodes that are in could not reach the root. */
export interface Cut {
  readonly node: number;
  /** A neighbour of it on the far side. */
  readonly beyond: number;
  /** How many nodes lie on the far side. */
  readonly size: number;
  /** The same for cuts that have the same nodes that are in on their far side. The farthest of those comes first. */
  readonly series: number;
}

export interface CutSearch {
  readonly cuts: readonly Cut[];
  /** For each node, 0 if it cannot be reached from the root. */
  readonly order: Int32Array;
  readonly reached: number;
}

/** One depth-first search over the nodes that are in (state 1) or undecided (state 0), from a root that is in. */
export function searchCuts(neighbours: Adjacency, states: ArrayLike<number>, root: number): CutSearch {
  const count = neighbours.length;
  const order = new Int32Array(count);
  const lowest = new Array<number>(count).fill(0);
  const tried = new Array<number>(count).fill(0);
  // One more than the node at which the nodes that are in, of those below a node, first hang together.
  const series = new Array<number>(count).fill(0);
  const cuts: Cut[] = [];
  const stack = [root];
  let reached = 1;
  order[root] = lowest[root] = 1;
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    if (tried[node] < neighbours[node].length) {
      const next = neighbours[node][tried[node]++];
      if (states[next] < 0) continue;
      if (order[next] > 0) lowest[node] = Math.min(lowest[node], order[next]);
      else {
        order[next] = lowest[next] = ++reached;
        stack.push(next);
      }
      continue;
    }
    stack.pop();
    if (stack.length === 0) break;
    const parent = stack[stack.length - 1];
    lowest[parent] = Math.min(lowest[parent], lowest[node]);
    if (states[node] > 0) series[node] = node + 1;
    if (series[node] === 0) continue;
    series[parent] = series[parent] === 0 ? series[node] : parent + 1;
    if (states[parent] === 0 && lowest[node] >= order[parent]) {
      cuts.push({ node: parent, beyond: node, size: reached - order[node] + 1, series: series[node] });
    }
  }
  return { cuts, order, reached };
}
