import { line } from "../puzzle/answers.js";
import { grouped } from "../puzzle/grouped.js";
import { oncePer } from "../puzzle/memo.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import type { RuledLoop } from "../techniques/loop/loop-view.js";
import { doorTechniques } from "../techniques/loop/regions/door-counts.js";
import { type DooredRegion, timesInWords } from "../techniques/loop/regions/region.js";
import { tourTechniques } from "../techniques/loop/regions/tour.js";
import { pick } from "./cell-set.js";
import { ruledLoopOn } from "./loop.js";
import { regionsOf } from "./outlined-regions.js";

/** The outlined regions, each with the edges inside it and those that lead to another. */
const dooredRegions = oncePer((puzzle: Puzzle): readonly DooredRegion[] => {
  const { edgesAt, neighbours } = puzzle.grid;
  const groups = regionsOf(puzzle);
  const indexOf = new Map(groups.flatMap(({ cells }, index) => cells.map((cell) => [cell, index])));
  return groups.map(({ cells, name }, index) => {
    const links = cells.flatMap((cell) =>
      edgesAt[cell].flatMap((link, at) => {
        const to = indexOf.get(neighbours[cell][at]);
        return to === undefined ? [] : { link, cell, to };
      }),
    );
    const { inner = [], doors = [] } = Object.fromEntries(
      grouped(links, ({ to }) => (to === index ? "inner" : "doors")),
    );
    return { cells, name, index, doors, inner: [...new Set(inner.map(({ link }) => link))] };
  });
});

/** The loop enters each outlined region so many times. `ruled` is the loop, if it is not that of `closedLoop(line)`. */
export function regionPasses(times: number, text: string, ruled: RuledLoop = ruledLoopOn(line)): Rule {
  const linksOf = ({ doors }: DooredRegion): number[] => doors.map(({ link }) => link);
  return defineRule({
    id: "region-passes",
    text,
    techniques: [...doorTechniques(ruled, times), ...(times === 1 ? tourTechniques(ruled, dooredRegions) : [])],
    scopes: dooredRegions,
    says: ({ name }) => `the loop enters and leaves ${name} exactly ${timesInWords(times)}`,
    check(board, region) {
      const crossings = pick(board.marked(line), linksOf(region)).filter(Boolean).length;
      if (crossings === 2 * times) return undefined;
      return `the loop must cross this region's border ${timesInWords(2 * times)}, but does so ${timesInWords(crossings)}`;
    },
    encode: (model, region) => model.count(pick(model.marked(line), linksOf(region)), 2 * times),
  });
}
