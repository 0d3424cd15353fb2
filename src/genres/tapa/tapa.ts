import { shade, written } from "../../puzzle/answers.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { shadingKeys } from "../../puzzle/key-styles.js";
import { connected } from "../../rules/connected.js";
import { cluesGive } from "../../rules/givens.js";
import { ringClues, ringList } from "../../rules/ring-clues.js";
import { noBlock, shaded } from "../../rules/shading.js";

export const tapaClues = inCells(ringList("?"));

export const wall = [connected(shaded), noBlock(shaded)];

export const TAPA_CLUE_TEXT =
  "A clue lists, in any order, the lengths of the runs of shaded cells among the up to eight cells round it; " +
  "between two runs lies at least one unshaded cell. A ? stands for one run of any length but 0.";

export const tapa = defineGenre({
  id: "tapa",
  name: "Tapa",
  task: "Shade some cells to make a wall.",
  clues: [tapaClues],
  answer: written(shade),
  rules: [
    cluesGive(shade, [tapaClues], "Cells with clues stay unshaded."),
    ...wall,
    ringClues(shaded, tapaClues, TAPA_CLUE_TEXT),
  ],
  keys: shadingKeys("shaded-runs"),
  look: { aids: ["ring-examples"] },
  readings: ["A wall has at least one cell.", "A lone ? is never 0, though puzz.link lets it be."],
  example: `
    grid:
    . .   . . 2
    5 .   7 . .
    . .   . . .
    . 1,5 . . 3
    . .   . 2 .
    key-rows: 2 5
    key-columns: 2
    answer: 11, 2, 31
    solution:
    # # # # .
    . # . # .
    # # . # #
    # . # # .
    # # . . .
  `,
});
