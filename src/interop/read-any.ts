import { type ReadOptions, readPuzzles } from "../format/read.js";
import type { Puzzle } from "../puzzle/puzzle.js";

export { EXPORT_FORMATS, type ExportFormat, type ExportOptions, exportPuzzle } from "./export.js";

export interface Reading {
  readonly puzzle: Puzzle;
  /** Sentences to show to the person: what was left out, or may have been meant otherwise. */
  readonly warnings: readonly string[];
}

/**
 * Every puzzle in whatever a person may paste: puzzle files, a bare grid, JSON, links or game IDs.
 * Throws a `PuzzleError` at the first that is malformed.
 */
export function readAny(text: string, options: ReadOptions = {}): Reading[] {
  return readPuzzles(text, options).map((puzzle) => ({ puzzle, warnings: [] }));
}
