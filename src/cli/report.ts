import { PuzzleError } from "../format/puzzle-error.js";
import { readSource } from "../format/read.js";
import { placeOf, type Source } from "../format/source.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { ModelTooLarge } from "../solve/limits.js";
import type { BatchOptions } from "./options.js";
import { BAD_INPUT } from "./output.js";

/** What one item of a batch comes to. It is made in a worker, so it is plain data. */
export interface Report {
  readonly output: string;
  /** For standard error. */
  readonly message?: string;
  readonly status: number;
}

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function stated({ text }: Source, field: string): string | undefined {
  return new RegExp(`^[ \\t]*${field}[ \\t]*:[ \\t]*(\\S.*)`, "im").exec(text)?.[1].trim();
}

/** Reads a puzzle and reports on it. One that is malformed gets an error line with the fields of `failed`. */
export function reportOn(
  source: Source,
  options: BatchOptions,
  report: (puzzle: Puzzle, id: string) => Report,
  failed: object = {},
): Report {
  try {
    const puzzle = readSource(source, { genre: options.genre });
    return report(puzzle, puzzle.details.id ?? placeOf(source));
  } catch (thrown) {
    const error = thrown instanceof ModelTooLarge ? new PuzzleError(thrown.message, source.file, source.line) : thrown;
    if (!(error instanceof PuzzleError)) throw error;
    if (!options.json) return { output: "", message: error.message, status: BAD_INPUT };
    const names = {
      id: stated(source, "id") ?? placeOf(source),
      genre: stated(source, "genre") ?? options.genre ?? null,
    };
    return { output: jsonLine({ ...names, status: "error", ...failed, error: error.message }), status: BAD_INPUT };
  }
}
