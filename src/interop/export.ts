import { writeJson } from "../format/json.js";
import { writePuzzle } from "../format/write.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { EXPORT_FORMATS, type ExportFormat } from "./formats.js";
import type { ExportOptions } from "./losses.js";
import { writePenpa } from "./penpa/write.js";
import { writePuzzlink } from "./puzzlink/puzzlink.js";
import { writeGameId } from "./tatham.js";

export { EXPORT_FORMATS, type ExportFormat, type ExportOptions };

const WRITERS: Readonly<Record<ExportFormat, (puzzle: Puzzle, options: ExportOptions) => string>> = {
  text: writePuzzle,
  json: (puzzle) => writeJson(puzzle),
  puzzlink: writePuzzlink,
  penpa: writePenpa,
  sgt: writeGameId,
};

/** A puzzle in another form. Only `text` ends with a line end. Throws a `PuzzleError` if the format cannot hold it. */
export function exportPuzzle(puzzle: Puzzle, format: ExportFormat, options: ExportOptions = {}): string {
  if (!EXPORT_FORMATS.includes(format)) throw new RangeError(`The format must be one of ${EXPORT_FORMATS.join(", ")}.`);
  return WRITERS[format](puzzle, options);
}
