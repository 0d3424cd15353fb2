import { givenBorders, numberCells } from "../../../codecs/sections.js";
import { border } from "../../../puzzle/answers.js";
import { boldEdges } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { numbersKey } from "../../../rules/fillings.js";
import { boldBorders, noLooseBorder } from "../../../rules/regions.js";
import { areaAnswer, areaClues, areaRules, givenAreas } from "./areas.js";
import { anyRegions, numberedRegions } from "./recipe.js";
import { areaTechniques } from "./techniques/index.js";

export const fillomino = defineGenre({
  id: "fillomino",
  name: "Fillomino",
  aliases: ["filling", "polyominous"],
  task: "Divide the grid along its lines into regions of cells that are joined through shared edges.",
  clues: [areaClues, boldEdges],
  answer: areaAnswer,
  rules: [givenAreas, ...areaRules, boldBorders(border)],
  lemmas: [noLooseBorder(border)],
  techniques: areaTechniques,
  keys: [numbersKey("the area of each cell's region")],
  look: { lines: "dashed" },
  recipe: numberedRegions(anyRegions, 0.42),
  puzzlink: { names: ["fillomino"], sections: [numberCells, ...givenBorders] },
  example: `
    grid:
    5 1 . . .
    . 3 . 4 .
    . 1 2 . 1
    . 5 3 . 3
    . . 1 . .
    key-rows: 1 3
    answer: 51344, 51221
    solution:
    5 1 3 4 4
    5 3 3 4 4
    5 1 2 2 1
    5 5 3 3 3
    2 2 1 2 2
  `,
});
