import { Board } from "../../../puzzle/board.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { windingPath } from "../../../recipes/winding-path.js";
import { givens, lastNumber, numbers } from "./cells.js";

const BITES_PER_CELL = 30;

/** The numbers along a random path through every cell. */
function windingNumbers(workshop: Workshop): string[] {
  const { grid } = workshop;
  const steps = grid.cells.map((cell) => grid.around(cell));
  const path = windingPath(workshop, grid, { steps, bitesPerCell: BITES_PER_CELL });
  const tokens = grid.cells.map(() => "");
  for (const [at, cell] of path.entries()) tokens[cell] = String(at + 1);
  return tokens;
}

/** The first and the last number are always printed, as is the custom. */
function drafted(workshop: Workshop, solved: Board): Draft {
  const ends = ["1", String(lastNumber(solved.puzzle))];
  const draft = reveal(solved, [givensOf(givens, numbers)], shareOfCells(workshop, keptShare(workshop, 0.32), 0.5));
  return { ...draft, spares: draft.spares?.filter(({ site }) => !ends.includes(solved.tokens(numbers)[site])) };
}

export const recipe: Recipe = {
  symmetric: true,

  sparesAreIndependent: true,
  refuses: sidesFrom(3, 16),
  draft: (workshop) => drafted(workshop, new Board(workshop.puzzle(), { [numbers.name]: windingNumbers(workshop) })),
};
