import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { SumGroup } from "../../../rules/distinct-sums.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { houseSums } from "../../../rules/house-sums.js";
import {
  LATIN_NAMES,
  LATIN_TASK,
  latinGivens,
  latinKey,
  latinLines,
  latinNumbers,
} from "../../../rules/latin-squares.js";
import { mustBeSquare } from "../../../rules/line-contents.js";
import { houseSumTechniques } from "../../../techniques/sums/house-sums.js";
import { cageName, makesTotals } from "./arithmetic.js";
import { recipe } from "./recipe.js";
import { tomtomTechniques } from "./techniques.js";
import { cages, totals } from "./totals.js";

function summedCages(puzzle: Puzzle): Required<SumGroup>[] {
  return puzzle
    .clues(totals)
    .filter(({ value, cells }) => value.operation === "+" || cells.length === 1)
    .map((clue) => ({ ...clue, name: cageName(clue, puzzle), total: clue.value.result }));
}

export const tomtom = defineGenre({
  id: "tomtom",
  name: "TomTom",
  aliases: ["kenken", "calcudoku", "keen", "mathdoku", "kendoku"],
  task: LATIN_TASK,
  clues: [cages, totals, givenNumbers],
  answer: written(latinNumbers),
  rules: [latinGivens, latinLines.rule, makesTotals],
  lemmas: [
    houseSums({ regions: () => [], cages: summedCages, techniques: houseSumTechniques(latinNumbers, [latinLines]) }),
  ],
  techniques: tomtomTechniques([latinLines]),
  techniqueNames: LATIN_NAMES,
  keys: [latinKey],
  size: [6, 6],
  readings: [
    "A cage of any size may be subtracted or divided, and a division must leave no remainder.",
    "A cage of one cell holds its total, whatever the operation.",
  ],
  validate: mustBeSquare,
  recipe,
  example: `
    size: 5x5
    cages:
    1 1  2  2  2
    1 3  3  4  5
    6 6  7  4  5
    8 6  7  4  9
    8 10 10 10 9
    totals:
    100* .   6* .  .
    .    12* .  8* 5/
    6+   .   3- .  .
    1-   .   .  .  7+
    .    10+ .  .  .
    key-rows: 1 5
    answer: 45132, 21453
    solution:
    4 5 1 3 2
    5 4 3 2 1
    1 3 2 4 5
    3 2 5 1 4
    2 1 4 5 3
  `,
});
