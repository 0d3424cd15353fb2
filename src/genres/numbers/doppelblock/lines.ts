// All the rows, or all the columns, each with the layouts that it has left.
import { MOST_DISTINCT_NUMBERS } from "../../../propagators/sum-sets.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import type { Fact } from "../../../techniques/fact.js";
import { neededAlong, type Options, optionsAlong } from "../../../techniques/latin/ways.js";
import type { Position } from "../../../techniques/position.js";
import { numbers } from "./cells.js";
import { byNotes, byShading, type Layout } from "./layouts.js";
import { layoutsOfClue } from "./sifting.js";

export interface Line {
  readonly cells: readonly number[];
  readonly hasSum: boolean;
  /** In a line with no sum, they only place the shaded cells. */
  readonly layouts: readonly Layout[];
  /** As premises: what it takes for the layouts to pass a test, or by default to be no more than these. */
  premises(passes?: (layouts: readonly Layout[]) => boolean): Fact[];
}

/** The lines that a side's clues stand by. Undefined if they are too long to list layouts for, or one has none left. */
export function linesBy(position: Position, side: ClueLayer<number>): Line[] | undefined {
  const { puzzle, grid } = position;
  if (grid.width - 2 > MOST_DISTINCT_NUMBERS) return undefined;
  const anywhere = range(grid.width).flatMap((to) => range(to).map((from) => ({ from, to, set: 0 })));
  const lines = (side.place === "top" ? grid.columns : grid.rows).map((cells, index): Line => {
    const clue = puzzle.clues(side).find(({ site }) => site === index);
    const summed = clue && layoutsOfClue(puzzle, clue);
    const sifted = (options: Options): Layout[] =>
      (summed ?? anywhere).filter((layout) => (summed ? byNotes : byShading)(layout, options));
    const layouts = sifted(optionsAlong(position, numbers, cells));
    return {
      cells,
      hasSum: summed !== undefined,
      layouts,
      premises: (passes = ({ length }) => length === layouts.length) =>
        neededAlong(position, numbers, cells, (wider) => passes(sifted(wider))),
    };
  });
  return lines.some(({ layouts }) => layouts.length === 0) ? undefined : lines;
}

/** "row 3" or "rows 1 and 4": some of the lines that a side's clues stand by, or with `across` of those that cross them. */
export function linesNamed(side: ClueLayer, indices: readonly number[], across = false): string {
  const noun = (side.place === "top") === across ? "row" : "column";
  return `${noun}${indices.length > 1 ? "s" : ""} ${listed(indices.map((index) => String(index + 1)))}`;
}
