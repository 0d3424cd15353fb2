import type { Board } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule, type Scope } from "../../../puzzle/rule.js";
import { holding } from "../../../rules/fillings.js";
import { surroundings } from "../../../rules/touching.js";
import { type Lit, not } from "../../../sat/literal.js";
import { lastNumber, numbers } from "./cells.js";

/** One number of the path, wherever it stands. */
interface NumberScope extends Scope {
  readonly number: number;
}

function numberScopes(count: number): NumberScope[] {
  return range(count, 1).map((number) => ({ cells: [], number }));
}

function cellsHolding(board: Board, number: number): readonly number[] {
  const byToken = board.once(cellsHolding, () => grouped(board.grid.cells, (cell) => board.tokens(numbers)[cell]));
  return byToken.get(String(number)) ?? [];
}

/** For each cell, that it holds the number. */
function placesOf(model: Model, number: number): Lit[] {
  const { puzzle, grid } = model;
  return holding(model, numbers, grid.cells, numbers.tokens(puzzle).length - 1 - lastNumber(puzzle) + number);
}

export const eachNumberOnce = defineRule({
  id: "each-number-once",
  text: "Each number is used exactly once.",
  scopes: (puzzle) => numberScopes(lastNumber(puzzle)),
  says: ({ number }) => `${number} stands in exactly one cell`,
  check(board, { number }) {
    const cells = cellsHolding(board, number);
    if (cells.length === 0) return `no cell holds ${number}`;
    return cells.length > 1 ? { message: `${number} is used more than once`, cells } : undefined;
  },
  encode: (model, { number }) => model.exactlyOne(placesOf(model, number)),
});

/** Wherever one of `from` holds, so does one of `to` in a cell that touches it. Cells that are ruled out cost nothing. */
function postTouching(model: Model, from: readonly Lit[], to: readonly Lit[]): void {
  for (const { centre, around } of surroundings(model.puzzle)) {
    if (model.known(from[centre]) < 0) continue;
    const clause = [not(from[centre])];
    for (const cell of around) clause.push(to[cell]);
    model.atLeastOne(clause);
  }
}

export const consecutiveTouch = defineRule({
  id: "consecutive-touch",
  text: "Consecutive numbers stand in cells that share an edge or a corner.",
  scopes: (puzzle) => numberScopes(lastNumber(puzzle) - 1),
  says: ({ number }) => `${number} and ${number + 1} touch`,
  check(board, { number }) {
    const [own, next] = [cellsHolding(board, number), cellsHolding(board, number + 1)];
    const strays = (cells: readonly number[], others: readonly number[]): boolean =>
      cells.some((cell) => !board.grid.around(cell).some((other) => others.includes(other)));
    if (!strays(own, next) && !strays(next, own)) return undefined;
    return { message: `${number} does not touch ${number + 1}`, cells: [...own, ...next] };
  },
  encode(model, { number }) {
    const [own, next] = [placesOf(model, number), placesOf(model, number + 1)];
    postTouching(model, next, own);
    postTouching(model, own, next);
  },
});
