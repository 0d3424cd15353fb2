import { renamed } from "../../../codecs/body.js";
import { smallNumbers } from "../../../codecs/packings.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import { cluesGive } from "../../../rules/givens.js";
import { blackCells, light } from "./clues.js";
import { recipe } from "./recipe.js";
import { everyCellLit, lightCount, lightsApart } from "./rules.js";
import { lightTechniques } from "./techniques.js";

export const akari = defineGenre({
  id: "akari",
  name: "Akari",
  aliases: ["light up", "lightup", "bijutsukan"],
  task: "Place lights in some cells, at most one in each.",
  clues: blackCells,
  answer: written(light),
  rules: [cluesGive(light, blackCells, "Black cells hold no light."), everyCellLit, lightsApart, lightCount],
  techniques: lightTechniques(),
  keys: shadingKeys("row-counts", { marked: "lights", unmarked: "cells without a light" }),
  recipe,
  puzzlink: {
    names: ["akari", "lightup", "bijutsukan"],
    sections: [cells(renamed(smallNumbers, { [HIDDEN]: BLOCKED }))],
  },
  example: `
    grid:
    . . . . . .
    . . # . 1 2
    1 . . . . .
    . . . . . #
    # 1 . 3 . .
    . . . . . .
    answer: 121121
    solution:
    . . . . . #
    . # . # . .
    . . . . . #
    # . . . . .
    . . # . # .
    . . . # . .
  `,
});
