import type { Grid } from "./grid.js";

/** For each node, the nodes next to it. `grid.neighbours` is one. */
export type Adjacency = readonly (readonly number[])[];

/** The lengths of the stretches of true values. */
export function runLengths(flags: readonly boolean[]): number[] {
  const lengths: number[] = [];
  flags.forEach((flag, index) => {
    if (!flag) return;
    if (flags[index - 1]) lengths[lengths.length - 1]++;
    else lengths.push(1);
  });
  return lengths;
}

/** The connected groups of the nodes that are `inside`, stepping only where `joined`; each starts with its lowest node. */
export function groupsOf(
  neighbours: Adjacency,
  inside: (node: number) => boolean,
  joined: (from: number, to: number) => boolean = () => true,
): number[][] {
  const seen = new Uint8Array(neighbours.length);
  const groups: number[][] = [];
  for (let start = 0; start < neighbours.length; start++) {
    if (seen[start] || !inside(start)) continue;
    const group = [start];
    seen[start] = 1;
    for (let at = 0; at < group.length; at++) {
      const node = group[at];
      const beside = neighbours[node];
      for (let i = 0; i < beside.length; i++) {
        const next = beside[i];
        if (seen[next] || !inside(next) || !joined(node, next)) continue;
        seen[next] = 1;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** For each node, the group that holds it. */
export function groupByNode(groups: readonly (readonly number[])[]): (readonly number[] | undefined)[] {
  const byNode: (readonly number[] | undefined)[] = [];
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at];
    for (let i = 0; i < group.length; i++) byNode[group[i]] = group;
  }
  return byNode;
}

/** All groups but the largest: the ones to point at when there should be only one. */
export function strays<T>(groups: readonly (readonly T[])[]): (readonly T[])[] {
  return [...groups].sort((a, b) => b.length - a.length).slice(1);
}

/** The cells of each region that labels make, in the order of the regions' first cells. */
export function regionsIn(grid: Grid, labels: readonly unknown[]): number[][] {
  return groupsOf(
    grid.neighbours,
    () => true,
    (from, to) => labels[from] === labels[to],
  );
}

/** The steps from one cell to another, where a diagonal step counts as one. */
export function stepsApart(grid: Grid, from: number, to: number): number {
  return Math.max(Math.abs(grid.x(from) - grid.x(to)), Math.abs(grid.y(from) - grid.y(to)));
}
