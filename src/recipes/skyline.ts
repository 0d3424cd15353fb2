import type { MarkLayer } from "../puzzle/board.js";
import type { Recipe } from "../puzzle/recipe.js";
import { givenNumbers } from "../rules/fillings.js";
import { viewClues, visibleCells } from "../rules/skyline.js";
import { givensOf, keptShare, lineClues, sidesFrom } from "./fillings.js";
import { reveal } from "./reveal.js";

/** The cells outgrow the outside clues, so large grids cannot do without givens. */
function mostGivens(side: number): number {
  return Math.max(0, side - 5) * (side - 4);
}

/** Outside clues carry the puzzle, and only the heights that they cannot settle are given. */
export function skylineRecipe(heights: MarkLayer): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: sidesFrom(4, 10, { square: true }),
    draft(workshop) {
      const side = workshop.grid.width;
      const solved = workshop.complete(workshop.puzzle());
      const views = lineClues(viewClues, (board, cells) => visibleCells(board, heights, cells).length);
      const least = keptShare(workshop, 2.3) * side;
      return solved && reveal(solved, [...views, givensOf(givenNumbers, heights)], [least, Infinity]);
    },
    accepts: ({ puzzle, grid }, { level, symmetry }) =>
      level === "easy" || symmetry !== "none" || puzzle.clues(givenNumbers).length <= mostGivens(grid.width),
  };
}
