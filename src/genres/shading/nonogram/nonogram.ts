import { shade, written } from "../../../puzzle/answers.js";
import { outside } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys, symbols } from "../../../puzzle/key-styles.js";
import { sidesAgree } from "../../../rules/miscounts.js";
import { shaded } from "../../../rules/shading.js";
import { orderedList, orderedRuns } from "./ordered-runs.js";
import { puzzlink } from "./puzzlink.js";
import { nonogramRecipe } from "./recipe.js";

const runs = outside(["top", "left"], orderedList);

const UNCLUED = " A line with no numbers may hold anything.";

export const nonogram = defineGenre({
  id: "nonogram",
  name: "Nonogram",
  aliases: ["nonograms", "paint by numbers", "picross", "griddlers", "hanjie", "pattern"],
  task: "Shade some cells to make a picture.",
  clues: runs,
  answer: written(shade),
  rules: [
    orderedRuns(
      shaded,
      runs,
      "The numbers beside a row or above a column are the lengths of all its runs of shaded cells, in order; between " +
        `two runs lies at least one unshaded cell. A 0 stands for a line with no run. A ? stands for one run of any length.${UNCLUED}`,
    ),
  ],
  asides: [
    { words: UNCLUED, isNeeded: (puzzle) => puzzle.clues(runs).length < puzzle.grid.width + puzzle.grid.height },
  ],
  lemmas: [sidesAgree(runs)],
  keys: shadingKeys(symbols("X for each shaded cell and O for each unshaded one.", "X")),
  look: { heavierEvery: 5 },
  size: [15, 15],
  readings: ["A line with no numbers is free, not empty: an empty line has a 0."],
  recipe: nonogramRecipe(runs),
  puzzlink,
  example: `
    size: 7x7
    top: 1,1 2,2 3,2 7 2 2,2 1,1
    left: 1 2 3,1 4,2 1 7 5
    key-rows: 3 7
    answer: OXXXOXO, OXXXXXO
    solution:
    . . . # . . .
    . . # # . . .
    . # # # . # .
    # # # # . # #
    . . . # . . .
    # # # # # # #
    . # # # # # .
  `,
});
