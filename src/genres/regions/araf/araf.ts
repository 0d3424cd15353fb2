import { numberCells } from "../../../codecs/sections.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { borderAnswer, regionRunsKey } from "../../../rules/division.js";
import { bounds } from "./pairs.js";
import { pairedRegions } from "./recipe.js";
import { areaBetween, areasAddUp, everyRegionPaired, numbersLeaveRoom } from "./rules.js";
import { pairTechniques } from "./techniques/index.js";

export const araf = defineGenre({
  id: "araf",
  name: "Araf",
  aliases: ["aidabeya"],
  task: "Divide the grid along its lines into regions of cells that are joined through shared edges.",
  clues: [bounds],
  answer: borderAnswer(),
  rules: [everyRegionPaired, areaBetween],
  lemmas: [areasAddUp, numbersLeaveRoom],
  techniques: pairTechniques,
  keys: [regionRunsKey()],
  look: { lines: "dashed" },
  size: [8, 8],
  recipe: pairedRegions,
  puzzlink: { names: ["araf"], sections: [numberCells] },
  example: `
    grid:
    . . . 4 2
    . . 5 8 .
    . 5 4 . 6
    2 4 2 . 3
    . . . . 5
    key-rows: 1 4
    answer: 23, 1211
    solution:
    . e  s  s  s
    s s  s  es .
    . es s  .  s
    e .  es es .
    e e  .  .  .
  `,
});
