import { givenCells, hasHoles, holes, optional, regions } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { type Grid, range } from "../../../puzzle/grid.js";
import { shunningGivens } from "../../../puzzle/key-styles.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { type CountedStyle, solvedCountedRegions } from "../../../recipes/counted-regions.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { regionsCountUp, upToLargestRegion } from "../../../rules/counting-up.js";
import { givenNumbers, keepsGivens, numberLayer, numbersKey } from "../../../rules/fillings.js";
import { regionLabels } from "../../../rules/outlined-regions.js";
import { rippleOf } from "./reach.js";
import { equalsKeepDistance } from "./ripples.js";
import { rippleTechniques } from "./techniques.js";

/** With small regions alone there is too little room for the 1s and 2s, and a large grid is seldom completed. */
function regionLimits({ size }: Grid): Pick<CountedStyle, "largest" | "mostSingles"> {
  return size <= 100 ? { largest: 6, mostSingles: 0.06 } : { largest: size <= 200 ? 7 : 8, mostSingles: 0.1 };
}

const numbers = numberLayer(upToLargestRegion);
const [fillsRegions, keepsDistance] = [regionsCountUp(numbers), equalsKeepDistance(numbers)];

const recipe: Recipe = {
  symmetric: true,
  symmetricShare: 0.7,
  sparesAreIndependent: true,
  refuses: sidesFrom(4, 24),
  draft(workshop) {
    const { grid } = workshop;
    const limits = regionLimits(grid);
    const ripples = grid.cells.map((cell) => range(limits.largest + 1).map((number) => rippleOf(grid, cell, number)));
    const solved = solvedCountedRegions(workshop, numbers, {
      ...limits,
      rivals: (cell, number) => ripples[cell][number],
    });
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.08), 0.35);
    // Small numbers have short ripples, and a 1 often fills a region by itself.
    const rank = (token: string): number => Number(token === "1");
    return solved && reveal(solved, [{ ...givensOf(givenNumbers, numbers), rank }], keeps);
  },
};

export const rippleEffect = defineGenre({
  id: "ripple-effect",
  name: "Ripple Effect",
  aliases: ["ripple", "hakyuu", "hakyuu kouka", "seismic"],
  task: "Write a number in every cell.",
  clues: [regionLabels, givenNumbers],
  answer: written(numbers),
  rules: [keepsGivens(numbers, [givenNumbers], "Some may be given."), fillsRegions, keepsDistance],
  techniques: rippleTechniques(numbers, [fillsRegions, keepsDistance]),
  keys: [shunningGivens(numbersKey("its numbers in order"))],
  size: [8, 8],
  recipe,
  puzzlink: { names: ["ripple", "hakyukoka"], sections: [regions, givenCells, ...optional(hasHoles, holes)] },
  example: `
    regions:
    2 2 1 1 1
    2 2 2 1 1
    3 2 4 4 4
    5 5 5 4 4
    6 6 6 7 4
    grid:
    5 3 . 4 2
    . . . . .
    . . 1 . .
    . . . 5 .
    . . . . 2
    key-rows: 1 4
    answer: 53142, 31254
    solution:
    5 3 1 4 2
    2 1 6 3 5
    1 4 1 6 3
    3 1 2 5 4
    1 2 3 1 2
  `,
});
