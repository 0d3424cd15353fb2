import { regions } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { regionLabels, regionsOf } from "../../../rules/outlined-regions.js";
import { countInEach } from "../../../rules/quotas.js";
import { shaded } from "../../../rules/shading.js";
import { inDominoes } from "./dominoes.js";
import { norinoriRecipe } from "./recipe.js";
import { regionTechniques } from "./techniques.js";

const twoInEach = countInEach("shaded cell", {
  id: "two-in-region",
  text: "Every outlined region holds two shaded cells.",
  counted: shaded,
  groups: regionsOf,
  amount: 2,
});

export const norinori = defineGenre({
  id: "norinori",
  name: "Norinori",
  aliases: ["nori nori"],
  task: "Shade some cells.",
  clues: [regionLabels],
  answer: written(shade),
  rules: [twoInEach, inDominoes],
  techniques: regionTechniques(twoInEach),
  keys: shadingKeys("shaded-runs"),
  recipe: norinoriRecipe,
  puzzlink: { names: ["norinori"], sections: [regions] },
  example: `
    regions:
    1 2 3 3 3 3
    1 2 2 4 4 3
    1 5 4 4 4 4
    1 5 6 6 7 7
    1 5 6 7 7 7
    1 8 8 8 7 7
    key-rows: 3 6
    answer: 21, 12
    solution:
    # # . . # #
    . . # # . .
    # # . . . #
    . . # # . #
    . # . . . .
    . # . # # .
  `,
});
