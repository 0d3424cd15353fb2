import { border } from "../../puzzle/answers.js";
import { boldEdges } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { contents } from "../../puzzle/key-styles.js";
import { anyRegions, numberedRegions } from "../../recipes/polyominoes.js";
import { areaAnswer, areaClues, areaRules, givenAreas } from "../../rules/areas.js";
import { boldBorders, noLooseBorder } from "../../rules/regions.js";

export const fillomino = defineGenre({
  id: "fillomino",
  name: "Fillomino",
  aliases: ["filling", "polyominous"],
  task: "Divide the grid along its lines into regions of cells that are joined through shared edges.",
  clues: [areaClues, boldEdges],
  answer: areaAnswer,
  rules: [givenAreas, ...areaRules, boldBorders(border)],
  lemmas: [noLooseBorder(border)],
  keys: [contents("the area of each cell's region. Of a two-digit number, enter only the last digit.", /^\d+$/)],
  look: { lines: "dashed" },
  recipe: numberedRegions(anyRegions, 0.42),
  example: `
    grid:
    . . 4 1
    . 1 . .
    . . 4 1
    . . 7 .
    key-rows: 2
    key-columns: 3
    answer: 7144, 4447
    solution:
    2 2 4 1
    7 1 4 4
    7 7 4 1
    7 7 7 7
    
  `,
});
