/** Nodes and the links between them. */
export interface Network {
  readonly edges: readonly (readonly [number, number])[];
  readonly edgesAt: readonly (readonly number[])[];
}

/** Some nodes that just one open link leaves, or none. */
export interface SealedArea {
  readonly door: number | undefined;
  readonly size: number;
  /** How many loose ends of lines it holds. */
  readonly ends: number;
  nodes(): number[];
}

/** Each part of the network of open links, and the smaller side of each link that alone holds a part together. */
export function sealedAreas(
  { edges, edgesAt }: Network,
  isOpen: (link: number) => boolean,
  isEnd: (node: number) => boolean,
): SealedArea[] {
  const areas: SealedArea[] = [];
  // In depth-first order a part, and all that lies beyond a link, are each one range.
  const order: number[] = [];
  const endsBefore = [0];
  const rank = new Int32Array(edgesAt.length).fill(-1);
  const areaOf = (door: number | undefined, ...ranges: (readonly [number, number])[]): SealedArea => ({
    door,
    size: ranges.reduce((sum, [from, to]) => sum + to - from, 0),
    ends: ranges.reduce((sum, [from, to]) => sum + endsBefore[to] - endsBefore[from], 0),
    nodes: () => ranges.flatMap(([from, to]) => order.slice(from, to)),
  });
  const enter = (node: number, by: number): { node: number; by: number; tried: number; lowest: number } => {
    rank[node] = order.push(node) - 1;
    endsBefore.push(endsBefore[rank[node]] + Number(isEnd(node)));
    return { node, by, tried: 0, lowest: rank[node] };
  };
  for (let root = 0; root < edgesAt.length; root++) {
    if (rank[root] >= 0 || !edgesAt[root].some(isOpen)) continue;
    const doors: { door: number; from: number; to: number }[] = [];
    for (const stack = [enter(root, -1)]; stack.length > 0; ) {
      const top = stack[stack.length - 1];
      const link = edgesAt[top.node][top.tried++];
      if (link === undefined) {
        stack.pop();
        const parent = stack.at(-1);
        if (parent === undefined) break;
        parent.lowest = Math.min(parent.lowest, top.lowest);
        if (top.lowest === rank[top.node]) doors.push({ door: top.by, from: top.lowest, to: order.length });
      } else if (link !== top.by && isOpen(link)) {
        const next = edges[link][0] + edges[link][1] - top.node;
        if (rank[next] < 0) stack.push(enter(next, link));
        else top.lowest = Math.min(top.lowest, rank[next]);
      }
    }
    const [first, last] = [rank[root], order.length];
    areas.push(areaOf(undefined, [first, last]));
    for (const { door, from, to } of doors)
      areas.push(2 * (to - from) <= last - first ? areaOf(door, [from, to]) : areaOf(door, [first, from], [to, last]));
  }
  return areas;
}
