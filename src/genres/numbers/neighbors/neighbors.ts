import { written } from "../../../puzzle/answers.js";
import { Board } from "../../../puzzle/board.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { contents } from "../../../puzzle/key-styles.js";
import { figures, NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle } from "../../../puzzle/puzzle.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { defineRule } from "../../../puzzle/rule.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { allChoices, givenNumbers, holding, keepsGivens, numberLayer, oneTo } from "../../../rules/fillings.js";
import { evenLines } from "../../../rules/line-contents.js";
import { not } from "../../../sat/literal.js";
import { justEnoughPlaces, shareComplete } from "../../../techniques/latin/shares.js";
import { lineTechniques } from "./lines.js";
import { type Colouring, grayCorner, grayDiffers, noPartner, onlyPartner, tiedCells } from "./partners.js";

const grays = inCells(figures({ "#": "gray" }), { field: "gray" });
const digits = numberLayer(() => oneTo(3));
const colouring: Colouring = { digits, isGray: (puzzle, cell) => puzzle.values(grays)[cell] !== undefined };

const balanced = evenLines(
  digits,
  "Every row and every column holds the three digits equally often.",
  () => "1, 2 and 3 equally often",
  [shareComplete(digits, true), justEnoughPlaces(digits)],
);

function hasEqualNeighbour(board: Board, cell: number): boolean {
  return board.grid.neighbours[cell].some((other) => board.tokens(digits)[other] === board.tokens(digits)[cell]);
}

const company = defineRule({
  id: "equal-neighbour",
  text:
    "A white cell must hold the same digit as at least one of the cells that share an edge with it. " +
    "A gray cell must differ from all of them.",
  techniques: [grayDiffers, onlyPartner, noPartner, tiedCells, grayCorner].map((make) => make(colouring)),
  scopes: (puzzle) =>
    puzzle.grid.neighbours.map((beside, cell) => ({
      cells: [cell, ...beside],
      cell,
      beside,
      isGray: colouring.isGray(puzzle, cell),
    })),
  says: ({ cell, isGray }, { grid }) =>
    isGray
      ? `the gray ${grid.name(cell)} has no equal neighbour`
      : `the white ${grid.name(cell)} needs an equal neighbour`,
  check(board, { cell, isGray }) {
    if (hasEqualNeighbour(board, cell) !== isGray) return undefined;
    return `the ${isGray ? "gray" : "white"} ${board.grid.name(cell)} has ${isGray ? "an" : "no"} equal neighbour`;
  },
  encode(model, { cell, beside, isGray }) {
    allChoices(model, digits)[cell].forEach((own, index) => {
      const equals = holding(model, digits, beside, index);
      if (isGray) for (const equal of equals) model.clause(not(own), not(equal));
      else model.atLeastOne([not(own), ...equals]);
    });
  },
});

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(6, 15, { step: 3 }),
  draft(workshop) {
    const { genre, grid } = workshop;
    const filled = workshop.complete(new Puzzle({ ...genre, rules: [balanced], lemmas: [] }, grid));
    if (filled === undefined) return undefined;
    const gray = grid.cells.map((cell) => (hasEqualNeighbour(filled, cell) ? NOTHING : "#"));
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.22), 0.45);
    return reveal(new Board(workshop.puzzle({ gray }), filled.marks), [givensOf(givenNumbers, digits)], keeps);
  },
};

export const neighbors = defineGenre({
  id: "neighbors",
  name: "Neighbors",
  aliases: ["neighbours"],
  task: "Write a 1, a 2 or a 3 in every cell.",
  clues: [grays, givenNumbers],
  answer: written(digits),
  rules: [keepsGivens(digits, [givenNumbers], "Some digits may be given."), balanced, company],
  techniques: lineTechniques(colouring, [balanced, company]),
  keys: [contents("its digits in order.", /^[123]+$/)],
  size: [9, 9],
  recipe,
  example: `
    gray:
    # . . # . .
    # # # # . .
    . . # # . .
    # . # # . .
    # # # # . .
    # . . # . .
    grid:
    . 3 . . . .
    3 . . . . .
    . . . . . .
    3 . . . 3 .
    2 . . 2 . .
    . 2 . . . .
    key-rows: 2 5
    answer: 321321, 231213
    solution:
    2 3 3 1 2 1
    3 2 1 3 2 1
    1 1 3 2 3 2
    3 1 2 1 3 2
    2 3 1 2 1 3
    1 2 2 3 1 3
  `,
});
