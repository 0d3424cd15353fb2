import { numberCells } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { numberOrHidden } from "../../../puzzle/kinds.js";
import { connected } from "../../../rules/connected.js";
import { cluesGive } from "../../../rules/givens.js";
import { noBlock, shaded, unshaded } from "../../../rules/shading.js";
import { islands } from "./islands.js";
import { islandsRecipe } from "./recipe.js";

export const areas = inCells(numberOrHidden());

export const nurikabe = defineGenre({
  id: "nurikabe",
  name: "Nurikabe",
  task: "Shade some cells to make a sea with islands in it.",
  clues: [areas],
  answer: written(shade),
  rules: [
    cluesGive(shade, [areas], "Cells with numbers stay unshaded; a ? stands for any number."),
    ...islands(unshaded, areas),
    connected(shaded, { mayBeEmpty: true }),
    noBlock(shaded),
  ],
  keys: shadingKeys("shaded-runs"),
  readings: ["No cell need be shaded."],
  recipe: islandsRecipe({ layer: areas, area: 3.6 }),
  puzzlink: { names: ["nurikabe"], sections: [numberCells] },
  example: `
    grid:
    3 . . . 1
    . . ? . .
    . . . . 1
    . . . . .
    . 1 . . 1
    key-rows: 3
    key-columns: 4
    answer: 11, 5
    solution:
    . # # # .
    . # . # #
    . # . # .
    # # . # #
    # . # # .
  `,
});
