import { dense } from "../../../codecs/body.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells, hasGivens, optional } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { coloursBalance, fullLoop } from "../../../rules/full-loop.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { blocksRoundLoop } from "./recipe.js";

const full = fullLoop(blockedCells);

export const simpleLoop = defineGenre({
  id: "simple-loop",
  name: "Simple Loop",
  aliases: ["simpleloop", "pure loop", "rundreise"],
  task: "Draw a closed loop.",
  clues: [blockedCells],
  answer: loopAnswer(),
  rules: full.rules,
  lemmas: [...closedLoopLemmas(line), coloursBalance(blockedCells)],
  keys: [turnsKey],
  recipe: blocksRoundLoop,
  puzzlink: { names: ["simpleloop"], sections: optional(hasGivens, cells(dense([NOTHING, BLOCKED], 5))) },
  example: `
    grid:
    . . # . . .
    . . . . # .
    . . . . . .
    . # . . . .
    . . . # . .
    # . . # . .
    key-rows: 1 5
    answer: LLXLIL, LLIXII
    solution:
    se sw .  se ew sw
    ns ns se nw .  ns
    ns ne nw se sw ns
    ns .  se nw ns ns
    ne sw ns .  ns ns
    .  ne nw .  ne nw
  `,
});
