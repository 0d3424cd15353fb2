import { hasHoles, holes, optional, regions } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { coloursBalance, fullLoop } from "../../../rules/full-loop.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { regionHoles, regionLabels } from "../../../rules/outlined-regions.js";
import { regionPasses } from "../../../rules/region-passes.js";
import { regionChessboard } from "../../../techniques/loop/regions/door-counts.js";
import { routeTechniques } from "../../../techniques/loop/regions/few-routes.js";
import { doubledRegions } from "./recipe.js";

const VISITS = 2;

const full = fullLoop(regionHoles);
const twice = regionPasses(
  VISITS,
  "It visits every outlined region exactly twice, going in and out again each time.",
  full,
);

export const doubleBack = defineGenre({
  id: "double-back",
  name: "Double Back",
  aliases: ["doubleback"],
  task: "Draw a closed loop.",
  clues: [regionLabels, regionHoles],
  answer: loopAnswer(),
  rules: [...full.rules, twice],
  techniques: [
    ...routeTechniques(full, [twice], ({ cells }) => ({
      times: VISITS,
      length: cells.length,
    })),
    regionChessboard(full, VISITS, twice),
  ],
  lemmas: [...closedLoopLemmas(line), coloursBalance(regionHoles)],
  keys: [turnsKey],
  recipe: doubledRegions(twice),
  look: { lines: "dashed" },
  readings: [
    "A visit begins where the loop crosses into the region, so a puzzle with only one region has no solution.",
  ],
  puzzlink: { names: ["doubleback"], sections: [regions, ...optional(hasHoles, holes)] },
  example: `
    regions:
    1 1 1 1 1 2
    1 1 1 3 1 2
    # 1 1 3 3 2
    4 4 4 3 5 5
    4 # 6 6 5 5
    4 7 7 7 7 5
    key-rows: 2 5
    answer: LILLIL, IXILLI
    solution:
    se ew ew ew ew sw
    ne ew sw se ew nw
    .  se nw ne ew sw
    se nw se ew sw ns
    ns .  ns se nw ns
    ne ew nw ne ew nw
  `,
});
