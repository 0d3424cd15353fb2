import { numberCells, regions } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shunningGivens } from "../../../puzzle/key-styles.js";
import { connected } from "../../../rules/connected.js";
import { givenNumbers, keepsGivens, numbersKey } from "../../../rules/fillings.js";
import { regionLabels } from "../../../rules/outlined-regions.js";
import { noBlock } from "../../../rules/shading.js";
import { filled, numbers } from "./cells.js";
import { recipe } from "./recipe.js";
import { countsItsRegion, differsAcrossBorders } from "./rules.js";
import { wallTechniques } from "./techniques/wall.js";

const wall = { connected: connected(filled), noBlock: noBlock(filled) };

export const nanro = defineGenre({
  id: "nanro",
  name: "Nanro",
  aliases: ["number road"],
  task: "Write numbers in some cells, and leave the others empty.",
  clues: [regionLabels, givenNumbers],
  answer: written(numbers),
  rules: [
    keepsGivens(numbers, [givenNumbers], "Some numbers may be given."),
    countsItsRegion,
    differsAcrossBorders,
    wall.connected,
    wall.noBlock,
  ],
  techniques: wallTechniques({ counts: countsItsRegion, borders: differsAcrossBorders, ...wall }),
  keys: [shunningGivens(numbersKey("its numbers in order, with X for each empty cell", /^[\dX]+$/))],
  size: [8, 8],
  readings: ["A given number stands in its own cell, which is part of the wall."],
  recipe,
  puzzlink: { names: ["nanro"], sections: [regions, numberCells] },
  example: `
    regions:
    5 5 5 1 1
    4 5 5 1 1
    4 4 2 1 1
    4 2 2 3 3
    4 3 3 3 3
    grid:
    . 3 3 . .
    4 . 3 4 .
    . 4 2 . .
    4 . . . .
    . . . 5 .
    key-rows: 1 4
    answer: X33X4, 4X2X5
    solution:
    . 3 3 . 4
    4 . 3 4 4
    4 4 2 . 4
    4 . 2 . 5
    . 5 5 5 5
  `,
});
