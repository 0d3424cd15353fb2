import type { Lit } from "../sat/literal.js";

type Lists = readonly (readonly number[])[];

/** Lists laid end to end. List `n` is `next[start[n]]` up to `next[start[n + 1]]`. */
export interface Adjacency {
  readonly start: readonly number[];
  readonly next: readonly number[];
}

/** Nodes that are each in or out by a literal, and their neighbours. */
export interface LitGraph extends Adjacency {
  readonly lits: readonly Lit[];
}

/** Nodes with numbered edges, as a grid has them. */
export interface EdgeGraph {
  readonly edges: readonly (readonly [number, number])[];
  readonly edgesAt: Lists;
}

export function laidEndToEnd(lists: Lists): Adjacency {
  const start = [0];
  const next: number[] = [];
  for (let at = 0; at < lists.length; at++) {
    const list = lists[at];
    for (let i = 0; i < list.length; i++) next.push(list[i]);
    start.push(next.length);
  }
  return { start, next };
}

const adjacencies = new WeakMap<Lists, Adjacency>();

/** As `laidEndToEnd`, but once for lists that many puzzles share, such as a grid's. They must not change afterwards. */
export function adjacencyOf(lists: Lists): Adjacency {
  const adjacency = adjacencies.get(lists) ?? laidEndToEnd(lists);
  adjacencies.set(lists, adjacency);
  return adjacency;
}

export function litGraph(neighbours: Lists, lits: readonly Lit[]): LitGraph {
  const { start, next } = adjacencyOf(neighbours);
  return { lits: lits.slice(0, neighbours.length), start, next };
}

/** A graph whose edges are in or out too: each edge becomes a node between its ends, numbered after the others. */
export function withEdgeNodes(
  nodeLits: readonly Lit[],
  edges: readonly (readonly [number, number])[],
  edgeLits: readonly Lit[],
): LitGraph {
  const neighbours = nodeLits.map((): number[] => []);
  edges.forEach((ends, edge) => {
    neighbours[ends[0]].push(nodeLits.length + edge);
    neighbours[ends[1]].push(nodeLits.length + edge);
  });
  return { ...laidEndToEnd([...neighbours, ...edges]), lits: nodeLits.concat(edgeLits) };
}

/** An `EdgeGraph` as the core takes it. */
export function edgeInputs({ edges, edgesAt }: EdgeGraph): (readonly number[])[] {
  const { start, next } = adjacencyOf(edgesAt);
  return [adjacencyOf(edges).next, start, next];
}
