import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { givenNumbers } from "../../../rules/fillings.js";
import {
  boxesOf,
  differingIn,
  LATIN_NAMES,
  LATIN_TASK,
  latinGivens,
  latinKey,
  latinLines,
  latinNumbers,
  latinRegionLabels,
} from "../../../rules/latin-squares.js";
import { mustBeSquare } from "../../../rules/line-contents.js";
import { pairRule } from "../../../rules/number-pairs.js";
import { clashesAlready } from "../../../techniques/latin/clashing-neighbours.js";
import { black, blackDots, undotted, white, whiteDots } from "./dots.js";
import { puzzlink } from "./puzzlink.js";
import { kropkiRecipe } from "./recipe.js";
import { dotTechniques, kropkiTechniques } from "./techniques.js";

const regions = latinRegionLabels(() => undefined);

const inRegions = differingIn("region-contents", "So does every outlined region, if there are any.", (puzzle) =>
  puzzle.clues(regions).length > 0 ? boxesOf(puzzle) : [],
);

export const whiteDotRule = pairRule({
  id: "white-dots",
  text: "The numbers on either side of a white dot differ by 1.",
  pairing: white,
  techniques: dotTechniques(white),
});

export const blackDotRule = pairRule({
  id: "black-dots",
  text: "Of the numbers on either side of a black dot, one is twice the other.",
  pairing: black,
  techniques: dotTechniques(black),
});

export const allDotsGiven = pairRule({
  id: "all-dots-given",
  text: "Every dot that could be drawn is there. A 1 and a 2 have a dot of either colour.",
  pairing: undotted,
  techniques: [clashesAlready(undotted, "no dot to")],
});

export const kropki = defineGenre({
  id: "kropki",
  name: "Kropki",
  aliases: ["kropki sudoku"],
  task: LATIN_TASK,
  clues: [regions, givenNumbers, whiteDots, blackDots],
  answer: written(latinNumbers),
  rules: [latinGivens, latinLines.rule, inRegions.rule, whiteDotRule, blackDotRule, allDotsGiven],
  techniques: kropkiTechniques([latinLines, inRegions], [whiteDotRule, blackDotRule], allDotsGiven),
  asides: [asideOn(regions, ` ${inRegions.rule.text}`)],
  techniqueNames: LATIN_NAMES,
  keys: [latinKey],
  size: [7, 7],
  readings: ["All dots are given.", "With no regions there are no boxes, whatever the size."],
  validate: mustBeSquare,
  recipe: kropkiRecipe(allDotsGiven),
  puzzlink,
  example: `
    size: 5x5
    white: r1c1-r2c1 r1c4-r1c5 r1c5-r2c5 r2c1-r2c2 r2c3-r2c4 r3c1-r3c2 r3c3-r4c3 r4c1-r5c1 r4c3-r4c4 r4c5-r5c5 r5c1-r5c2
    black: r2c2-r2c3 r2c2-r3c2 r2c3-r3c3 r3c2-r3c3 r3c3-r3c4 r4c4-r4c5 r4c4-r5c4 r5c4-r5c5
    key-rows: 1 5
    answer: 25134, 43521
    solution:
    2 5 1 3 4
    1 2 4 5 3
    3 4 2 1 5
    5 1 3 4 2
    4 3 5 2 1
  `,
});
