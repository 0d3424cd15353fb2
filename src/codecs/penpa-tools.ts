import { type Board, MARKED, type MarkLayer } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { centreOf, type Point, sheetOffset } from "./penpa-drawing.js";

/** Penpa+'s names for what its answer check can compare, in the order of the lists that it compares. */
export const LISTS = ["surface", "loopline", "loopedge", "wall", "number", "symbol"] as const;
export type List = (typeof LISTS)[number];

/** A mark of the answer: the points that it is on, and what follows them in Penpa+'s list. */
export interface Entry {
  readonly at: readonly [Point] | readonly [Point, Point];
  readonly value?: string;
}

/** How a mark layer is entered in Penpa+. */
export interface PenpaTool {
  /** Penpa+'s mode, and its sub-mode and style. */
  readonly mode: readonly [string, string, number];
  readonly list: List;
  /** The switch of the answer check, if it is not named as the list is. */
  readonly check?: string;
  /** Tells the solver what the check expects, where the rules leave that open. */
  readonly note?: string;
  /** The cells outside the grid in which the solver writes. */
  readonly boxes?: readonly Point[];
  entries(board: Board): Entry[];
}

const GREEN_TEXT = 2;
export const GREEN_LINE = 3;
export const SHADE = { mode: ["surface", "", 1], list: "surface" } as const;
export const WRITE = { mode: ["number", "1", GREEN_TEXT], list: "number" } as const;
export const LINE = { mode: ["combi", "linex", GREEN_LINE], list: "loopline" } as const;

/** The entries of every mark of a layer. */
export function entriesOf(
  layer: MarkLayer,
  entry: (token: string, site: number) => Entry | Entry[],
): PenpaTool["entries"] {
  return (board) => board.tokens(layer).flatMap((token, site) => (token === NOTHING ? [] : entry(token, site)));
}

/** The middle of a cell of any sheet. */
export function sheetCentre(puzzle: Puzzle, site: number): Point {
  const { grid } = puzzle;
  const [[x, y], [dx, dy]] = [centreOf(grid, site % grid.size), sheetOffset(puzzle, Math.floor(site / grid.size))];
  return [x + dx, y + dy];
}

export function shadingTool(puzzle: Puzzle, layer: MarkLayer): PenpaTool {
  return { ...SHADE, entries: entriesOf(layer, (_, site) => ({ at: [sheetCentre(puzzle, site)] })) };
}

export function writingTool(puzzle: Puzzle, layer: MarkLayer): PenpaTool {
  return {
    ...WRITE,
    entries: entriesOf(layer, (value, site) => (value === MARKED ? [] : { at: [sheetCentre(puzzle, site)], value })),
  };
}
