import { givenCells, hasHoles, holes, optional, regions } from "../../../codecs/sections.js";
import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { defineRule } from "../../../puzzle/rule.js";
import { solvedCountedRegions } from "../../../recipes/counted-regions.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { regionsCountUp, upToLargestRegion } from "../../../rules/counting-up.js";
import { allChoices, givenNumbers, keepsGivens, numberLayer, numbersKey } from "../../../rules/fillings.js";
import { regionLabels } from "../../../rules/outlined-regions.js";
import { surroundings } from "../../../rules/touching.js";
import { not } from "../../../sat/literal.js";
import { unlikeNeighbours } from "../../../techniques/latin/unlike-neighbours.js";
import { suguruTechniques } from "./techniques.js";

const numbers = numberLayer(upToLargestRegion);
const fillsRegions = regionsCountUp(numbers);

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
    const around = workshop.grid.cells.map((cell) => workshop.grid.around(cell));
    const style = { largest: 6, mostSingles: 0.03, rivals: (cell: number) => around[cell] };
    const solved = solvedCountedRegions(workshop, numbers, style);
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.25), 0.5);
    return solved && reveal(solved, [givensOf(givenNumbers, numbers)], keeps);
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
