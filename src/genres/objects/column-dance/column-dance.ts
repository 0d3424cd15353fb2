import { written, yesOrNo } from "../../../puzzle/answers.js";
import { columnLetter } from "../../../puzzle/cell-name.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { KeyStyle } from "../../../puzzle/key.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { type Group, rowsOf } from "../../../rules/line-contents.js";
import { not } from "../../../sat/literal.js";
import { columnLetters, strikeLook } from "./looks.js";
import { hiddenCover } from "./recipe.js";
import { danceTechniques } from "./techniques.js";

/** A key runs the columns' letters together, so each must be a single one. */
const MOST_COLUMNS = 26;

const circles = inCells(figures({ o: "circle" }));
const removed = yesOrNo("strike", "column", strikeLook, "removed", "kept");

function circlesInRows(puzzle: Puzzle): Group[] {
  return rowsOf(puzzle).map(({ cells, name }) => ({
    name,
    cells: cells.filter((cell) => puzzle.values(circles)[cell] !== undefined),
  }));
}

const keepsOne = defineRule({
  id: "one-per-row",
  text: "In the columns that are left, every row must have exactly one circle.",
  scopes: circlesInRows,
  techniques: danceTechniques(removed, circlesInRows),
  says: ({ name }) => `${name} keeps exactly one circle`,
  check(board, { name, cells }) {
    const kept = cells.filter((cell) => !board.marked(removed)[board.grid.x(cell)]).length;
    return kept === 1 ? undefined : `${name} keeps ${kept} circles`;
  },
  encode: (model, { cells }) => model.exactlyOne(cells.map((cell) => not(model.marked(removed)[model.grid.x(cell)]))),
});

const keptColumns: KeyStyle = {
  id: "kept-columns",
  instruction: "Enter the letters of the columns that are left, from left to right.",
  marks: "none",
  form: /^[A-Z]+$/,
  read: (board) =>
    board
      .marked(removed)
      .map((isRemoved, x) => (isRemoved ? "" : columnLetter(x)))
      .join(""),
};

export const columnDance = defineGenre({
  id: "column-dance",
  name: "Column Dance",
  task: "Strike out some whole columns.",
  clues: [circles],
  answer: { ...written(removed), shape: ({ grid }) => [grid.width, 1] },
  rules: [keepsOne],
  keys: [keptColumns],
  look: { aids: [columnLetters] },
  size: [16, 12],
  validate: ({ grid }) =>
    grid.width <= MOST_COLUMNS
      ? undefined
      : { field: circles.field, message: `there are ${grid.width} columns, but letters for only ${MOST_COLUMNS}` },
  recipe: {
    refuses: (order) =>
      sidesFrom(4, MOST_COLUMNS)(order) ??
      (order.grid.width > 2 * order.grid.height ? "there can be at most two columns for each row" : undefined),
    draft: (workshop) => hiddenCover(workshop, removed, "o"),
  },
  example: `
    grid:
    o . o o . . .
    o o . . . o o
    o . . . o o o
    . o o o . . o
    . . o . o o .
    answer: DF
    solution:
    # # # . # . #
  `,
});
