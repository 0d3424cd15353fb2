import { numberCells } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { cluesGive } from "../../../rules/givens.js";
import { followingFrom } from "../../../rules/lemma-grounds.js";
import { cornersToSpare, scarceSea } from "./lemmas.js";
import { islandsRecipe } from "./recipe.js";
import { areas, islandRules, noPool, oneSea } from "./rules.js";
import { islandTechniques } from "./techniques/index.js";

const rules = [
  cluesGive(shade, [areas], "Cells with numbers stay unshaded; a ? stands for any number."),
  ...islandRules,
  oneSea,
  noPool,
];

export const nurikabe = defineGenre({
  id: "nurikabe",
  name: "Nurikabe",
  task: "Shade some cells to make a sea with islands in it.",
  clues: [areas],
  answer: written(shade),
  rules,
  lemmas: followingFrom(rules, [cornersToSpare, scarceSea]),
  techniques: islandTechniques,
  keys: shadingKeys("shaded-runs"),
  readings: ["No cell need be shaded."],
  recipe: islandsRecipe({ layer: areas, area: 3.6 }),
  puzzlink: { names: ["nurikabe"], sections: [numberCells] },
  example: `
    grid:
    3 . . . 1
    . . 3 . .
    . . . . 1
    . . . . .
    . 1 . . 1
    key-rows: 3
    key-columns: 4
    answer: 11, 5
    solution:
    . # # # .
    . # . # #
    . # . # .
    # # . # #
    # . # # .
  `,
});
