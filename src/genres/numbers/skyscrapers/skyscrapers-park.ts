import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { emptyCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { givenNumbers, keepsGivens, numberLayer, numbersKey, oneTo } from "../../../rules/fillings.js";
import { latinSquare } from "../../../rules/line-contents.js";
import { skylineRecipe } from "./recipe.js";
import { seesBuildings } from "./skyline.js";
import { skyscrapers, VIEW_TEXT } from "./skyscrapers.js";

const heights = numberLayer(({ grid }) => [NOTHING, ...oneTo(grid.width - 1)], "a park");
const lines = latinSquare(
  "height",
  heights,
  "Every row and every column holds each height once, and one empty cell, its park.",
  "each height once, and one park",
);

export const skyscrapersPark = defineGenre({
  ...skyscrapers,
  id: "skyscrapers-park",
  name: "Skyscrapers (Park)",
  aliases: ["skyscrapers with parks"],
  task: "Write heights of buildings in the cells, from 1 to N-1, where N is the number of rows.",
  clues: [...skyscrapers.clues, emptyCells],
  answer: written(heights),
  rules: [
    keepsGivens(heights, [givenNumbers, emptyCells], "Some heights may be given, and a cell with a cross stays empty."),
    lines,
    seesBuildings(heights, lines, `${VIEW_TEXT} A park is no building, and the view passes over it.`),
  ],
  asides: [asideOn(emptyCells, ", and a cell with a cross stays empty")],
  keys: [numbersKey("its heights in order, with X for the park", /^[\dX]+$/)],
  recipe: skylineRecipe(heights),
  example: `
    size: 4x4
    top: 2 . 3 2
    bottom: . . . 2
    left: 1 2 . 3
    right: 2 1 . 1
    key-rows: 1 4
    answer: X312, 123X
    solution:
    . 3 1 2
    2 1 . 3
    3 . 2 1
    1 2 3 .
  `,
});
