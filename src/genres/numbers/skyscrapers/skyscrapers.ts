import { givenCells, hasGivens, optional, sides } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { SIDES } from "../../../puzzle/grid.js";
import { givenNumbers, keepsGivens, numberLayer, numbersKey, oneTo } from "../../../rules/fillings.js";
import { latinSquare, mustBeSquare } from "../../../rules/line-contents.js";
import { skylineExamples } from "./looks.js";
import { skylineRecipe } from "./recipe.js";
import { seesBuildings, viewClues } from "./skyline.js";

const heights = numberLayer(({ grid }) => oneTo(grid.width));
const lines = latinSquare("height", heights, "Every row and every column holds each height once.");

export const VIEW_TEXT =
  "A number outside the grid counts the buildings that can be seen from there along its row or column; " +
  "a building hides all lower ones behind it.";

export const skyscrapers = defineGenre({
  id: "skyscrapers",
  name: "Skyscrapers",
  aliases: ["towers", "skyscraper"],
  task: "Write in every cell the height of a building, from 1 to N, where N is the number of rows.",
  clues: [givenNumbers, ...viewClues],
  answer: written(heights),
  rules: [
    keepsGivens(heights, [givenNumbers], "Some heights may be given."),
    lines,
    seesBuildings(heights, lines, VIEW_TEXT),
  ],
  keys: [numbersKey("its heights in order")],
  look: { aids: [skylineExamples] },
  size: [6, 6],
  validate: mustBeSquare,
  recipe: skylineRecipe(heights),
  puzzlink: {
    names: ["skyscrapers", "skyscraper", "building"],
    sections: [sides(SIDES), ...optional(hasGivens, givenCells)],
  },
  example: `
    size: 4x4
    top: . 2 1 2
    bottom: . 3 2 2
    left: 2 . 3 .
    right: . . 1 3
    key-rows: 1 4
    answer: 2143, 4231
    solution:
    2 1 4 3
    3 4 1 2
    1 3 2 4
    4 2 3 1
  `,
});
