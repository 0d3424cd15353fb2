import type { Panel } from "../drawing/tiles.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Side } from "../puzzle/grid.js";
import type { Turn } from "../puzzle/motion.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** Printed help beside the grid that no layer implies. */
export interface Aid {
  /** It enters the ids of the items that players tick off. */
  readonly name: string;
  /** Small pictures under the grid. */
  panel?(puzzle: Puzzle): Panel;
  /** The panel only illustrates the rules, so it is left off solutions. */
  readonly isExample?: boolean;
  /** Whether the panel shows all that a layer's own would, and takes its place. */
  replaces?(layer: ClueLayer): boolean;
  /** A label beside each row or column. Hints call a column by its label on top. */
  readonly labels?: { readonly sides: readonly Side[]; of(line: number): string };
  /** The turns that leave a puzzle the same puzzle, if not all. */
  readonly turns?: readonly Turn[];
}
