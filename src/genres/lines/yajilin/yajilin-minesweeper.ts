import { smallNumbers } from "../../../codecs/packings.js";
import { cells } from "../../../codecs/sections.js";
import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { numberOrHidden } from "../../../puzzle/kinds.js";
import { turnsKey } from "../../../rules/loop.js";
import { tallies } from "../../../rules/tallies.js";
import { BLACK_WORDS, black, blackCells, loopAmongBlackCells } from "./black-cells.js";
import { blackCellsAndLoop } from "./recipe.js";
import { blackCellTechniques } from "./techniques.js";
import { yajilin } from "./yajilin.js";

const numbers = inCells(numberOrHidden({ kind: "number", backdrop: "gray" }));
const ringCounts = tallies("black cell", (clue, puzzle) => `${puzzle.nameOf(clue)} touches`, {
  id: "ring-count",
  text: "A number counts the black cells among the up to eight that touch it at an edge or a corner; a ? stands for any number.",
  clues: numbers,
  counted: blackCells,
  among: ({ site }, { grid }) => grid.around(site),
});
const shared = loopAmongBlackCells([numbers, blockedCells]);

export const yajilinMinesweeper = defineGenre({
  ...yajilin,
  id: "yajilin-minesweeper",
  name: "Yajilin (Minesweeper)",
  aliases: [],
  clues: [numbers, blockedCells],
  rules: [...shared.rules, ringCounts],
  techniques: blackCellTechniques(shared, ringCounts),
  keys: [...shadingKeys("first-shaded", BLACK_WORDS), turnsKey],
  recipe: blackCellsAndLoop(black, (grid, cell) => [{ cells: grid.around(cell), suffix: "" }]),
  puzzlink: {
    names: ["koburin"],
    sections: [cells(smallNumbers)],
    option: { flag: "m", name: "minesweeper" },
    lookFlags: "b",
    hiddenBlocks: true,
  },
  example: `
    grid:
    . . . . . .
    . . 0 . . .
    0 . . . . 0
    . . . . . 0
    . . . 2 . .
    . . . . . .
    answer: 000431
    solution:
    se ew ew ew ew sw
    ne sw .  se ew nw
    .  ne sw ne sw .
    se ew nw #  ns .
    ne sw #  .  ne sw
    #  ne ew ew ew nw
  `,
});
