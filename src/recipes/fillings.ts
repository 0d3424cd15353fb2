import type { Board, MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Order } from "../puzzle/recipe.js";
import type { Revelation } from "./reveal.js";

/** Any mark that the layer can show may be given. Givens are taken out before other clues. */
export function givensOf(layer: ClueLayer, mark: MarkLayer): Revelation {
  return {
    layer,
    token(solved, cell) {
      const token = solved.tokens(mark)[cell];
      return token === NOTHING || layer.kind.read(token) === undefined ? undefined : token;
    },
    rank: () => 1,
  };
}

/** Outside clues, each read off its line's cells, nearest first. */
export function lineClues(
  layers: readonly ClueLayer[],
  read: (solved: Board, cells: readonly number[]) => number | string,
  always = false,
): Revelation[] {
  return layers.map((layer) => ({
    layer,
    always,
    token: (solved, site) => String(read(solved, cellsOfSite(solved.grid, layer, site))),
  }));
}

/** Setters print every outside total, unless they want a puzzle to be harder. */
export function showsEveryTotal({ level }: Order): boolean {
  return level === undefined || level === "easy";
}

/**
 * The share of the clues to leave in, given the `usual` one. Thinned to the last clue, most puzzles of these genres
 * yield only to trial and error.
 */
export function keptShare({ level }: Order, usual: number): number {
  return usual * (level === "expert" ? 0 : level === "hard" ? 0.8 : 1);
}

/** A recipe's `refuses` for a genre whose sides have limits, or must be multiples of `step`. */
export function sidesFrom(least: number, most: number, { square = false, step = 1 } = {}) {
  return ({ grid: { width, height } }: Order): string | undefined => {
    const fits = (side: number): boolean => side >= least && side <= most && side % step === 0;
    if (fits(width) && fits(height) && (!square || width === height)) return undefined;
    if (square) return `the grid must be square, from ${least}x${least} to ${most}x${most}`;
    return `each side must be ${step === 1 ? "" : `a multiple of ${step} `}from ${least} to ${most}`;
  };
}
