import type { CluePlace } from "../../explain/types.js";
import { optionalLayers } from "../../looks/tokens.js";
import type { Solution } from "../../puzzle/board.js";
import { check } from "../../puzzle/check.js";
import { malformationOf } from "../../puzzle/genre.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Clue, Fields, Puzzle } from "../../puzzle/puzzle.js";
import { solve } from "../../solve/solve.js";

const CONFLICTS_TO_PROVE = 20_000;

function hasOnly(puzzle: Puzzle, solution: Solution): boolean {
  if (malformationOf(puzzle) !== undefined || check(puzzle, solution).length > 0) return false;
  return solve(puzzle, { maxConflicts: CONFLICTS_TO_PROVE }).status === "unique";
}

/** Takes out, one after another, each of the clues that the puzzle is proved to keep its one solution without. */
function thinned(puzzle: Puzzle, solution: Solution, clues: readonly Clue<unknown>[]): Puzzle {
  return clues.reduce((kept, { layer, site }) => {
    const fewer = kept.withToken(layer, site, NOTHING);
    return hasOnly(fewer, solution) ? fewer : kept;
  }, puzzle);
}

/** Of a unique puzzle: the clues that could each go alone, and the fields once as many have gone as can together. */
export function spareClues(puzzle: Puzzle): { clues: CluePlace[]; thinned: Fields } {
  const { solution = [] } = solve(puzzle);
  const clues = puzzle.clues(optionalLayers(puzzle)).filter((clue) => thinned(puzzle, solution, [clue]) !== puzzle);
  return {
    clues: clues.map(({ layer, site }) => ({ field: layer.field, site })),
    thinned: thinned(puzzle, solution, clues).fields,
  };
}
