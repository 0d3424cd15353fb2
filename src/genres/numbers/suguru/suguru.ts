import { givenCells, hasHoles, holes, optional, regions } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { Board } from "../../../puzzle/board.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { defineRule } from "../../../puzzle/rule.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import {
  allChoices,
  givenNumbers,
  holding,
  keepsGivens,
  numberLayer,
  numbersKey,
  oneTo,
} from "../../../rules/fillings.js";
import { surplus } from "../../../rules/line-contents.js";
import { outlinedRegions, regionLabels, regionsOf } from "../../../rules/outlined-regions.js";
import { surroundings } from "../../../rules/touching.js";
import { not } from "../../../sat/literal.js";
import { unlikeNeighbours } from "../../../techniques/latin/unlike-neighbours.js";
import { countedRegions } from "./counted-regions.js";
import { suguruTechniques } from "./techniques.js";

const numbers = numberLayer((puzzle) =>
  oneTo(outlinedRegions(puzzle).reduce((largest, cells) => Math.max(largest, cells.length), 1)),
);

const fillsRegions = defineRule({
  id: "region-contents",
  text: "An outlined region of N cells holds each of the numbers from 1 to N once.",
  scopes: regionsOf,
  says: ({ name, cells }) => `${name} holds ${cells.length === 1 ? "a 1" : `each of 1 to ${cells.length} once`}`,
  check: (board, region) => surplus(board, numbers, region, (token) => (Number(token) <= region.cells.length ? 1 : 0)),
  encode(model, { cells }) {
    for (let index = numbers.tokens(model.puzzle).length - 1; index >= 0; index--) {
      const lits = holding(model, numbers, cells, index);
      if (index < cells.length) model.exactlyOne(lits);
      else for (const lit of lits) model.clause(not(lit));
    }
  },
});

const equalsApart = defineRule({
  id: "no-touching",
  text: "Two equal numbers never touch, not even at a corner.",
  techniques: [
    unlikeNeighbours(numbers, {
      id: "touches-already",
      name: "Touching numbers",
      text: "Once a number is written, strike it from the eight cells round it.",
      unlike: ({ grid }, cell) => grid.around(cell),
      why: () => "already in a cell that it touches",
      clash: "and touch",
    }),
  ],
  scopes: surroundings,
  says: ({ centre }, { grid }) => `${grid.name(centre)} differs from every cell that it touches`,
  check(board, { centre, around }) {
    const equal = around.filter((cell) => board.tokens(numbers)[cell] === board.tokens(numbers)[centre]);
    return equal.length === 0 ? undefined : { message: "equal numbers touch", cells: [centre, ...equal] };
  },
  encode(model, { centre, around }) {
    const choices = allChoices(model, numbers);
    choices[centre].forEach((lit, index) => {
      if (model.known(lit) >= 0) for (const cell of around) model.clause(not(lit), not(choices[cell][index]));
    });
  },
});

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(4, 30),
  draft(workshop) {
    const regions = countedRegions(workshop);
    if (regions === undefined) return undefined;
    const [labels, grown] = [0, 1].map(() => workshop.grid.cells.map(() => ""));
    for (const [region, cells] of regions.entries()) {
      for (const [index, cell] of cells.entries()) [labels[cell], grown[cell]] = [`${region + 1}`, `${index + 1}`];
    }
    const puzzle = workshop.puzzle({ [regionLabels.field]: labels });
    // Numbers in the order of growth would lie next to their predecessors more often than by chance.
    const solved = workshop.complete(puzzle) ?? new Board(puzzle, { [numbers.name]: grown });
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.25), 0.5);
    return reveal(solved, [givensOf(givenNumbers, numbers)], keeps);
  },
};

export const suguru = defineGenre({
  id: "suguru",
  name: "Suguru",
  aliases: ["tectonic", "capsules"],
  task: "Write a number in every cell.",
  clues: [regionLabels, givenNumbers],
  answer: written(numbers),
  rules: [keepsGivens(numbers, [givenNumbers], "Some may be given."), fillsRegions, equalsApart],
  techniques: suguruTechniques(numbers, [fillsRegions, equalsApart]),
  keys: [numbersKey("its numbers in order")],
  size: [8, 8],
  recipe,
  puzzlink: { names: ["suguru"], sections: [regions, givenCells, ...optional(hasHoles, holes)] },
  example: `
    regions:
    1 1 3 2 2
    1 3 3 2 2
    4 3 3 2 2
    4 4 3 5 5
    4 6 5 5 5
    grid:
    . . . . .
    . 5 2 5 4
    . . 4 . .
    . . . . 5
    . . 3 . 2
    key-rows: 1 4
    answer: 13161, 42615
    solution:
    1 3 1 6 1
    2 5 2 5 4
    1 3 4 3 2
    4 2 6 1 5
    3 1 3 4 2
  `,
});
