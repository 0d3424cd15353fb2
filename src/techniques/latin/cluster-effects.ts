// What the ways to fill a cluster say together with the cells round it.

import { capitalised } from "../../puzzle/listed.js";
import { gathered } from "../../puzzle/lists.js";
import type { Group } from "../../rules/line-contents.js";
import { cellsNamed } from "../names.js";
import { defineTechnique, type Technique } from "../technique.js";
import { agreedBy, type Clusters, unusedBy } from "./cluster-fillings.js";
import { type Cluster, ClusterView, type Way, type WayClaim } from "./clusters.js";
import { barredFrom, groupsAt, missingFrom, openCells, peersOf, placesFor, struck } from "./groups.js";
import { bareList } from "./token-names.js";

const COST_PER_ITEM = 0.25;
const COST_PER_CELL = 0.7;
const COST_UNLISTED = 2;

type Claims = (view: ClusterView) => ((ways: readonly Way[]) => WayClaim[]) | undefined;

function finder({ rule }: Clusters, claims: Claims): Technique<Cluster>["find"] {
  return (position, cluster) => {
    if (openCells(position, rule.layer, cluster.cells).length < 2) return undefined;
    const view = new ClusterView(position, rule, cluster);
    const claimsOf = claims(view);
    return claimsOf && view.findings((ways) => (ways.length === 0 ? [] : claimsOf(ways)));
  };
}

function listingCost(view: ClusterView, ways: readonly Way[]): number {
  return COST_PER_CELL * (view.open.length - 2) + Math.min(COST_UNLISTED, COST_PER_ITEM * view.lengthShown(ways));
}

interface Overlap {
  readonly group: Group;
  /** The places of the cluster's cells that lie in the group, and the group's other cells. */
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

/** The groups that hold two or more of the open cells. Only those count as inside. */
function overlapsOf({ position: { puzzle }, rule, cluster, cells, open }: ClusterView): Overlap[] {
  const all = puzzle.once(cluster, () =>
    [...new Set(cells.flatMap((cell) => groupsAt(puzzle, rule, cell)))]
      .map((group) => ({
        group,
        inside: [...cells.keys()].filter((at) => group.cells.includes(cells[at])),
        outside: group.cells.filter((cell) => !cells.includes(cell)),
      }))
      .filter(({ inside }) => inside.length > 1),
  );
  if (open.length === cells.length) return all;
  return all
    .map((overlap) => ({ ...overlap, inside: overlap.inside.filter((at) => open.includes(at)) }))
    .filter(({ inside }) => inside.length > 1);
}

const pointingClaims: Claims = (view) => {
  const { position, rule, cluster } = view;
  const { layer } = rule;
  const overlaps = overlapsOf(view);
  return (ways) =>
    gathered(overlaps, ({ group, inside, outside }): WayClaim | [] => {
      const others = openCells(position, layer, outside);
      const tokens = [...new Set(inside.map((at) => ways[0][at]))]
        .filter((number) => ways.every((way) => inside.some((at) => way[at] === number)))
        .sort((a, b) => a - b)
        .map(String)
        .filter((token) => placesFor(position, layer, others, token).length > 0);
      if (tokens.length === 0) return [];
      const opening = (): string =>
        view.lengthShown(ways) < Infinity
          ? `${view.subject} leaves only ${view.shown(ways)}. That`
          : `every way to fill ${cluster.name}`;
      return {
        marks: struck(position, layer, others, tokens),
        extraCost: listingCost(view, ways),
        because: (given) => `${given}${opening()} uses up the ${bareList(layer, tokens)} of ${group.name}`,
      };
    });
};

/** The claim that only the `kept` ways are left, for a reason. */
function narrowed(view: ClusterView, ways: readonly Way[], kept: readonly Way[], why: () => string): WayClaim[] {
  const before = unusedBy(view, ways);
  const marks = kept.length === 0 || before.length > 0 ? [] : agreedBy(view, kept);
  if (marks.length === 0 || view.lengthShown(kept) === Infinity) return [];
  const because = (given: string): string => `${why()}. ${capitalised(`${given}that leaves only ${view.shown(kept)}`)}`;
  return [{ marks, extraCost: listingCost(view, kept), because }];
}

const claimingClaims: Claims = (view) => {
  const { position, rule, cluster } = view;
  const { layer } = rule;
  const owed = gathered(overlapsOf(view), ({ group, inside, outside }) =>
    missingFrom(position, rule, group)
      .filter((token) => placesFor(position, layer, outside, token).length === 0)
      .map((token) => ({ group, inside, token })),
  );
  if (owed.length === 0) return undefined;
  return (ways) =>
    gathered(owed, ({ group, inside, token }) => {
      const kept = ways.filter((way) => inside.some((at) => way[at] === Number(token)));
      const why = (): string => `the ${token} of ${group.name} must lie in ${cluster.name}`;
      const rest = group.cells.filter((cell) => !inside.some((at) => view.cells[at] === cell));
      const premises = () => barredFrom(position, layer, rest, token);
      return kept.length === ways.length
        ? []
        : narrowed(view, ways, kept, why).map((claim) => ({ ...claim, premises }));
    });
};

const blockingClaims: Claims = (view) => {
  const { position, rule, cluster, cells, open } = view;
  const { layer } = rule;
  const { puzzle } = position;
  const near = new Set(gathered(overlapsOf(view), ({ outside }) => openCells(position, layer, outside)));
  const watchers = gathered([...near], (cell) => {
    const tokens = position.candidates(layer, cell);
    const seen = open.filter((at) => peersOf(puzzle, rule, cell).has(cells[at]));
    return tokens.length >= 2 && tokens.length <= seen.length ? { cell, tokens, seen } : [];
  });
  if (watchers.length === 0) return undefined;
  return (ways) =>
    gathered(watchers, ({ cell, tokens, seen }) => {
      const kept = ways.filter((way) => !tokens.every((token) => seen.some((at) => way[at] === Number(token))));
      const why = (): string =>
        `${cellsNamed(puzzle, [cell])} is ${bareList(layer, tokens, "or")}, ` +
        `and ${cluster.name} must leave it one of them`;
      const premises = () => position.known(layer, [cell]);
      return kept.length === ways.length
        ? []
        : narrowed(view, ways, kept, why).map((claim) => ({ ...claim, premises }));
    });
};

/** Pointing, claiming and blocking, for cages or chains. */
export function clusterEffects(clusters: Clusters): Technique[] {
  const { noun, scopes } = clusters;
  return [
    defineTechnique<Cluster>({
      id: `${noun}-pointing`,
      name: `A number that the ${noun} uses up`,
      text: `If every way to fill a ${noun} puts some number into one row, column or region, no other cell there can hold it.`,
      cost: 3.6,
      scopes,
      find: finder(clusters, pointingClaims),
    }),
    defineTechnique<Cluster>({
      id: `${noun}-claiming`,
      name: `A number that the ${noun} must supply`,
      text: `If a row, column or region has room for a number only inside one ${noun}, drop the ways to fill that ${noun} which do not supply it.`,
      cost: 4.6,
      scopes,
      find: finder(clusters, claimingClaims),
    }),
    defineTechnique<Cluster>({
      id: `${noun}-blocking`,
      name: `A cell that blocks the ${noun}`,
      text: `Drop each way to fill a ${noun} that would take all the candidates of some cell outside it.`,
      cost: 5.4,
      scopes,
      find: finder(clusters, blockingClaims),
    }),
  ];
}
