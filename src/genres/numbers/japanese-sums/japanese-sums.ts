import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { emptyCells, forWholePuzzle, outside } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { digitSpan, listOf, NOTHING, numberOrHidden } from "../../../puzzle/kinds.js";
import { showsEveryTotal } from "../../../recipes/fillings.js";
import { givenNumbers, keepsGivens, numberLayer, numbersKey } from "../../../rules/fillings.js";
import { allDifferent, linesOf } from "../../../rules/line-contents.js";
import { sidesAgree } from "../../../rules/miscounts.js";
import { listsGroupSums } from "./group-sums.js";
import { puzzlink } from "./puzzlink.js";
import { groupSumsRecipe } from "./recipe.js";

const digitList = forWholePuzzle("digits", digitSpan, { required: true, many: true });
export const sums = outside(["top", "left"], listOf(numberOrHidden(), { kind: "line-list" }, "sums such as 7,?,12"));

export const digits = numberLayer((puzzle) => {
  const listed = new Set(puzzle.clues(digitList).flatMap(({ value }) => value));
  return [NOTHING, ...[...listed].sort((a, b) => a - b).map(String)];
});

const noRepeats = allDifferent("digit", {
  id: "no-repeats",
  text: "No digit comes twice in a row or column.",
  layer: digits,
  groups: linesOf,
  partial: true,
});

export const japaneseSums = defineGenre({
  id: "japanese-sums",
  name: "Japanese Sums",
  task: "Write digits from the list in some cells, and leave the others empty.",
  clues: [givenNumbers, emptyCells, digitList, ...sums],
  answer: written(digits),
  rules: [
    keepsGivens(digits, [givenNumbers, emptyCells], "Some digits may be given, and a cell with a cross stays empty."),
    noRepeats,
    listsGroupSums(
      digits,
      sums,
      "Empty cells split the digits of a row or column into groups of one digit or more. " +
        "The clue outside a line lists what each of its groups adds up to, from left to right or from top to bottom. " +
        "A question mark stands for one group with any sum, and a lone 0 for a line with no digit. " +
        "A line without a clue may hold any groups.",
      noRepeats,
    ),
  ],
  lemmas: [sidesAgree(sums)],
  asides: [asideOn(emptyCells, ", and a cell with a cross stays empty")],
  keys: [numbersKey("its digits in order, with X for each empty cell", /^[\dX]+$/)],
  size: [7, 7],
  readings: ["A clue of 0 means that its line is empty, and ? stands for exactly one group."],
  recipe: groupSumsRecipe(digits, sums, showsEveryTotal),
  puzzlink,
  example: `
    size: 5x5
    digits: 1-4
    top: 6,4 3,2 10 1,9 10
    left: 2,4 8,2 3,7 9 6,4
    key-rows: 2 5
    answer: 134X2, 42X31
    solution:
    2 . 3 1 .
    1 3 4 . 2
    3 . 1 2 4
    . . 2 4 3
    4 2 . 3 1
  `,
});
