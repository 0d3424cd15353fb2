import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { bank, circles, cover } from "./clues.js";
import { puzzlink } from "./puzzlink.js";
import { recipe } from "./recipe.js";
import { bankFits, cellsOfBank, everyShape, givenCircles, restConnected } from "./rules.js";
import { wouldWallIn } from "./walling-in.js";

export const statuePark = defineGenre({
  id: "statue-park",
  name: "Statue Park",
  aliases: ["statuepark"],
  task: "Shade cells to place the shapes that are shown under the grid.",
  clues: [circles, bank],
  answer: written(cover),
  rules: [givenCircles, everyShape, restConnected],
  lemmas: [bankFits, cellsOfBank],
  techniques: [wouldWallIn],
  keys: shadingKeys("shaded-runs"),
  readings: ["Equal shapes are not told apart.", "One shape may cover the whole grid, and leave no cell unshaded."],
  recipe,
  puzzlink,
  example: `
    shapes: tetrominoes
    grid:
    b . . . . . .
    . . . . . . .
    . b w . . w .
    b . . b b . .
    . . . . . . .
    . . . . b b b
    b . b . . . b
    key-rows: 3 7
    answer: 21, 31
    solution:
    # # # # . . .
    . . . . . . .
    # # . . # . .
    # # . # # . .
    . . . # . . .
    . # . . # # #
    # # # . . . #
  `,
});
