import { dense } from "../../../codecs/body.js";
import { cells, lineCounts } from "../../../codecs/sections.js";
import { shade, written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { MARKED } from "../../../puzzle/board.js";
import { emptyCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys, symbols } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { cellsOfSite } from "../../../puzzle/place.js";
import type { Draft, Workshop } from "../../../puzzle/recipe.js";
import { boardOf, isEvenlySpread } from "../../../recipes/growth.js";
import { needsSides } from "../../../recipes/judging.js";
import { type Revelation, reveal } from "../../../recipes/reveal.js";
import { countOn } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { sidesAgree } from "../../../rules/miscounts.js";
import { crossingCounts } from "./crossing-counts.js";
import { noLoop, noThirdEnd, notFinishedYet } from "./ends.js";
import { fewFillings, tooFewToPass, waysThrough } from "./line-shapes.js";
import { body, END, lineCount, noTouch, oneSnake, oneWide, parts, totals } from "./rules.js";
import { windingPath } from "./winding-path.js";

/** On a larger grid the numbers alone make no puzzle that a person can solve. */
const LARGE = 150;

function draft(workshop: Workshop): Draft | undefined {
  const { grid, random, level } = workshop;
  const path = windingPath(workshop, Math.round(grid.size * (0.38 + 0.06 * random.next()) + 1));
  if (path === undefined) return undefined;
  const solved = boardOf(
    workshop,
    grid.cells.map((cell) => path.includes(cell)),
  );
  const ends: Revelation = {
    layer: parts,
    token: (_, cell) => (cell === path[0] || cell === path.at(-1) ? END : undefined),
    always: true,
  };
  const numbers = totals.map(
    (layer): Revelation => ({
      layer,
      token: (_, site) => String(countOn(solved, body, cellsOfSite(grid, layer, site))),
      always: level !== "hard" && level !== "expert",
    }),
  );
  // The Grand Prix gives no part of the snake but its ends. A cross says most where the snake passes by.
  const isBeside = (cell: number): boolean => grid.neighbours[cell].some((other) => body.on(solved)[other]);
  const crosses: Revelation = {
    layer: emptyCells,
    token: (_, cell) => (body.on(solved)[cell] || !isBeside(cell) ? undefined : "x"),
    rank: () => 1,
  };
  const lines = numbers[0].always ? 0 : grid.width + grid.height;
  const isLarge = grid.size > LARGE;
  const most = grid.size * (isLarge || level === "easy" || level === "medium" ? 0.12 : 0.07);
  return reveal(solved, [ends, ...numbers, crosses], [0.9 * lines + (isLarge ? grid.size / 25 : 0), lines + most]);
}

export const snake = defineGenre({
  id: "snake",
  name: "Snake (Ends)",
  task: "Shade some cells to make a snake: a path, one cell wide, that steps from cell to cell through shared edges.",
  clues: [parts, emptyCells, ...totals],
  answer: written(shade),
  rules: [
    cluesGive(
      shade,
      [parts, emptyCells],
      "A circle marks an end of the snake. A square marks a part of it that is not an end. A cross marks a cell that it avoids.",
      ({ layer }) => (layer === parts ? MARKED : NOTHING),
    ),
    lineCount,
    oneWide,
    noTouch,
    oneSnake,
  ],
  lemmas: [sidesAgree(totals)],
  techniques: [noThirdEnd, noLoop, notFinishedYet, tooFewToPass, waysThrough, crossingCounts, fewFillings],
  asides: [
    asideOn(parts, " A square marks a part of it that is not an end.", { token: "+" }),
    asideOn(emptyCells, " A cross marks a cell that it avoids."),
  ],
  keys: shadingKeys(symbols("O for each cell of the snake and X for each other cell.", "O")),
  readings: ["A snake has at least two cells."],
  recipe: {
    draft,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    accepts: (solved) => isEvenlySpread(solved.grid, body.on(solved), 5),
  },
  puzzlink: { names: ["snake"], sections: [cells(dense([NOTHING, "+", "o"], 3)), lineCounts] },
  example: `
    top: 2 1 4 2 3 3
    left: 1 1 . . . 6
    grid:
    . . o . . .
    . . . . . .
    . . . . . .
    . . . . . .
    o . . . . .
    . . . . . .
    key-rows: 1 5
    answer: XXOXXX, OXXXXO
    solution:
    . . # . . .
    . . # . . .
    . . # # # .
    . . . . # #
    # . . . . #
    # # # # # #
  `,
});
