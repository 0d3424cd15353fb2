import type { ReadOptions } from "../format/read.js";
import { splitPuzzles } from "../format/source.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { readAnySource } from "./read-source.js";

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
  return splitPuzzles(text, options.file, 1, options.genre).map((source) => {
    const warnings: string[] = [];
    const warn = (warning: string): void => {
      warnings.push(warning);
      options.warn?.(warning);
    };
    return { puzzle: readAnySource(source, { ...options, warn }), warnings };
  });
}
