// Lists the ways in which the loop can run inside a region.

import type { LoopView } from "../loop-view.js";
import type { DooredRegion, Threshold } from "./region.js";

/** A search that takes more steps than this is beyond a person too. */
const MOST_STEPS = 600;

export interface Route {
  /** The lines inside the region. */
  readonly links: readonly number[];
  /** For each of the region's thresholds, how often the border is crossed there. */
  readonly crossings: readonly number[];
}

export interface Itinerary {
  /** How often the loop enters. */
  readonly times: number;
  /** How many cells it passes, if that is known. */
  readonly length?: number;
}

/** Whether every line belongs to a piece that comes in from outside. */
function hasNoRing(view: LoopView, thresholds: readonly Threshold[], { links, crossings }: Route): boolean {
  const reached = new Set(thresholds.filter((_, at) => crossings[at] > 0).map(({ cell }) => cell));
  for (const cell of reached) {
    for (const link of view.graph.edgesAt[cell]) if (links.includes(link)) reached.add(view.beyond(cell, link));
  }
  return links.every((link) => reached.has(view.graph.edges[link][0]));
}

/** Undefined if there are more than `most`, or if it takes too long to tell. */
export function routesThrough(
  view: LoopView,
  region: DooredRegion,
  thresholds: readonly Threshold[],
  { times, length }: Itinerary,
  most: number,
): Route[] | undefined {
  const { edgesAt } = view.graph;
  const routes: Route[] = [];
  const links = region.inner.filter((link) => view.state(link) > 0);
  const open = new Set(view.undecided(region.inner));
  const rank = new Map(thresholds.map(({ cell }, at) => [cell, at]));
  const onward = thresholds.map(({ cell }, at) =>
    edgesAt[cell].filter((link) => open.has(link) && (rank.get(view.beyond(cell, link)) ?? 0) > at),
  );
  const isNeeded = thresholds.map(({ cell }) => view.whyNeeded(cell) !== undefined);
  const crossings: number[] = [];
  let steps = 0;
  const isLost = (): boolean => steps > MOST_STEPS || routes.length > most;

  const extend = (at: number, crossed: number, passed: number): void => {
    steps++;
    const isOffLength = length !== undefined && (passed > length || passed + thresholds.length - at < length);
    if (isLost() || crossed > 2 * times || isOffLength) return;
    if (at === thresholds.length) {
      const route = { links: [...links], crossings: [...crossings] };
      if (crossed === 2 * times && hasNoRing(view, thresholds, route)) routes.push(route);
      return;
    }
    const { cell, drawn, open: doors } = thresholds[at];
    const before = edgesAt[cell].filter((link) => links.includes(link)).length;
    for (let choice = 0; choice < 1 << onward[at].length; choice++) {
      const added = onward[at].filter((_, bit) => (choice >> bit) & 1);
      const out = 2 - before - added.length;
      links.push(...added);
      crossings[at] = out;
      if (out >= drawn && out <= drawn + doors.length) extend(at + 1, crossed + out, passed + 1);
      crossings[at] = 0;
      if (out === 2 && !isNeeded[at]) extend(at + 1, crossed, passed);
      links.length -= added.length;
    }
  };
  extend(0, 0, 0);
  return isLost() ? undefined : routes;
}
