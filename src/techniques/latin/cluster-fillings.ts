// What the ways to fill a cluster say of its own cells.
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Fact, lacking } from "../fact.js";
import { defineTechnique, type Technique } from "../technique.js";
import { numberList } from "../wording.js";
import { type Cluster, ClusterView, type Way, type WayClaim } from "./clusters.js";
import type { DistinctGroups } from "./groups.js";

const COST_PER_ITEM = 0.2;
const COST_PER_CELL = 0.3;
const COST_UNLISTED = 1.2;
const MOST_WAYS_NAMED = 4;

export interface Clusters {
  /** "cage" or "chain". It begins the ids of their techniques. */
  readonly noun: string;
  readonly rule: DistinctGroups;
  scopes(puzzle: Puzzle): readonly Cluster[];
}

/** As facts: the numbers of a cell's notes that fail a test. */
export function struckAt(view: ClusterView, at: number, stays: (number: number) => boolean): Fact[] {
  const lost = view.notesAt(at).filter((number) => !stays(number));
  return lost.map((number) => lacking(view.rule.layer, view.cells[at], String(number)));
}

export function unusedBy(view: ClusterView, ways: readonly Way[]): Fact[] {
  return view.open.flatMap((at) => struckAt(view, at, (number) => ways.some((way) => way[at] === number)));
}

/** The notes that are part of no way: by listing the ways or their sets, or else one cell at a time. */
export function fillingClaims(view: ClusterView, ways: readonly Way[]): WayClaim[] {
  const { cluster, open, cells } = view;
  if (ways.length === 0) return [{ because: () => `${cluster.name} could not be met` }];
  const unused = unusedBy(view, ways);
  if (unused.length === 0) return [];
  const sizeCost = COST_PER_CELL * Math.max(0, open.length - 2);
  const length = view.lengthShown(ways);
  const inSomeSet = (number: number): boolean => ways.some((way) => open.some((at) => way[at] === number));
  const marks = ways.length <= MOST_WAYS_NAMED ? unused : open.flatMap((at) => struckAt(view, at, inSomeSet));
  if (length < Infinity && marks.length > 0) {
    const because = (): string => `${cluster.name} leaves only ${view.shown(ways)}`;
    return [{ marks, extraCost: sizeCost + COST_PER_ITEM * (length - 1), because }];
  }
  return open.flatMap((at): WayClaim | [] => {
    const own = unused.filter(({ site }) => site === cells[at]);
    if (own.length === 0) return [];
    const because = (): string =>
      `${view.namesOf(open.filter((other) => other !== at))} cannot complete ${cluster.name} ` +
      `if ${view.namesOf([at])} is ${numberList(own.map(({ token }) => Number(token)))}`;
    return { marks: own, extraCost: 2 * sizeCost + (open.length > 2 ? COST_UNLISTED : COST_UNLISTED / 2), because };
  });
}

type About = Pick<Technique, "id" | "name" | "text" | "cost">;

/** It takes the clusters that have so many open cells, and `readsNotes` or goes by the written numbers alone. */
export function clusterFillings(
  { rule, scopes }: Clusters,
  about: About,
  { readsNotes, takes }: { readonly readsNotes: boolean; takes(open: number): boolean },
): Technique {
  return defineTechnique<Cluster>({
    ...about,
    scopes,
    find(position, cluster) {
      const view = new ClusterView(position, rule, cluster, readsNotes);
      return takes(view.open.length) ? view.findings((ways) => fillingClaims(view, ways)) : undefined;
    },
  });
}
