import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Recipe, Workshop } from "../puzzle/recipe.js";
import { shaded } from "../rules/shading.js";
import { keptShare } from "./fillings.js";
import { boardOf, favouring, isEvenlySpread, type Shading, scattered } from "./growth.js";
import { huddles, needsSides } from "./judging.js";
import { reveal, shareOfCells } from "./reveal.js";

/** A genre whose clues stand in unshaded cells, and are read off the shading one by one. */
export interface NumberedShading {
  readonly layer: ClueLayer;
  /** The shares of the cells that hold a clue: usually at least, and at most. */
  readonly shares: readonly [number, number];
  /** The side of the smallest square that must never be all of one colour. */
  readonly emptySide: number;
  /** It leaves the `planted` cells unshaded. Most clues will stand there. */
  shading(workshop: Workshop, planted: ReadonlySet<number>): Shading;
  token(solved: Board, cell: number): string;
  /** See `Spare`. */
  rank?(token: string): number;
}

export function numberedShading({
  layer,
  shares: [least, most],
  emptySide,
  shading,
  token,
  rank,
}: NumberedShading): Recipe {
  return {
    symmetric: true,
    symmetricShare: 0.7,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    draft(workshop) {
      const { size } = workshop.grid;
      const planted = scattered(workshop, size * least);
      const cells = shading(workshop, planted);
      const shown = {
        layer,
        rank,
        token: (solved: Board, cell: number) => (cells[cell] ? undefined : token(solved, cell)),
      };
      const keeps = shareOfCells(workshop, keptShare(workshop, least), most + 2 / size);
      return favouring(planted, layer, reveal(boardOf(workshop, cells), [shown], keeps));
    },
    accepts: (solved) =>
      isEvenlySpread(solved.grid, shaded.on(solved), emptySide) &&
      huddles(solved.puzzle) <= 2 + most * most * solved.grid.size,
  };
}
