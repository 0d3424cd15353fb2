import { numberCells } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { HIDDEN, numberOrHidden } from "../../../puzzle/kinds.js";
import { shadedApart, unshadedConnected } from "../../../rules/apart.js";
import { cluesGive } from "../../../rules/givens.js";
import { unshaded } from "../../../rules/shading.js";
import { countsInSight } from "../../../rules/sight.js";
import { kurodokoRecipe } from "./recipe.js";
import { kurodokoTechniques } from "./techniques.js";

const circles = inCells(numberOrHidden({ kind: "number", on: "white-circle" }));

const EMPTY_CIRCLES = " An empty circle may see any number of cells.";

const sees = countsInSight(
  unshaded,
  circles,
  "A number tells how many unshaded cells can be seen from it along its row and column, its own cell included; " +
    `shaded cells block the view.${EMPTY_CIRCLES}`,
);

export const kurodoko = defineGenre({
  id: "kurodoko",
  name: "Kurodoko",
  aliases: ["kuromasu", "where-is-black-cells"],
  task: "Shade some cells.",
  clues: [circles],
  answer: written(shade),
  rules: [cluesGive(shade, [circles], "Cells with circles stay unshaded."), shadedApart, unshadedConnected, sees],
  asides: [asideOn(circles, EMPTY_CIRCLES, { token: HIDDEN })],
  techniques: kurodokoTechniques(sees),
  keys: shadingKeys("row-counts"),
  readings: ["No cell need be shaded, and at least one is unshaded."],
  recipe: kurodokoRecipe(circles),
  puzzlink: { names: ["kurodoko"], sections: [numberCells] },
  example: `
    grid:
    . . 3 . 6 .
    3 . . . 9 .
    . . . . . .
    . . . . . .
    . 8 . . . 6
    . 8 . 9 . .
    answer: 312011
    solution:
    # . . # . #
    . # . . . .
    . . # . . #
    . . . . . .
    # . . . . .
    . . . . . #
  `,
});
