import { namedAid } from "../../../looks/names.js";
import { shade, written } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { outside } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { range } from "../../../puzzle/grid.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { number } from "../../../puzzle/kinds.js";
import { defineRule } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { sideTotals, totalsAgree } from "../../../rules/miscounts.js";
import { shaded } from "../../../rules/shading.js";
import { puzzlink } from "./puzzlink.js";
import { weightedShading } from "./recipe.js";
import { weightTechniques } from "./techniques.js";

const totals = outside(["top", "left"], number());

function worth(board: Board, line: readonly number[]): number {
  return line.reduce((total, cell, index) => total + (shaded.on(board)[cell] ? index + 1 : 0), 0);
}

const weighs = defineRule({
  id: "weighted-total",
  text:
    "Rows and columns are numbered from 1, as shown at the right and at the bottom. " +
    "A clue left of a row is the sum of the column numbers of that row's shaded cells, " +
    "and a clue above a column is the sum of the row numbers of that column's shaded cells.",
  techniques: weightTechniques,
  scopes: (puzzle) => puzzle.clues(totals),
  says: (clue) => `the shaded cells of ${lineBeside(clue)} are worth ${clue.value} together`,
  check(board, clue) {
    const sum = worth(board, clue.cells);
    return sum === clue.value
      ? undefined
      : `the shaded cells of ${lineBeside(clue)} are worth ${sum}, not ${clue.value}`;
  },
  encode: (model, { cells, value }) => model.sum(pick(shaded.lits(model), cells), range(cells.length, 1), value),
});

/** Times its line's number, a clue counts each shaded cell as its row times its column. */
const weightsAgree = totalsAgree((puzzle) =>
  sideTotals(puzzle, totals, ({ value, site }) => value * (site + 1)).map(({ name, parts }) => ({
    name: `${name}, each times its line's number,`,
    parts,
  })),
);

// Weights run one way, so the grid cannot be turned or mirrored.
const lineWeights = namedAid("line-weights", {
  labels: { sides: ["right", "bottom"], of: (line) => String(line + 1) },
  turns: ["transpose"],
});

export const kakurasu = defineGenre({
  id: "kakurasu",
  name: "Kakurasu",
  task: "Shade some cells.",
  clues: totals,
  answer: written(shade),
  rules: [weighs],
  lemmas: [weightsAgree],
  keys: shadingKeys("row-counts"),
  look: { aids: [lineWeights] },
  size: [8, 8],
  readings: [
    "A row's clue adds column numbers and a column's clue row numbers; the Swiss booklet swaps the two words.",
  ],
  recipe: weightedShading(totals, worth),
  puzzlink,
  example: `
    size: 5x5
    top: 9 9 10 7 1
    left: 9 7 3 7 6
    answer: 22133
    solution:
    . . . # #
    . . # # .
    . . # . .
    # # . # .
    # # # . .
  `,
});
