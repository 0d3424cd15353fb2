import { Board } from "../../../puzzle/board.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { givens, lastNumber, numbers } from "./cells.js";

const BITES_PER_CELL = 30;
const MICROSECONDS_PER_CELL_REVERSED = 0.004;

/**
 * The numbers along a random path through every cell. It starts as a zigzag. Again and again its end then steps to a
 * cell that it touches, and the part of the path after that cell is reversed.
 */
function windingNumbers(workshop: Workshop): string[] {
  const { grid, random } = workshop;
  const around = grid.cells.map((cell) => grid.around(cell));
  const path = grid.rows.flatMap((row, y) => (y % 2 === 0 ? row : row.toReversed()));
  workshop.spend(BITES_PER_CELL * MICROSECONDS_PER_CELL_REVERSED * grid.size ** 2);
  for (let bite = 0; bite < BITES_PER_CELL * grid.size; bite++) {
    if (random.chance(0.1)) path.reverse();
    const bitten = path.indexOf(random.pick(around[path[path.length - 1]]));
    path.push(...path.splice(bitten + 1).reverse());
  }
  const tokens = grid.cells.map(() => "");
  for (const [at, cell] of path.entries()) tokens[cell] = String(at + 1);
  return tokens;
}

/** The first and the last number are always printed, as is the custom. */
function drafted(workshop: Workshop, solved: Board): Draft {
  const ends = ["1", String(lastNumber(solved.puzzle))];
  const draft = reveal(solved, [givensOf(givens, numbers)], shareOfCells(workshop, keptShare(workshop, 0.25), 0.5));
  return { ...draft, spares: draft.spares?.filter(({ site }) => !ends.includes(solved.tokens(numbers)[site])) };
}

export const recipe: Recipe = {
  symmetric: true,

  sparesAreIndependent: true,
  refuses: sidesFrom(3, 16),
  draft: (workshop) => drafted(workshop, new Board(workshop.puzzle(), { [numbers.name]: windingNumbers(workshop) })),
};
