import type { Board, MarkLayer } from "../../../puzzle/board.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { viewClues, visibleCells } from "./skyline.js";

/** Beyond this side the cells outgrow the outside clues. */
const LARGEST_WITH_FEW_GIVENS = 6;

/** Outside clues carry the puzzle, and only the heights that they cannot settle are given. */
export function skylineRecipe(heights: MarkLayer): Recipe {
  const views = lineClues(viewClues, (board, cells) => visibleCells(board, heights, cells).length);
  const anyGiven = givensOf(givenNumbers, heights);
  /** Only the `given` cells show their heights, or every cell if there is no such list. */
  const draftOf = (workshop: Workshop, solved: Board, given?: readonly number[]): Draft => {
    const token = (_: Board, cell: number): string | undefined =>
      given === undefined || given.includes(cell) ? anyGiven.token(solved, cell) : undefined;
    const side = workshop.grid.width;
    return {
      ...reveal(solved, [...views, { ...anyGiven, token }], [keptShare(workshop, 2.3) * side, Infinity]),
      repair(cells) {
        const cell = workshop.random.shuffled(cells).find((each) => solved.marked(heights)[each]);
        if (given === undefined || cell === undefined || given.length >= side - 4) return undefined;
        return draftOf(workshop, solved, [...given, cell]);
      },
    };
  };
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: sidesFrom(4, 12, { square: true }),
    draft(workshop) {
      const { grid, level, symmetry } = workshop;
      const solved = workshop.complete(workshop.puzzle());
      const needsGivens = grid.width > LARGEST_WITH_FEW_GIVENS || level === "easy" || symmetry !== "none";
      return solved && draftOf(workshop, solved, needsGivens ? undefined : []);
    },
  };
}
