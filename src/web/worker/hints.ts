import { type TechniqueInfo, techniquesOf } from "../../explain/by-technique/catalogue.js";
import { type HintOptions, hint } from "../../explain/hint.js";
import type { Hint } from "../../explain/types.js";
import { type Marks, sheetCount, withSheetsInOrder } from "../../puzzle/board.js";
import { range } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";

const MOST_ORDERS = 120;

interface Found {
  readonly hint: Hint;
  readonly reordered?: Marks;
}

function* ordersOf(items: readonly number[]): Generator<number[]> {
  if (items.length === 0) yield [];
  for (const first of items)
    for (const rest of ordersOf(items.filter((item) => item !== first))) yield [first, ...rest];
}

function faultCount(found: Hint): number {
  return found.kind === "wrong" ? found.marks.length : 0;
}

/**
 * A player may fill blank sheets in any order, but the solver knows only one. So the hint is for the order that fits
 * best, and `reordered` has the marks in that order if it is not the player's.
 */
export function hintInAnyOrder(puzzle: Puzzle, marks: Marks, options: HintOptions = {}): Found {
  let best: Found = { hint: hint(puzzle, marks, options) };
  let tried = 0;
  for (const order of ordersOf(range(sheetCount(puzzle)))) {
    if (faultCount(best.hint) === 0 || tried === MOST_ORDERS) break;
    if (tried++ === 0) continue;
    const reordered = withSheetsInOrder(puzzle, marks, order);
    const found = hint(puzzle, reordered);
    if (faultCount(found) < faultCount(best.hint)) best = { hint: found, reordered };
  }
  return best;
}

/** A hint with the technique that it uses, of which the page knows nothing. */
export function taughtHint(puzzle: Puzzle, marks: Marks, options: HintOptions): Found & { technique?: TechniqueInfo } {
  const found = hintInAnyOrder(puzzle, marks, options);
  const id = found.hint.kind === "step" && found.hint.technique;
  return { ...found, technique: techniquesOf(puzzle.genre).find((technique) => technique.id === id) };
}
