import { blockedCells, type ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Level, Recipe, Workshop } from "../puzzle/recipe.js";
import { orbits } from "../puzzle/symmetry.js";
import { pieceLetter } from "../rules/pentominoes.js";
import { labelled } from "./labelled-regions.js";
import { shareOfCells } from "./reveal.js";

const CLUE_SHARE: Readonly<Record<Level, number>> = { easy: 0.36, medium: 0.26, hard: 0.2, expert: 0.16 };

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
      const keeps = shareOfCells(workshop, CLUE_SHARE[workshop.level ?? "medium"], 0.45);
      return solved && labelled(workshop, solved, pieceLetter, letters, keeps);
    },
  };
}
