// A loop that enters each region once makes a tour of the regions, as if each were one cell.

import { grouped } from "../../../puzzle/grouped.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../technique.js";
import { type LoopView, loopView, type RuledLoop } from "../loop-view.js";
import { type Door, type DooredRegion, doorsIn } from "./region.js";

type Regions = readonly DooredRegion[];

function drawnDoors(view: LoopView, { doors }: DooredRegion): Door[] {
  return doors.filter(({ link }) => view.state(link) > 0);
}

/** The regions that lines string together, from one that has a crossing, and the doors between them. */
function chainFrom(view: LoopView, regions: Regions, first: DooredRegion): { chain: DooredRegion[]; links: number[] } {
  const [chain, links]: [DooredRegion[], number[]] = [[first], []];
  for (const region of chain) {
    const door = drawnDoors(view, region).find(({ link }) => link !== links.at(-1));
    if (door === undefined) break;
    links.push(door.link);
    if (!chain.includes(regions[door.to])) chain.push(regions[door.to]);
  }
  return { chain, links };
}

function shortTour(view: LoopView, regions: Regions, region: DooredRegion): Finding | undefined {
  const drawn = drawnDoors(view, region);
  if (drawn.length === 0 || drawn.some(({ to }) => to < region.index && drawn.length > 1)) return undefined;
  const { chain, links } = chainFrom(view, regions, region);
  if (chain.length === regions.length) return undefined;
  const last = chain[chain.length - 1];
  const leftOut = (): string => regions.filter((other) => !chain.includes(other))[0].name;
  const cells = chain.flatMap((each) => each.cells);
  if (links.length === chain.length) {
    if (drawn.length !== 2 || !drawn.some(({ link }) => link === links.at(-1))) return undefined;
    return broken(() => ({
      because: `the loop would come back to ${region.name} after only ${chain.length} regions, and never reach ${leftOut()}`,
      premises: view.drawn(links),
      cells,
    }));
  }
  if (drawn.length > 1 || last.index < region.index) return undefined;
  const between = region.doors.filter(({ to }) => to === last.index);
  return {
    marks: view.crossed(doorsIn(view, between, 0)),
    extraCost: Math.log2(chain.length - 1) / 2,
    argue: () => ({
      because: `the loop already leads from ${region.name} to ${last.name}${chain.length > 2 ? `, with ${chain.length - 2} in between` : ""}. Another line between the two would use up their visits, and leave out ${leftOut()}`,
      so: `it crosses their common border ${chain.length > 2 ? "nowhere" : "nowhere else"}`,
      premises: view.drawn(links),
      cells,
      picture: { groups: [region.cells, last.cells] },
    }),
  };
}

function twoNeighbours(view: LoopView, regions: Regions, region: DooredRegion): Finding | Finding[] | undefined {
  const usable = region.doors.filter(({ link }) => view.state(link) >= 0);
  const borders = [...grouped(usable, ({ to }) => to).values()];
  if (regions.length < 3 || borders.length > 2 || borders.length === 0) return undefined;
  const names = borders.map(([{ to }]) => regions[to].name);
  const premises = view.crossed(doorsIn(view, region.doors, -1));
  if (borders.length === 1) {
    const because = `the loop could enter ${region.name} only from ${names[0]}, and would have to go back there`;
    return broken(() => ({ because, premises }));
  }
  return borders.flatMap(([door, ...others], at): Finding | [] => {
    if (others.length > 0) return [];
    return {
      marks: view.drawn([door.link]),
      argue: () => ({
        because: `the loop cannot both enter and leave ${region.name} by way of ${names[1 - at]}, for that would be a second visit there. The only other door is ${view.linkName(door.link)}`,
        so: "it uses that",
        premises,
        picture: { groups: [region.cells, regions[borders[1 - at][0].to].cells] },
      }),
    };
  });
}

export function tourTechniques(
  { loop, passes, single }: RuledLoop,
  regionsOf: (puzzle: Puzzle) => Regions,
): Technique[] {
  return [
    defineTechnique<DooredRegion>({
      id: "no-way-back",
      name: "No way back",
      text: "The loop visits each region once, so it never crosses between the same two regions twice. Nor does it join the two ends of a chain of regions while others are left out.",
      cost: 1.8,
      needs: [passes, single],
      find: (position, region) => shortTour(loopView(position, loop), regionsOf(position.puzzle), region),
    }),
    defineTechnique<DooredRegion>({
      id: "two-neighbouring-regions",
      name: "In from one, out to another",
      text: "The loop comes into a region from one neighbour and leaves to a different one. If only two neighbours are left, it crosses to each.",
      cost: 2.8,
      needs: [passes, single],
      find: (position, region) => twoNeighbours(loopView(position, loop), regionsOf(position.puzzle), region),
    }),
  ];
}
