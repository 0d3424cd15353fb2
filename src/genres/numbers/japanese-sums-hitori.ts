import { defineGenre } from "../../puzzle/genre.js";
import { groupSumsRecipe } from "../../recipes/group-sums.js";
import { differsFrom } from "../../recipes/reveal.js";
import { cellsWith, otherCells } from "../../rules/cell-set.js";
import { connected } from "../../rules/connected.js";
import { noneAdjacent } from "../../rules/shading.js";
import { digits, japaneseSums, sums } from "./japanese-sums.js";

const filled = cellsWith(digits, "cells with digits");

export const japaneseSumsHitori = defineGenre({
  ...japaneseSums,
  id: "japanese-sums-hitori",
  name: "Japanese Sums (Hitori)",
  rules: [
    ...japaneseSums.rules,
    noneAdjacent(otherCells(filled, "empty cells")),
    connected(filled, { mayBeEmpty: true }),
  ],
  recipe: { ...groupSumsRecipe(digits, sums, () => false), accepts: differsFrom(japaneseSums) },
  example: `
    size: 5x5
    digits: 1 2 4 7
    top: . . . . 12,2
    left: 10,4 9,5 . 5,2 4,?
    key-rows: 5
    key-columns: 1
    answer: 4X172, 72X14
    solution:
    7 1 2 . 4
    2 7 . 4 1
    . 2 4 1 7
    1 4 . 2 .
    4 . 1 7 2
  `,
});
