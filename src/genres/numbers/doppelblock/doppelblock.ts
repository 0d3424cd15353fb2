import { givenCells, hasGivens, lineCounts, optional } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { contents, LAST_DIGIT, shunningGivens } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { givensOf, lineClues, showsEveryTotal, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { givenNumbers, keepsGivens } from "../../../rules/fillings.js";
import { mustBeSquare } from "../../../rules/line-contents.js";
import { paddedLines } from "../../../rules/padded-lines.js";
import { givenShading, numberLines, numbers } from "./cells.js";
import { sandwichedSum, sumClues, sumsBetweenShading } from "./sandwich.js";

/** Beyond this side the sums seldom settle the grid. */
const LARGEST_WITHOUT_GIVENS = 7;

const TOO_SMALL = { field: "size", message: "the grid is 1x1, but a line needs room for two shaded cells" };

const lines = paddedLines(
  numberLines,
  "Every row and every column has exactly two shaded cells, and holds each number once.",
);

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(4, 10, { square: true }),
  draft(workshop) {
    const { grid, symmetry } = workshop;
    const solved = workshop.complete(workshop.puzzle());
    const needsGivens = grid.width > LARGEST_WITHOUT_GIVENS || symmetry !== "none";
    const givens = needsGivens ? [givensOf(givenNumbers, numbers)] : [];
    const sums = lineClues(
      sumClues,
      (board, cells) => sandwichedSum(board, cells) ?? NOTHING,
      showsEveryTotal(workshop),
    );
    return solved && reveal(solved, [...sums, ...givens]);
  },
};

export const doppelblock = defineGenre({
  id: "doppelblock",
  name: "Doppelblock",
  aliases: ["double block", "smashed sums"],
  task: "Shade some cells, and write in each of the others a number from 1 to N-2, where N is the number of rows.",
  clues: [givenNumbers, givenShading, ...sumClues],
  answer: written(numbers),
  rules: [
    keepsGivens(numbers, [givenNumbers, givenShading], "Some numbers or shaded cells may be given."),
    lines,
    sumsBetweenShading(lines),
  ],
  keys: [
    shunningGivens(
      contents(`its numbers in order, with X for each shaded cell. ${LAST_DIGIT}`, /^[\dX]+$/, { [MARKED]: "X" }),
    ),
  ],
  size: [6, 6],
  validate: (puzzle) => mustBeSquare(puzzle) ?? (puzzle.grid.width < 2 ? TOO_SMALL : undefined),
  recipe,
  puzzlink: { names: ["doppelblock"], sections: [lineCounts, ...optional(hasGivens, givenCells)] },
  example: `
    size: 5x5
    top: 0 4 3 0 6
    left: 1 0 3 0 5
    key-rows: 1 5
    answer: 32X1X, 1X32X
    solution:
    3 2 # 1 #
    # # 1 3 2
    # 1 2 # 3
    2 3 # # 1
    1 # 3 2 #
  `,
});
