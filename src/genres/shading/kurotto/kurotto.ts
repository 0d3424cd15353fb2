import { numberCells } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { HIDDEN, numberOrHidden } from "../../../puzzle/kinds.js";
import { cluesGive } from "../../../rules/givens.js";
import { kurottoRecipe } from "./recipe.js";
import { areasBeside } from "./rule.js";

const circles = inCells(numberOrHidden({ kind: "number", on: "white-circle" }));

const EMPTY_CIRCLES = " An empty circle may have any shaded cells beside it.";

export const kurotto = defineGenre({
  id: "kurotto",
  name: "Kurotto",
  task: "Shade some cells. Those that are joined through shared edges form a group.",
  clues: [circles],
  answer: written(shade),
  rules: [
    cluesGive(shade, [circles], "Cells with circles stay unshaded."),
    areasBeside(
      circles,
      `A number tells how many cells there are in all the groups that touch its cell along an edge.${EMPTY_CIRCLES}`,
    ),
  ],
  asides: [asideOn(circles, EMPTY_CIRCLES, { token: HIDDEN })],
  keys: shadingKeys("shaded-runs"),
  readings: [
    "A group counts once for a number, even if it touches that cell on several sides.",
    "A group need not touch any circle.",
  ],
  recipe: kurottoRecipe(circles),
  puzzlink: { names: ["kurotto"], sections: [numberCells] },
  example: `
    grid:
    1 . 4 . 3 .
    . . . 5 . .
    . . . 2 . 3
    1 . 2 . . .
    . . 4 . . .
    . 3 . 3 . 0
    key-rows: 2 5
    answer: 12, 12
    solution:
    . # . # . .
    . . # . # #
    # . # . . .
    . . . . . #
    . # . # # .
    # . # . . .
  `,
});
