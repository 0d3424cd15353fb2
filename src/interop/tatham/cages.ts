import { cellsIn } from "../../codecs/fields.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { regionsIn } from "../../puzzle/shapes.js";

export interface Cage {
  readonly cells: readonly number[];
  readonly total: string;
}

/** In the order of their first cells. */
export function cagesOf(puzzle: Puzzle): Cage[] {
  const totals = cellsIn(puzzle, "totals");
  return regionsIn(puzzle.grid, cellsIn(puzzle, "cages")).map((cells) => ({
    cells,
    total: cells.map((cell) => totals[cell]).find((token) => token !== NOTHING) ?? NOTHING,
  }));
}

/** For `refuses`: every cell must lie in a cage with a total. `flawOf` tells what else may be wrong with a cage. */
export function flawedCage(puzzle: Puzzle, flawOf: (cage: Cage) => string | undefined): string | undefined {
  const { grid } = puzzle;
  const loose = cellsIn(puzzle, "cages").indexOf(NOTHING);
  if (loose >= 0) return `a cell in no cage, as ${grid.name(loose)} is`;
  for (const cage of cagesOf(puzzle)) {
    const flaw = cage.total === NOTHING ? "no total" : flawOf(cage);
    if (flaw !== undefined) return `a cage with ${flaw}, as at ${grid.name(cage.cells[0])}`;
  }
  return undefined;
}
