import { Board, type Solution } from "../puzzle/board.js";
import type { AnswerKey, KeyMarks } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Verdict } from "../solve/solve.js";
import { printable } from "./output.js";
import { boardLines } from "./terminal-board.js";

const MOST_CELLS_LISTED = 24;

interface Circumstances {
  readonly id: string;
  readonly ms: number;
  readonly key?: AnswerKey;
  readonly countLimit?: number;
}

function describeMarks(marks: KeyMarks): string {
  const parts = Object.entries(marks).map(([name, list]) => `${name} ${list.join(", ")}`);
  return parts.length === 0 ? "" : `   (${parts.join("; ")})`;
}

function headline({ status, count }: Verdict, countLimit: number | undefined): string {
  if (status !== "multiple") return { unique: "unique", none: "no solution", timeout: "timed out" }[status];
  if (count === undefined || count < 2) return "several solutions";
  return `${count === countLimit ? "at least " : ""}${count} solutions`;
}

function differences(first: Solution, second: Solution): string {
  const cells = first.flatMap((row, y) =>
    row.flatMap((token, x) => (token === second[y][x] ? [] : `r${y + 1}c${x + 1}`)),
  );
  const more = cells.length - MOST_CELLS_LISTED;
  return cells.slice(0, MOST_CELLS_LISTED).join(" ") + (more > 0 ? ` and ${more} more` : "");
}

/** A verdict as a person wants it: the grid and key, or for several solutions what they share and where two differ. */
export function describeVerdict(puzzle: Puzzle, verdict: Verdict, { id, ms, key, countLimit }: Circumstances): string {
  const { solution, other, shared } = verdict;
  const picture = (rows: Solution): string[] => boardLines(Board.fromSolution(puzzle, rows));
  const lines = [`${id} (${puzzle.genre.name}): ${headline(verdict, countLimit)}, ${ms.toFixed(1)} ms`];
  if (verdict.status === "none") lines.push("`gridwright explain` names the clues that clash.");
  if (shared !== undefined)
    lines.push("All solutions share this (░ marks what is open):", ...boardLines(new Board(puzzle, shared)));
  if (solution !== undefined && other !== undefined) {
    lines.push(`These two differ at ${differences(solution, other)}:`, ...picture(solution), ...picture(other));
  } else if (solution !== undefined) {
    if (key === undefined) lines.push("This is a solution, but time ran out before it was proved the only one:");
    lines.push(...picture(solution));
  }
  if (key !== undefined) lines.push(`Key: ${key.answer}${describeMarks(key.marks)}`);
  return printable(`${lines.join("\n")}\n\n`);
}
