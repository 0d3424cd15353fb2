import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import type { Fact } from "../../fact.js";
import { type Argument, broken, defineTechnique, type Finding, MOST_DRAWN, type Technique } from "../../technique.js";
import { type EarlyClosing, earlyClosing } from "../closing.js";
import { type Loop, type LoopView, loopView } from "../loop-view.js";
import { type DooredRegion, type Threshold, thresholdsOf, timesInWords } from "./region.js";
import { type Itinerary, type Route, routesThrough } from "./routes.js";

/** Nobody lists the routes through a larger region. */
const LARGEST_REGION = 30;
const PER_DOUBLING_OF_ROUTES = 0.7;

/** A route's lines, with those across the border where it leaves no choice of door. */
function linesOf(thresholds: readonly Threshold[], { links, crossings }: Route): number[] {
  return [
    ...links,
    ...thresholds.flatMap(({ drawn, open }, at) => (crossings[at] === drawn + open.length ? open : [])),
  ];
}

function sharedMarks(
  view: LoopView,
  region: DooredRegion,
  thresholds: readonly Threshold[],
  routes: readonly Route[],
): Fact[] {
  const [first, ...others] = routes.map((route) => linesOf(thresholds, route));
  const unused = [
    ...region.inner.filter((link) => !routes.some(({ links }) => links.includes(link))),
    ...thresholds.flatMap(({ drawn, open }, at) =>
      routes.every(({ crossings }) => crossings[at] === drawn) ? open : [],
    ),
  ];
  const used = first.filter((link) => others.every((links) => links.includes(link)));
  return [...view.drawn(view.undecided(used)), ...view.crossed(view.undecided(unused))];
}

function closingBy(view: LoopView, links: readonly number[]): EarlyClosing | undefined {
  const added = view.undecided(links);
  for (const link of added) {
    const closing = earlyClosing(view, [link, ...added]);
    if (closing !== undefined) return closing;
  }
  return undefined;
}

function byRoutes(
  view: LoopView,
  region: DooredRegion,
  itinerary: Itinerary,
  avoidsClosing: boolean,
): Finding | undefined {
  if (region.cells.length > LARGEST_REGION) return undefined;
  const thresholds = thresholdsOf(view, region);
  const all = routesThrough(view, region, thresholds, itinerary, MOST_DRAWN);
  if (all === undefined) return undefined;
  const closings = all.map((route) => (avoidsClosing ? closingBy(view, linesOf(thresholds, route)) : undefined));
  const routes = all.filter((_, at) => closings[at] === undefined);
  if (avoidsClosing && routes.length === all.length) return undefined;
  const argue = (): Argument => {
    const { times, length } = itinerary;
    const needed = region.cells.filter((cell) => view.visit(cell) > 0 && view.linesAt(cell).length === 0);
    // It goes without saying where the loop passes every cell that it can.
    const passesAll = region.cells.every((cell) => view.visit(cell) > 0 || view.exitsAt(cell).length === 0);
    const explained = passesAll && (length !== undefined || !view.loop.visits.describe) ? [] : needed;
    const through = length === undefined ? "" : `, through ${counted(length, "cell")}`;
    const including =
      explained.length > 0 ? `, and passes ${listed(explained.map((cell) => view.neededName(cell)))}` : "";
    const ways = all.length === 0 ? "would be no way" : all.length === 1 ? "is just one way" : `are ${all.length} ways`;
    const closed = all.length - routes.length;
    const early =
      closed === 0
        ? ""
        : `, but ${closed === all.length ? (closed === 1 ? "it" : "each") : `${closed} of them`} would close the loop too early`;
    const agreeing = routes.length > 1 ? `. ${closed > 0 ? "The others" : "They"} agree in part` : "";
    return {
      because: `the loop visits ${region.name} ${timesInWords(times)}${through}${including}. There ${ways} to draw that inside the region${early}${agreeing}`,
      premises: [
        ...view.knownAt(region.cells),
        ...needed.flatMap((cell) => view.visited(cell)),
        ...closings.flatMap((closing) => closing?.premises ?? []),
      ],
      picture:
        routes.length > 1 ? { fillings: routes.map((route) => view.drawn(linesOf(thresholds, route))) } : undefined,
    };
  };
  if (routes.length === 0) return broken(argue);
  const marks = sharedMarks(view, region, thresholds, routes);
  return { marks, extraCost: PER_DOUBLING_OF_ROUTES * Math.log2(all.length), argue };
}

/** `needs` are the rules behind the loop and the itineraries. The first has the regions as its scopes. */
export function routeTechniques(
  loop: Loop,
  needs: readonly Constraint[],
  itineraryOf: (region: DooredRegion, puzzle: Puzzle) => Itinerary,
): Technique[] {
  const byListing = (teaching: Pick<Technique, "id" | "name" | "text" | "cost">, avoidsClosing: boolean): Technique =>
    defineTechnique<DooredRegion>({
      ...teaching,
      needs,
      find: (position, region) =>
        byRoutes(loopView(position, loop), region, itineraryOf(region, position.puzzle), avoidsClosing),
    });
  return [
    byListing(
      {
        id: "routes-through-region",
        name: "Routes through a region",
        text: "When the loop has only a few ways to run inside a region, draw what they share, and rule out what none of them uses.",
        cost: 2.6,
      },
      false,
    ),
    byListing(
      {
        id: "route-would-close",
        name: "Closing inside a region",
        text: "Of the few ways to run inside a region, rule out those that join the two ends of one line too early.",
        cost: 4,
      },
      true,
    ),
  ];
}
