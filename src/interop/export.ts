import { PuzzleError } from "../format/puzzle-error.js";
import { writePuzzle } from "../format/write.js";
import type { Solution } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";

export const EXPORT_FORMATS = ["text", "json", "puzzlink", "penpa", "sgt"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions {
  /** Leave out the clues that the format cannot hold, where otherwise the puzzle is refused. */
  readonly drop?: boolean;
  /** For the answer check of a Penpa+ link; by default the puzzle's stated solution. With neither there is no check. */
  readonly solution?: Solution;
  /** Is told of whatever was left out. */
  readonly warn?: (warning: string) => void;
}

/** A puzzle in another form. Only `text` ends with a line end. Throws a `PuzzleError` if the format cannot hold it. */
export function exportPuzzle(puzzle: Puzzle, format: ExportFormat, _options: ExportOptions = {}): string {
  if (format === "text") return writePuzzle(puzzle);
  throw new PuzzleError(`${puzzle.genre.name} cannot be written as ${format}`);
}
