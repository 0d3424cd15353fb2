import { defineGenre } from "../../../puzzle/genre.js";
import type { Order } from "../../../puzzle/recipe.js";
import { differsFrom } from "../../../recipes/reveal.js";
import { cellsWith, otherCells } from "../../../rules/cell-set.js";
import { connected } from "../../../rules/connected.js";
import { noneAdjacent } from "../../../rules/shading.js";
import { digits, japaneseSums, sums } from "./japanese-sums.js";
import { digitsOrdered, groupSumsRecipe } from "./recipe.js";
import { layoutTechniques } from "./techniques/index.js";

const filled = cellsWith(digits, "cells with digits");

const gapsApart = noneAdjacent(otherCells(filled, "empty cells"));

const base = groupSumsRecipe(digits, sums, () => false);

/** Empty cells that neither touch nor cut the digits apart take up less than a third of a grid. */
function tooFewDigits(order: Order): string | undefined {
  const longest = Math.floor(digitsOrdered(order).size * 1.4);
  const fits = Math.max(order.grid.width, order.grid.height) <= longest;
  return fits ? undefined : `with these digits no side can be longer than ${longest}`;
}

export const japaneseSumsHitori = defineGenre({
  ...japaneseSums,
  id: "japanese-sums-hitori",
  name: "Japanese Sums (Hitori)",
  rules: [...japaneseSums.rules, gapsApart, connected(filled, { mayBeEmpty: true })],
  techniques: layoutTechniques({
    layer: digits,
    needs: [...japaneseSums.rules, gapsApart],
    singleGaps: true,
    scopes: (puzzle) => puzzle.clues(sums),
  }),
  recipe: {
    ...base,
    refuses: (order) => base.refuses?.(order) ?? tooFewDigits(order),
    accepts: differsFrom(japaneseSums),
  },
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
