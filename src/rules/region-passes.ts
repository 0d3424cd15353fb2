import { line } from "../puzzle/answers.js";
import { OFF } from "../puzzle/grid.js";
import { oncePer } from "../puzzle/memo.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import type { RuledLoop } from "../techniques/loop/loop-view.js";
import { doorTechniques } from "../techniques/loop/regions/door-counts.js";
import { type Door, type DooredRegion, timesInWords } from "../techniques/loop/regions/region.js";
import { tourTechniques } from "../techniques/loop/regions/tour.js";
import { pick } from "./cell-set.js";
import { ruledLoopOn } from "./loop.js";
import { regionsOf } from "./outlined-regions.js";

/** The outlined regions, each with the edges inside it and those that lead to another. */
const dooredRegions = oncePer((puzzle: Puzzle): readonly DooredRegion[] => {
  const { edgesAt, neighbours } = puzzle.grid;
  const groups = regionsOf(puzzle);
  const indexOf = new Int32Array(neighbours.length).fill(OFF);
  groups.forEach(({ cells }, index) => {
    for (let at = 0; at < cells.length; at++) indexOf[cells[at]] = index;
  });
  const isListed = new Uint8Array(puzzle.grid.edges.length);
  return groups.map(({ cells, name }, index) => {
    const doors: Door[] = [];
    const inner: number[] = [];
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      for (let side = 0; side < edgesAt[cell].length; side++) {
        const link = edgesAt[cell][side];
        const to = indexOf[neighbours[cell][side]];
        if (to !== index && to !== OFF) doors.push({ link, cell, to });
        else if (to === index && isListed[link]++ === 0) inner.push(link);
      }
    }
    return { cells, name, index, doors, inner };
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
