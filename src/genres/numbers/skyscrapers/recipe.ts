import type { MarkLayer } from "../../../puzzle/board.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { viewClues, visibleCells } from "./skyline.js";

/** Beyond this side the cells outgrow the outside clues. */
const LARGEST_WITHOUT_GIVENS = 6;

/** Outside clues carry the puzzle. Heights are given only in a large, an easy or a symmetric one. */
export function skylineRecipe(heights: MarkLayer): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: sidesFrom(4, 12, { square: true }),
    draft(workshop) {
      const { grid, level, symmetry } = workshop;
      const solved = workshop.complete(workshop.puzzle());
      const views = lineClues(
        viewClues,
        (board, cells) => visibleCells(board, heights, cells).length,
        level === "easy",
      );
      const needsGivens = grid.width > LARGEST_WITHOUT_GIVENS || level === "easy" || symmetry !== "none";
      const givens = needsGivens ? [givensOf(givenNumbers, heights)] : [];
      // Published puzzles have most of their rim, and easy ones all of it.
      const least = level === "easy" ? 0 : keptShare(workshop, level === undefined ? 3 : 2.3) * grid.width;
      return solved && reveal(solved, [...views, ...givens], [least, Infinity]);
    },
  };
}
