import { numbersOfRegions, regions } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { connected } from "../../../rules/connected.js";
import { regionLabels, regionNumbers } from "../../../rules/outlined-regions.js";
import { shaded } from "../../../rules/shading.js";
import { partialCounts } from "../partial-counts.js";
import { shadedInRegions } from "../region-counts.js";
import { noFourAlike } from "./fours.js";
import { aqreRecipe } from "./recipe.js";
import { sparseFirst } from "./sparse-first.js";
import { aqreTechniques } from "./techniques.js";

const oneGroup = connected(shaded, { mayBeEmpty: true, groupNoun: "shaded group" });

export const aqre = defineGenre({
  id: "aqre",
  name: "Aqre",
  task: "Shade some cells.",
  clues: [regionLabels, regionNumbers],
  answer: written(shade),
  rules: [oneGroup, shadedInRegions, noFourAlike],
  lemmas: [sparseFirst, partialCounts],
  techniques: aqreTechniques(oneGroup),
  keys: shadingKeys("shaded-runs"),
  readings: ["No cell need be shaded.", "A 2x2 block may be wholly shaded."],
  recipe: aqreRecipe,
  puzzlink: { names: ["aqre"], sections: [regions, numbersOfRegions] },
  example: `
    regions:
    1 1 1 2 2 2
    1 1 1 2 2 3
    4 4 4 3 3 3
    4 4 5 6 6 6
    7 8 5 6 6 9
    7 8 5 9 9 9
    grid:
    5 . . 0 . .
    . . . . . 1
    . . . . . .
    . . 0 5 . .
    1 2 . . . 1
    . . . . . .
    key-rows: 3 6
    answer: 12, 21
    solution:
    . # # . . .
    # # # . . .
    # . # # . .
    # # . # # #
    . # . # # .
    # # . . # .
  `,
});
