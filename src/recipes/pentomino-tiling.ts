import { blockedCells, type ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Recipe, Workshop } from "../puzzle/recipe.js";
import { orbits } from "../puzzle/symmetry.js";
import { pieceLetter } from "../rules/pentominoes.js";
import { reveal, shareOfCells } from "./reveal.js";

/** Blocks a few cells, so that the rest are a multiple of five. */
function blockLeftovers({ grid, random, symmetry }: Workshop): string[] {
  const tokens = grid.cells.map(() => NOTHING);
  let free = grid.size;
  for (const cells of random.shuffled(orbits(grid, symmetry))) {
    if (free % 5 === 0) break;
    for (const cell of cells) tokens[cell] = "#";
    free -= cells.length;
  }
  return tokens;
}

export function letteredPentominoes(letters: ClueLayer): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: ({ grid }) =>
      Math.min(grid.width, grid.height) < 3 || grid.size < 15 ? "the grid must be at least 5x3" : undefined,
    draft(workshop) {
      const solved = workshop.complete(workshop.puzzle({ [blockedCells.field]: blockLeftovers(workshop) }));
      return (
        solved &&
        reveal(
          solved,
          [{ layer: letters, token: (_, cell) => solved.tokens(pieceLetter)[cell] }],
          shareOfCells(workshop, workshop.level === "expert" ? 0 : 0.2, workshop.level === "easy" ? 0.6 : 0.4),
        )
      );
    },
  };
}
