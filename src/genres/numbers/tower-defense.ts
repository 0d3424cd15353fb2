import { written } from "../../puzzle/answers.js";
import { Board } from "../../puzzle/board.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { ORTHOGONAL } from "../../puzzle/grid.js";
import { contents } from "../../puzzle/key-styles.js";
import { figures, NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Recipe } from "../../puzzle/recipe.js";
import { defineRule } from "../../puzzle/rule.js";
import { orbits } from "../../puzzle/symmetry.js";
import { givensOf, keptShare, sidesFrom } from "../../recipes/fillings.js";
import { needsRule } from "../../recipes/judging.js";
import { reveal, shareOfCells } from "../../recipes/reveal.js";
import { allChoices, givenNumbers, keepsGivens, numberLayer, oneTo } from "../../rules/fillings.js";
import { evenLines, mustBeSquare } from "../../rules/line-contents.js";
import { FALSE, not } from "../../sat/literal.js";

const circles = inCells(figures({ o: "large-circle" }), { field: "circles" });
const numbers = numberLayer(({ grid }) => oneTo(grid.width));

const attacked = defineRule({
  id: "attacks",
  text:
    "A number without a circle attacks the cells that lie exactly that many steps away in its row and column, " +
    "whatever stands between. A circled number attacks nothing, and must be attacked at least that many times.",
  scopes: (puzzle) =>
    puzzle.clues(circles).map(({ site }) => {
      const towers = ORTHOGONAL.flatMap((direction) =>
        puzzle.grid.ray(site, direction).map((cell, index) => ({ cell, distance: index + 1 })),
      ).filter(({ cell }) => puzzle.values(circles)[cell] === undefined);
      return { cells: [site, ...towers.map(({ cell }) => cell)], layer: circles, site, towers };
    }),
  says: ({ site }, { grid }) => `the circle at ${grid.name(site)} is attacked at least as often as its number says`,
  check(board, { site, towers }) {
    const tokens = board.tokens(numbers);
    const attacks = towers.filter(({ cell, distance }) => Number(tokens[cell]) === distance).length;
    if (attacks >= Number(tokens[site])) return undefined;
    return `the circled ${tokens[site]} at ${board.grid.name(site)} has too few attackers: ${attacks}`;
  },
  encode(model, { site, towers }) {
    const choices = allChoices(model, numbers);
    const terms = towers.map(({ cell, distance }) => choices[cell][distance - 1]);
    // Each step by which the circled number stays below the highest counts like an attack.
    const highest = choices[site].length;
    for (let index = highest - 1, atLeast = FALSE; index > 0; index--) {
      atLeast = model.or(atLeast, choices[site][index]);
      terms.push(not(atLeast));
    }
    model.count(terms, highest, terms.length);
  },
});

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(4, 10, { square: true }),
  draft(workshop) {
    const { grid, random, symmetry } = workshop;
    const circling = (cells: readonly number[]): Puzzle =>
      workshop.puzzle({ circles: grid.cells.map((cell) => (cells.includes(cell) ? "o" : NOTHING)) });
    const layout = random.shuffled(orbits(grid, symmetry));
    // High numbers in circles say most, but only a few can be had. More circles go wherever they then fit.
    let circled = layout.splice(0, Math.ceil((0.7 * layout.length) / grid.width)).flat();
    const wanted = grid.cells.map((cell) => (circled.includes(cell) ? String(random.between(3, 4)) : ""));
    const marks = workshop.complete(circling(circled), { [numbers.name]: wanted })?.marks;
    if (marks === undefined) return undefined;
    for (const cells of layout) {
      const board = new Board(circling([...circled, ...cells]), marks);
      workshop.spend(grid.size);
      if (attacked.scopes(board.puzzle).every((scope) => !attacked.check(board, scope)))
        circled = [...circled, ...cells];
    }
    if (circled.length < grid.width) return undefined;
    return reveal(
      new Board(circling(circled), marks),
      [givensOf(givenNumbers, numbers)],
      shareOfCells(workshop, keptShare(workshop, 0.28), 0.45),
    );
  },
  accepts: (solved, workshop) => needsRule(attacked, solved, workshop),
};

export const towerDefense = defineGenre({
  id: "tower-defense",
  name: "Tower Defense",
  aliases: ["tower defence"],
  task: "Write in every cell a number from 1 to N, where N is the number of rows.",
  clues: [circles, givenNumbers],
  answer: written(numbers),
  rules: [
    keepsGivens(numbers, [givenNumbers], "Some may be given."),
    evenLines(numbers, "Every row and every column holds each number once.", () => "each number once"),
    attacked,
  ],
  keys: [contents("its numbers in order. Of a two-digit number, enter only the last digit.", /^\d+$/)],
  size: [6, 6],
  readings: ["Nothing blocks an attack: it passes over other numbers and circles."],
  validate: mustBeSquare,
  recipe,
  example: `
    circles:
    o . . . .
    . . . . .
    . . . o .
    o . . . .
    . . . o o
    grid:
    2 . . . .
    . . . . .
    . . . 1 .
    . 4 . . .
    . . . . .
    key-rows: 5
    key-columns: 1
    answer: 43521, 25314
    solution:
    2 1 3 4 5
    5 2 1 3 4
    3 5 4 1 2
    1 4 2 5 3
    4 3 5 2 1
  `,
});
