import { numbersOfRegions, regions } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { defineRule } from "../../../puzzle/rule.js";
import { nodesOn } from "../../../rules/arms.js";
import { counts } from "../../../rules/counts.js";
import { closedLoop, loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { edgesAcrossBorders, regionLabels, regionNumbers } from "../../../rules/outlined-regions.js";
import { byPattern, EITHER } from "../../../rules/patterns.js";
import { regionPasses } from "../../../rules/region-passes.js";
import { roadRecipe } from "./recipe.js";
import { roadTechniques } from "./techniques.js";

const onLoop = { ...nodesOn(line), noun: "cells on the loop" };

const once = regionPasses(1, "It visits every outlined region exactly once: it goes in, comes out, and never returns.");

const lengths = counts({
  id: "region-length",
  text: "A number tells how many cells of its region the loop passes.",
  clues: regionNumbers,
  counted: onLoop,
});

const noGapAtBorder = defineRule({
  id: "no-gap-at-border",
  text: "Of two neighbouring cells with a region's border between them, the loop passes at least one.",
  scopes: edgesAcrossBorders,
  says: ({ cells: [first, second] }, { grid }) =>
    `a border parts ${grid.name(first)} from ${grid.name(second)}, so the loop passes at least one of them`,
  check: (board, { cells }) =>
    cells.some((cell) => onLoop.on(board)[cell]) ? undefined : "the loop misses the cells on both sides of this border",
  encode: byPattern(EITHER, onLoop.lits),
});

export const countryRoad = defineGenre({
  id: "country-road",
  name: "Country Road",
  aliases: ["country"],
  task: "Draw a closed loop.",
  clues: [regionLabels, regionNumbers],
  answer: loopAnswer(),
  rules: [...closedLoop(line), once, lengths, noGapAtBorder],
  techniques: roadTechniques(once, lengths, noGapAtBorder),
  lemmas: closedLoopLemmas(line),
  keys: [turnsKey],
  recipe: roadRecipe,
  look: { lines: "dashed" },
  readings: ["The loop crosses each region's border twice, so a puzzle with only one region has no solution."],
  puzzlink: {
    names: ["country"],
    sections: [regions, numbersOfRegions],
    caution: ({ grid }) => (grid.includes("0") ? "puzz.link passes over a 0, which here no loop can meet" : undefined),
  },
  example: `
    regions:
    1 1 1 2 2 2
    1 1 1 2 2 3
    1 1 1 1 3 3
    4 4 4 5 6 6
    4 7 7 5 5 8
    4 4 4 9 9 8
    grid:
    7 . . 2 . .
    . . . . . .
    . . . . . .
    6 . . 2 . .
    . 2 . . . .
    . . . 2 . .
    key-rows: 2 5
    answer: XILIIL, ILILXI
    solution:
    .  se sw .  .  .
    .  ns ne ew ew sw
    .  ne ew sw se nw
    se sw .  ns ne sw
    ns ne ew nw .  ns
    ne ew ew ew ew nw
  `,
});
