// What the ways to fill a cluster say of its own cells.
import { gathered } from "../../puzzle/lists.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Fact, holding, lacking } from "../fact.js";
import { defineTechnique, type Technique } from "../technique.js";
import { numberList } from "../wording.js";
import { type Cluster, ClusterView, MOST_WAYS_NAMED, type Way, type WayClaim } from "./clusters.js";
import { type DistinctGroups, openCells } from "./groups.js";

const COST_PER_ITEM = 0.2;
const COST_PER_CELL = 0.4;
const COST_UNLISTED = 1.2;

export interface Clusters {
  /** "cage" or "chain". It begins the ids of their techniques. */
  readonly noun: string;
  readonly rule: DistinctGroups;
  scopes(puzzle: Puzzle): readonly Cluster[];
}

/** As facts: the numbers of a cell's notes that fail a test. */
function struckAt(view: ClusterView, at: number, stays: (number: number) => boolean): Fact[] {
  const lost = view.notesAt(at).filter((number) => !stays(number));
  return lost.map((number) => lacking(view.rule.layer, view.cells[at], String(number)));
}

export function unusedBy(view: ClusterView, ways: readonly Way[]): Fact[] {
  return gathered(view.open, (at) => struckAt(view, at, (number) => ways.some((way) => way[at] === number)));
}

/** The cells on which the ways agree, or if there are none, the notes that no way uses. */
export function agreedBy(view: ClusterView, ways: readonly Way[]): Fact[] {
  const settled = view.open.filter((at) => ways.every((way) => way[at] === ways[0][at]));
  if (settled.length === 0) return unusedBy(view, ways);
  return settled.map((at) => holding(view.rule.layer, view.cells[at], String(ways[0][at])));
}

/** The notes that are part of no way: by listing the ways or their sets, or else one cell at a time. */
export function fillingClaims(view: ClusterView, ways: readonly Way[]): WayClaim[] {
  const { open, cells } = view;
  if (ways.length === 0) return [{ because: (given) => `${given}${view.subject} could not be met` }];
  const unused = unusedBy(view, ways);
  if (unused.length === 0) return [];
  const sizeCost = COST_PER_CELL * Math.max(0, open.length - 2);
  const length = view.lengthShown(ways);
  const inSomeSet = (number: number): boolean => ways.some((way) => open.some((at) => way[at] === number));
  const marks =
    ways.length <= MOST_WAYS_NAMED ? agreedBy(view, ways) : gathered(open, (at) => struckAt(view, at, inSomeSet));
  if (length < Infinity && marks.length > 0) {
    const because = (given: string): string => `${given}${view.subject} leaves only ${view.shown(ways)}`;
    return [{ marks, extraCost: sizeCost + COST_PER_ITEM * (length - 1), because }];
  }
  return gathered(open, (at): WayClaim | [] => {
    const own = unused.filter(({ site }) => site === cells[at]);
    if (own.length === 0) return [];
    const because = (given: string): string =>
      `${given}${view.subject} cannot be met with ${numberList(own.map(({ token }) => Number(token)))} in ${view.namesOf([at])}`;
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
      if (!takes(openCells(position, rule.layer, cluster.cells).length)) return undefined;
      const view = new ClusterView(position, rule, cluster, readsNotes);
      return view.findings((ways) => fillingClaims(view, ways));
    },
  });
}
