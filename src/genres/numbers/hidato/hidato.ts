import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { contents, shunningGivens } from "../../../puzzle/key-styles.js";
import { keepsGivens } from "../../../rules/fillings.js";
import { givens, numbers } from "./cells.js";
import { numbersFormPath } from "./path.js";
import { recipe } from "./recipe.js";

export const hidato = defineGenre({
  id: "hidato",
  name: "Hidato",
  aliases: ["hidoku", "number snake"],
  task: "Write in every white cell a number from 1 to N, where N is the number of white cells.",
  clues: [givens, blockedCells],
  answer: written(numbers),
  rules: [
    keepsGivens(numbers, [givens, blockedCells], "Some numbers are given, and black cells stay empty."),
    numbersFormPath,
  ],
  asides: [asideOn(blockedCells, ", and black cells stay empty")],

  keys: [
    shunningGivens(contents("the last digit of each of its numbers in order, with X for a black cell.", /^[\dX]+$/)),
  ],
  size: [8, 8],
  readings: [
    "The first and the last number need not be given. Where they are, they are printed in a ring.",
    "The path from number to number may cross itself at a corner.",
  ],
  recipe,
  example: `
    grid:
    . . .  .  16
    9 . .  .  .
    . 1 14 25 .
    . 6 .  .  20
    5 . .  .  .
    key-rows: 1 3
    answer: 01276, 71459
    solution:
    10 11 12 17 16
    9  8  13 15 18
    7  1  14 25 19
    4  6  2  24 20
    5  3  23 22 21
  `,
});
