import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { shadedApart, unshadedConnected } from "../../../rules/apart.js";
import { eitherTwin, twinsOfNeighbours, twinsWouldCut } from "./chains.js";
import { hitoriLink } from "./puzzlink.js";
import { hitoriRecipe } from "./recipe.js";
import { adjacentTwins, betweenTwins, parallelTwins, unshadedTwin } from "./techniques.js";
import { noRepeats, numbers } from "./twins.js";

export const hitori = defineGenre({
  id: "hitori",
  name: "Hitori",
  aliases: ["singles"],
  task: "Shade some cells.",
  clues: [numbers],
  answer: written(shade),
  rules: [noRepeats, shadedApart, unshadedConnected],
  techniques: [unshadedTwin, betweenTwins, adjacentTwins, twinsWouldCut, eitherTwin, parallelTwins, twinsOfNeighbours],
  keys: shadingKeys("row-counts"),
  size: [8, 8],
  readings: [
    "Any cell may be shaded, also one whose number does not repeat, or that has no number.",
    "At least one cell is unshaded.",
  ],
  recipe: hitoriRecipe,
  puzzlink: hitoriLink,
  example: `
    grid:
    2 2 1 5 3
    2 1 5 3 2
    4 4 1 3 2
    4 3 2 1 5
    1 4 3 1 4
    answer: 21202
    solution:
    # . # . .
    . . . . #
    # . . # .
    . . . . .
    . # . # .
  `,
});
