import { line } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { ORTHOGONAL } from "../../../puzzle/grid.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { arrowNumber } from "../../../puzzle/kinds.js";
import { followingFrom } from "../../../rules/lemma-grounds.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { tallies } from "../../../rules/tallies.js";
import { BLACK_WORDS, black, blackCells, loopAmongBlackCells } from "./black-cells.js";
import { puzzlink } from "./puzzlink.js";
import { blackCellsAndLoop } from "./recipe.js";
import { blackCellTechniques } from "./techniques.js";

const arrows = inCells(arrowNumber);
const arrowCounts = tallies("black cell", (clue, puzzle) => `${puzzle.nameOf(clue)} points at`, {
  id: "arrow-count",
  text: "A number counts the black cells in the direction of its arrow, all the way to the border and past other clues; a ? stands for any number.",
  clues: arrows,
  counted: blackCells,
  among: ({ site, value }, { grid }) => grid.ray(site, value.direction),
  number: ({ count }) => count,
});
const shared = loopAmongBlackCells([arrows, blockedCells]);

export const yajilin = defineGenre({
  id: "yajilin",
  name: "Yajilin",
  aliases: ["yajirin", "arrow ring"],
  task: "Blacken some cells and draw a closed loop.",
  clues: [arrows, blockedCells],
  answer: loopAnswer(black),
  rules: [...shared.rules, arrowCounts],
  techniques: blackCellTechniques(shared, arrowCounts),
  lemmas: followingFrom(shared.rules, closedLoopLemmas(line)),
  asides: [asideOn(blockedCells, " and blocked cells")],
  keys: [...shadingKeys("row-counts", BLACK_WORDS), turnsKey],
  recipe: blackCellsAndLoop(black, (grid, cell) =>
    ORTHOGONAL.map((suffix) => ({ cells: grid.ray(cell, suffix), suffix })),
  ),
  puzzlink,
  example: `
    grid:
    0s . .  . .  .
    .  . .  . 1w .
    .  . .  . 0w .
    2e . 0n . .  .
    .  . .  . .  .
    .  . .  . .  .
    answer: 110201
    solution:
    .  #  se ew ew sw
    se ew nw #  .  ns
    ne ew ew sw .  ns
    .  #  .  ns #  ns
    se ew ew nw se nw
    ne ew ew ew nw #
  `,
});
