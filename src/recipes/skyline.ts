import type { MarkLayer } from "../puzzle/board.js";
import type { Recipe } from "../puzzle/recipe.js";
import { givenNumbers } from "../rules/fillings.js";
import { viewClues, visibleCells } from "../rules/skyline.js";
import { givensOf, lineClues, sidesFrom, wantsFewestClues } from "./fillings.js";
import { reveal } from "./reveal.js";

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
      const least = wantsFewestClues(workshop) ? 0 : 2 * side;
      return solved && reveal(solved, [...views, givensOf(givenNumbers, heights)], [least, Infinity]);
    },
  };
}
