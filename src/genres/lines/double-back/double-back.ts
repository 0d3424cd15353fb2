import { hasHoles, holes, optional, regions } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { regionsAlongLoop } from "../../../recipes/loop-regions.js";
import { coloursBalance, fullLoop } from "../../../rules/full-loop.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { regionHoles, regionLabels } from "../../../rules/outlined-regions.js";
import { regionPasses } from "../../../rules/region-passes.js";
import { regionChessboard } from "../../../techniques/loop/regions/door-counts.js";
import { routeTechniques } from "../../../techniques/loop/regions/few-routes.js";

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
    ...routeTechniques(full.loop, [twice, full.passes, full.single], ({ cells }) => ({
      times: VISITS,
      length: cells.length,
    })),
    regionChessboard(full, VISITS, twice),
  ],
  lemmas: [...closedLoopLemmas(line), coloursBalance(regionHoles)],
  keys: [turnsKey],
  recipe: regionsAlongLoop({ times: VISITS, size: 4.2, cover: 0.95, pliancy: 0.7, missed: "blocked" }),
  look: { lines: "dashed" },
  readings: [
    "A visit begins where the loop crosses into the region, so a puzzle with only one region has no solution.",
  ],
  puzzlink: { names: ["doubleback"], sections: [regions, ...optional(hasHoles, holes)] },
  example: `
    regions:
    1 1 # 2 2 2
    1 1 1 2 # 3
    1 1 1 2 4 3
    1 5 5 5 4 3
    1 1 5 6 6 3
    7 7 7 6 6 6
    key-rows: 1 4
    answer: LLXLIL, ILLILL
    solution:
    se sw .  se ew sw
    ns ns se nw .  ns
    ns ne nw se ew nw
    ns se sw ns se sw
    ns ns ns ne nw ns
    ne nw ne ew ew nw
  `,
});
