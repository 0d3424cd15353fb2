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
    digits: 1-4
    top: . 1,7 . 2,7 .
    left: 7,3 . . . 3,6
    key-rows: 1 4
    answer: 214X3, 14X32
    solution:
    2 1 4 . 3
    4 . 3 2 1
    . 3 1 . 4
    1 4 . 3 2
    3 . 2 4 .
  `,
});
