import type { Source } from "../../format/source.js";
import { check, type Violation } from "../../puzzle/check.js";
import type { BatchOptions } from "../options.js";
import { FAILURE, printable, SUCCESS } from "../output.js";
import { jsonLine, type Report, reportOn } from "../report.js";

function describe({ rule, message, cells }: Violation): string {
  return `  ${rule}: ${message}${cells.length > 0 ? ` (${cells.join(" ")})` : ""}\n`;
}

export function run(source: Source, options: BatchOptions): Report {
  return reportOn(
    source,
    options,
    (puzzle, id) => {
      const violations = check(puzzle);
      const valid = violations.length === 0;
      const output = options.json
        ? jsonLine({ id, genre: puzzle.genre.id, valid, violations })
        : printable(
            `${id} (${puzzle.genre.name}): ${valid ? "valid" : "not valid"}\n${violations.map(describe).join("")}`,
          );
      return { output, status: valid ? SUCCESS : FAILURE };
    },
    { valid: false, violations: [] },
  );
}
