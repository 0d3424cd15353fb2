import { isMainThread } from "node:worker_threads";
import { readOtherFormsWith, readSource } from "../format/read.js";
import { placeOf, type Source } from "../format/source.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { ModelTooLarge } from "../solve/limits.js";
import type { BatchOptions } from "./options.js";
import { BAD_INPUT, printable } from "./output.js";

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

function warningLine(source: Source, warning: string): string {
  return new PuzzleError(`warning: ${warning}`, source.file, source.line).message;
}

/** Loads the readers of links, JSON and CSV, which a plain puzzle file does not have to wait for. */
export async function loadOtherForms(): Promise<void> {
  const { readAnySource } = await import("../interop/read-source.js");
  readOtherFormsWith((source, options) => {
    const warn = (warning: string): unknown => process.stderr.write(`${printable(warningLine(source, warning))}\n`);
    return readAnySource(source, { warn, ...options });
  });
}

// A worker cannot wait for them in the middle of a task.
if (!isMainThread) await loadOtherForms();

function withWarnings(report: Report, source: Source, warnings: readonly string[], json?: boolean): Report {
  if (warnings.length === 0) return report;
  const lines = [...warnings.map((warning) => warningLine(source, warning)), report.message ?? []].flat();
  const isOneObject = json && /^\{[^\n]*\n$/.test(report.output);
  const output = isOneObject ? jsonLine({ ...JSON.parse(report.output), warnings }) : report.output;
  return { ...report, output, message: lines.join("\n") };
}

function stated({ text }: Source, field: string): string | undefined {
  return new RegExp(`^[ \\t]*${field}[ \\t]*:[ \\t]*(\\S.*)`, "im").exec(text)?.[1].trim();
}

/** Reads a puzzle and reports on it. One that is malformed gets an error line with the fields of `failed`. */
export function reportOn(
  source: Source,
  options: BatchOptions,
  report: (puzzle: Puzzle, id: string, warn: (warning: string) => void) => Report,
  failed: object = {},
): Report {
  try {
    const warnings: string[] = [];
    const warn = (warning: string): unknown => warnings.push(warning);
    const puzzle = readSource(source, { genre: options.genre, warn });
    return withWarnings(report(puzzle, puzzle.details.id ?? placeOf(source), warn), source, warnings, options.json);
  } catch (thrown) {
    const unplaced = thrown instanceof ModelTooLarge || (thrown instanceof PuzzleError && thrown.file === undefined);
    const error = unplaced ? new PuzzleError(thrown.message, source.file, source.line) : thrown;
    if (!(error instanceof PuzzleError)) throw error;
    if (!options.json) return { output: "", message: error.message, status: BAD_INPUT };
    const names = {
      id: stated(source, "id") ?? placeOf(source),
      genre: stated(source, "genre") ?? options.genre ?? null,
    };
    return { output: jsonLine({ ...names, status: "error", ...failed, error: error.message }), status: BAD_INPUT };
  }
}
