import { written } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { boxLabels } from "../../../puzzle/boxes.js";
import { defineGenre, type Malformation } from "../../../puzzle/genre.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Order, Recipe } from "../../../puzzle/recipe.js";
import { givensOf, keptShare } from "../../../recipes/fillings.js";
import { regionChoice } from "../../../recipes/latin-grids.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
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
import { puzzlink } from "./puzzlink.js";
import { sudokuTechniques } from "./techniques.js";

const regions = latinRegionLabels(boxLabels);

export const sudokuBoxes = differingIn("region-contents", "Every outlined region holds each number once too.", boxesOf);

function lacksBoxes(puzzle: Puzzle): Malformation | undefined {
  if (puzzle.clues(regions).length > 0 || boxLabels(puzzle.grid)) return undefined;
  return { field: "size", message: `a side of ${puzzle.grid.width} cannot be cut into boxes, so it needs "regions"` };
}

const { blank, ...grids } = regionChoice("boxes", 16);

/** The share of the cells that are given. Givens say less on a larger grid, and more among irregular regions. */
function usualShare({ grid, level }: Order, { puzzle }: Board): number {
  const share = grid.width > 9 ? 0.45 : puzzle.clues(regions).length > 0 ? 0.2 : 0.3;
  return share + (level === "easy" ? 0.08 : 0);
}

const recipe: Recipe = {
  ...grids,
  symmetric: true,
  symmetricShare: 1,
  sparesAreIndependent: true,
  draft(workshop) {
    const solved = workshop.complete(blank(workshop));
    return (
      solved &&
      reveal(
        solved,
        [givensOf(givenNumbers, latinNumbers)],
        shareOfCells(workshop, keptShare(workshop, usualShare(workshop, solved)), 0.65),
      )
    );
  },
};

export const sudoku = defineGenre({
  id: "sudoku",
  name: "Sudoku",
  aliases: ["number place", "classic sudoku", "irregular sudoku", "jigsaw sudoku", "solo"],
  task: LATIN_TASK,
  clues: [regions, givenNumbers],
  answer: written(latinNumbers),
  rules: [latinGivens, latinLines.rule, sudokuBoxes.rule],
  techniques: sudokuTechniques([latinLines, sudokuBoxes]),
  techniqueNames: LATIN_NAMES,
  keys: [latinKey],
  size: [9, 9],
  readings: ["With no regions, the boxes are as near square as can be, and wider than tall."],
  validate: (puzzle) => mustBeSquare(puzzle) ?? lacksBoxes(puzzle),
  recipe,
  puzzlink,
  example: `
    grid:
    4 2 . 3 . 6
    . . 3 . . .
    . 6 . . 5 .
    . 5 . . 4 .
    . . . 2 . .
    2 . 1 . 6 5
    key-rows: 1 6
    answer: 425316, 231465
    solution:
    4 2 5 3 1 6
    6 1 3 5 2 4
    3 6 4 1 5 2
    1 5 2 6 4 3
    5 4 6 2 3 1
    2 3 1 4 6 5
  `,
});
