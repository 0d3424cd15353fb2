import { explain } from "../../explain/explain.js";
import type { Deduction, Step } from "../../explain/types.js";
import type { Source } from "../../format/source.js";
import { Board } from "../../puzzle/board.js";
import { FAILURE, printable, SUCCESS } from "../output.js";
import { type ReasoningOptions, summaryOf } from "../reasoning.js";
import { jsonLine, type Report, reportOn } from "../report.js";
import { boardLines } from "../terminal-board.js";

function linesOf({ text, whatIf }: Deduction): string[] {
  const chain = whatIf === undefined ? [] : [whatIf.text, ...whatIf.chain.map((link) => link.text)];
  return [text, ...chain.map((line) => `  ${line}`)];
}

/** The notes of a step come first, each behind a dash, and the step itself behind an arrow. */
function stepLines({ groundwork, ...step }: Step, label: string): string[] {
  const behind = (sign: string, deduction: Deduction): string[] =>
    linesOf(deduction).map((line, at) => (at === 0 ? sign : " ".repeat(sign.length)) + line);
  const lines = [
    ...groundwork.flatMap((note) => behind("- ", note)),
    ...behind(groundwork.length > 0 ? "→ " : "", step),
  ];
  return lines.map((line, at) => (at === 0 ? label : " ".repeat(label.length)) + line);
}

export function run(source: Source, options: ReasoningOptions): Report {
  return reportOn(source, options, (puzzle, id) => {
    const explanation = explain(puzzle, options);
    const { steps, solution } = explanation;
    const status = explanation.status === "unique" ? SUCCESS : FAILURE;
    if (options.json) return { output: jsonLine({ id, genre: puzzle.genre.id, ...explanation }), status };
    const width = String(steps.length).length;
    const lines = [
      `${id} (${puzzle.genre.name}): ${summaryOf(explanation)}`,
      ...steps.flatMap((step, at) => stepLines(step, `${String(at + 1).padStart(width)}. `)),
      ...(solution === undefined ? [] : boardLines(Board.fromSolution(puzzle, solution))),
    ];
    return { output: printable(`${lines.join("\n")}\n\n`), status };
  });
}
