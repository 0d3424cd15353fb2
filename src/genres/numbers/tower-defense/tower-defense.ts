import { written } from "../../../puzzle/answers.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { allChoices, givenNumbers, keepsGivens, numberLayer, numbersKey, oneTo } from "../../../rules/fillings.js";
import { latinSquare, mustBeSquare } from "../../../rules/line-contents.js";
import { FALSE, not } from "../../../sat/literal.js";
import { circledSquares } from "./recipe.js";
import { stepsBetween } from "./siege.js";
import { attackTechniques } from "./techniques.js";

const circles = inCells(figures({ o: "large-circle" }), { field: "circles" });
const numbers = numberLayer(({ grid }) => oneTo(grid.width));

/** The cells without a circle in a cell's row and column. */
function towersOf(puzzle: Puzzle, site: number): number[] {
  const { grid } = puzzle;
  const circled = puzzle.values(circles);
  return grid.rows[grid.y(site)].concat(grid.columns[grid.x(site)]).filter((cell) => circled[cell] === undefined);
}

const lines = latinSquare("number", numbers, "Every row and every column holds each number once.");

const attacked = defineRule({
  id: "attacks",
  text:
    "A number without a circle attacks the cells that lie exactly that many steps away in its row and column, " +
    "whatever stands between. A circled number attacks nothing, and must be attacked at least that many times.",
  techniques: attackTechniques(numbers, lines),
  scopes: (puzzle) =>
    puzzle.clues(circles).map(({ site }) => ({ cells: [site].concat(towersOf(puzzle, site)), layer: circles, site })),
  says: ({ site }, { grid }) => `the circle at ${grid.name(site)} is attacked at least as often as its number says`,
  check(board, { site, cells: [, ...towers] }) {
    const tokens = board.tokens(numbers);
    const attacks = towers.filter((cell) => Number(tokens[cell]) === stepsBetween(board.grid, site, cell)).length;
    if (attacks >= Number(tokens[site])) return undefined;
    return `the circled ${tokens[site]} at ${board.grid.name(site)} has too few attackers: ${attacks}`;
  },
  encode(model, { site, cells: [, ...towers] }) {
    const choices = allChoices(model, numbers);
    const terms = towers.map((cell) => choices[cell][stepsBetween(model.grid, site, cell) - 1]);
    // Each step by which the circled number stays below the highest counts like an attack.
    const highest = choices[site].length;
    for (let index = highest - 1, atLeast = FALSE; index > 0; index--) {
      atLeast = model.or(atLeast, choices[site][index]);
      terms.push(not(atLeast));
    }
    model.count(terms, highest, terms.length);
  },
});

export const towerDefense = defineGenre({
  id: "tower-defense",
  name: "Tower Defense",
  aliases: ["tower defence"],
  task: "Write in every cell a number from 1 to N, where N is the number of rows.",
  clues: [circles, givenNumbers],
  answer: written(numbers),
  rules: [keepsGivens(numbers, [givenNumbers], "Some may be given."), lines, attacked],
  keys: [numbersKey("its numbers in order")],
  size: [6, 6],
  readings: ["Nothing blocks an attack: it passes over other numbers and circles."],
  validate: mustBeSquare,
  recipe: circledSquares(numbers, circles, attacked),
  example: `
    circles:
    o . . . .
    . o . . o
    . . . o .
    . . . . o
    o . . . .
    grid:
    . . . . 5
    . . . 5 .
    . . . . .
    3 . . . 2
    1 3 . . .
    key-rows: 1 5
    answer: 24135, 13524
    solution:
    2 4 1 3 5
    4 1 2 5 3
    5 2 3 4 1
    3 5 4 1 2
    1 3 5 2 4
  `,
});
