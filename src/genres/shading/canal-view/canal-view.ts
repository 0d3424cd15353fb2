import { numberCells } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { numberOrHidden } from "../../../puzzle/kinds.js";
import { connected } from "../../../rules/connected.js";
import { cluesGive } from "../../../rules/givens.js";
import { noBlock, shaded } from "../../../rules/shading.js";
import { countsRunsBeside } from "../../../rules/sight.js";
import { canalRecipe } from "./recipe.js";
import { canalTechniques } from "./techniques.js";

const numbers = inCells(numberOrHidden());

const oneCanal = connected(shaded, { groupNoun: "canal" });
const noPool = noBlock(shaded);
const sees = countsRunsBeside(
  shaded,
  numbers,
  "A number tells how many shaded cells it sees along its row and column, looking in each direction as far as the " +
    "first unshaded cell. A ? stands for any number.",
);

export const canalView = defineGenre({
  id: "canal-view",
  name: "Canal View",
  aliases: ["canal"],
  task: "Shade some cells to make a canal.",
  clues: [numbers],
  answer: written(shade),
  rules: [cluesGive(shade, [numbers], "Cells with clues stay unshaded."), oneCanal, noPool, sees],
  techniques: canalTechniques(sees, oneCanal, noPool),
  keys: shadingKeys("shaded-runs"),
  readings: ["The canal has at least one cell."],
  recipe: canalRecipe(numbers),
  puzzlink: { names: ["canal"], sections: [numberCells] },
  example: `
    grid:
    1 . . . .  .
    4 . 5 . .  .
    . . . . 10 .
    . 5 . . .  .
    . . . 8 .  4
    . . . . .  3
    key-rows: 2 5
    answer: 13, 31
    solution:
    . # . . # .
    . # . # # #
    # # # # . #
    # . . # # #
    # # # . # .
    . . # # # .
  `,
});
