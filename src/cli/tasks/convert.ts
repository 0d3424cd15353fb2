import type { Source } from "../../format/source.js";
import { type ExportFormat, exportPuzzle } from "../../interop/export.js";
import type { Solution } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { solve } from "../../solve/solve.js";
import type { BatchOptions } from "../options.js";
import { SUCCESS } from "../output.js";
import { type Report, reportOn } from "../report.js";

export interface ConvertOptions extends BatchOptions {
  readonly to: ExportFormat;
  readonly drop?: boolean;
  readonly timeout: number;
}

export interface Conversion {
  readonly source: Source;
  readonly isFirst: boolean;
}

/** The solution for an answer check: the stated one, or else the only one. */
function solutionOf(puzzle: Puzzle, { timeout }: ConvertOptions): Solution | undefined {
  if (puzzle.details.solution !== undefined) return puzzle.details.solution;
  const { status, solution } = solve(puzzle, { timeoutMs: timeout * 1000 });
  return status === "unique" ? solution : undefined;
}

export function run({ source, isFirst }: Conversion, options: ConvertOptions): Report {
  const { to, drop } = options;
  return reportOn(source, options, (puzzle, _id, warn) => {
    const solution = to === "penpa" ? solutionOf(puzzle, options) : undefined;
    const text = exportPuzzle(puzzle, to, { drop, solution, warn });
    return { output: to === "text" ? `${isFirst ? "" : "---\n"}${text}` : `${text}\n`, status: SUCCESS };
  });
}
