import { Board } from "../../../puzzle/board.js";
import { blockedCells, type ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { orbits } from "../../../puzzle/symmetry.js";
import { FREE, filled, groupAt, labelled } from "../../../recipes/labelled-regions.js";
import { shareOfCells } from "../../../recipes/reveal.js";
import { bordersBetween } from "../../../rules/regions.js";
import { PENTOMINO_LETTERS, pieceBorder, pieceLetter, placementsFrom } from "./rules.js";

const SMALL_POCKET = 15;
const CLUE_SHARE: Readonly<Record<Level, number>> = { easy: 0.36, medium: 0.26, hard: 0.21, expert: 0.16 };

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

/** Lays a pentomino that touches none of its shape and leaves no small pocket that pentominoes cannot fill. */
function placePiece({ grid, random }: Workshop, labels: string[], first: number): boolean {
  const fitting = placementsFrom(grid, first).filter(({ cells }) => cells.every((cell) => labels[cell] === FREE));
  for (const { index, cells } of random.shuffled(fitting)) {
    const beside = cells.flatMap((cell) => grid.neighbours[cell]);
    if (beside.some((cell) => labels[cell] === PENTOMINO_LETTERS[index])) continue;
    for (const cell of cells) labels[cell] = PENTOMINO_LETTERS[index];
    const pockets = beside
      .filter((cell) => labels[cell] === FREE)
      .map((cell) => groupAt(grid, labels, cell, SMALL_POCKET));
    if (pockets.every(({ length }) => length > SMALL_POCKET || length % 5 === 0)) return true;
    for (const cell of cells) labels[cell] = FREE;
  }
  return false;
}

export function letteredPentominoes(letters: ClueLayer): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: ({ grid }) =>
      Math.min(grid.width, grid.height) < 3 || grid.size < 15 ? "the grid must be at least 5x3" : undefined,
    draft(workshop) {
      const { grid } = workshop;
      const blocked = blockLeftovers(workshop);
      const start = blocked.map((token) => (token === NOTHING ? FREE : NOTHING));
      if (groupsOf(grid.neighbours, (cell) => start[cell] === FREE).length !== 1) return undefined;
      const tokens = filled(workshop, start, (labels, first) => placePiece(workshop, labels, first));
      if (tokens === undefined) return undefined;
      const solved = new Board(workshop.puzzle({ [blockedCells.field]: blocked }), {
        [pieceLetter.name]: tokens,
        [pieceBorder.name]: bordersBetween(grid, tokens),
      });
      const keeps = shareOfCells(workshop, CLUE_SHARE[workshop.level ?? "medium"], 0.45);
      return labelled(workshop, solved, pieceLetter, letters, keeps);
    },
  };
}
