import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { emptyCells } from "../../../puzzle/clue-layer.js";
import { defineGenre, type Malformation } from "../../../puzzle/genre.js";
import { contents, shunningGivens } from "../../../puzzle/key-styles.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { keepsGivens } from "../../../rules/fillings.js";
import { mustBeSquare } from "../../../rules/line-contents.js";
import { paddedLines } from "../../../rules/padded-lines.js";
import { endClues, namesFirstLetter, nearItsClue } from "./first-seen.js";
import { givenLetters, letterLines, letterList, letters, listedLetters } from "./letters.js";
import { puzzlink } from "./puzzlink.js";
import { recipe } from "./recipe.js";

const lines = paddedLines(letterLines, "Every row and every column holds each letter exactly once.");

function repeatedLetter(puzzle: Puzzle): Malformation | undefined {
  const repeated = listedLetters(puzzle).find((letter, at, all) => all.indexOf(letter) < at);
  return repeated === undefined ? undefined : { field: letterList.field, message: `${repeated} is listed twice` };
}

export const easyAsAbc = defineGenre({
  id: "easy-as-abc",
  name: "Easy as ABC",
  aliases: ["abc end view", "end view", "letter salad", "buchstabensalat"],
  task: "Write the letters that are shown under the grid in some cells, and leave the others empty.",
  clues: [givenLetters, emptyCells, letterList, ...endClues],
  answer: written(letters),
  rules: [
    keepsGivens(letters, [givenLetters, emptyCells], "Some letters may be given, and a cell with a cross stays empty."),
    lines,
    namesFirstLetter(lines),
  ],
  lemmas: [nearItsClue],
  asides: [asideOn(emptyCells, ", and a cell with a cross stays empty")],
  keys: [shunningGivens(contents("its letters in order, with X for each empty cell.", /^\p{L}+$/u))],
  size: [6, 6],
  readings: ["The grid is square. X marks an empty cell, so it cannot be one of the letters."],
  validate: (puzzle) => mustBeSquare(puzzle) ?? repeatedLetter(puzzle),
  recipe,
  puzzlink,
  example: `
    size: 5x5
    letters: A B C
    top: . . . A C
    bottom: A . C B A
    left: B A C . .
    right: C B B C .
    key-rows: 1 5
    answer: BXXAC, XCXBA
    solution:
    B . . A C
    . . A C B
    C A B . .
    A B C . .
    . C . B A
  `,
});
