import { Board, type Solution, UNDECIDED } from "../puzzle/board.js";
import { check } from "../puzzle/check.js";
import { OFF } from "../puzzle/grid.js";
import {
  answerKey,
  bareKey,
  isRightKey,
  keyStyleOf,
  printedDigits,
  readCellName,
  withSolution,
} from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { quoted } from "../puzzle/puzzle-error.js";
import { solve } from "../solve/solve.js";
import type { SourceSpec } from "./schema.js";

export interface Proof {
  /** With its solution, key and marks. Left out if there is a fault. */
  readonly proved?: Puzzle;
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

/** Where the round wants the key read, and what it expects there. */
export type KeySpec = Pick<SourceSpec, "key-rows" | "key-columns" | "key-dots" | "answer"> & { "key-style"?: string };

const MOST_CELLS_LISTED = 6;

function listed(cells: readonly string[]): string {
  const more = cells.length - MOST_CELLS_LISTED;
  return cells.slice(0, MOST_CELLS_LISTED).join(" ") + (more > 0 ? ` and ${more} more` : "");
}

function differences(first: Solution, second: Solution): string[] {
  return first.flatMap((row, y) => row.flatMap((token, x) => (token === second[y][x] ? [] : `r${y + 1}c${x + 1}`)));
}

function cellNamed({ grid }: Puzzle, name: string): number {
  return grid.at(...(readCellName(name) ?? [OFF, OFF]));
}

/** The puzzle with the round's key style and marks in place of its own. */
function keyed(puzzle: Puzzle, spec: KeySpec): Puzzle {
  const [rows, columns] = [spec["key-rows"], spec["key-columns"]].map(
    (lines) => lines && [...new Set(lines)].sort((a, b) => a - b),
  );
  const dots = spec["key-dots"]?.map((name) => name.toLowerCase());
  return puzzle.withDetails({
    keyStyle: spec["key-style"] ?? puzzle.details.keyStyle,
    keyMarks: (rows ?? columns ?? dots) ? { rows, columns, dots } : puzzle.details.keyMarks,
  });
}

function markFaults(puzzle: Puzzle): string[] {
  const { grid, genre, details } = puzzle;
  const { rows = [], columns = [], dots = [] } = details.keyMarks ?? {};
  const styles = genre.keys.map((style) => style.id);
  const cells = dots.map((name) => cellNamed(puzzle, name)).filter((cell) => cell !== OFF);
  const outside = [
    ...rows.filter((row) => row > grid.height).map((row) => `row ${row}`),
    ...columns.filter((column) => column > grid.width).map((column) => `column ${column}`),
    ...dots.filter((name) => cellNamed(puzzle, name) === OFF).map((name) => `dot ${quoted(name)}`),
  ];
  const faults = outside.map((mark) => `the key ${mark} lies outside the ${grid.width}x${grid.height} grid`);
  if (new Set(cells.map((cell) => grid.x(cell))).size < cells.length) faults.push("a column has two key dots");
  if (details.keyStyle !== undefined && !styles.includes(details.keyStyle)) {
    faults.push(`${genre.name} has no key style ${quoted(details.keyStyle)}, only ${styles.join(", ")}`);
  }
  return faults;
}

function unreadableDots(puzzle: Puzzle, solution: Solution): string[] {
  const board = Board.fromSolution(puzzle, solution);
  const style = keyStyleOf(puzzle);
  return (puzzle.details.keyMarks?.dots ?? [])
    .filter((name) => style.takesDot?.(board, cellNamed(puzzle, name)) === false)
    .map((name) => `the key dot ${name} is on a cell that has nothing to read`);
}

function wrongKey(puzzle: Puzzle, solution: Solution, stated: string | undefined): string[] {
  if (stated === undefined) return [];
  const { answer } = answerKey(puzzle, solution);
  return isRightKey(puzzle, answer, stated) ? [] : [`its stated key is ${quoted(stated)}, but the key is "${answer}"`];
}

function wrongStatements(puzzle: Puzzle): string[] {
  const { solution, solutions = 1 } = puzzle.details;
  const [broken] = solution === undefined ? [] : check(puzzle);
  const where = broken?.cells.length ? ` (${listed(broken.cells)})` : "";
  return [
    ...(broken === undefined ? [] : [`its stated solution is wrong: ${broken.message}${where}`]),
    ...(solutions === 1 ? [] : [`it states that it has ${solutions} solutions`]),
  ];
}

/** Why a key could be had without solving, if it could. A key that is read at marks can be made longer. */
export function easyToGuess(answer: string, shortest = 2): string | undefined {
  const bare = bareKey(answer);
  if (bare.length < shortest) return "it is very short";
  return bare.length > 2 && /^(.)\1+$|^(..)\2{2,}$/u.test(bare) ? "it only repeats itself" : undefined;
}

function readsOnlyGivens(puzzle: Puzzle): boolean {
  const { grid, genre, details } = puzzle;
  const { rows = [], columns = [] } = details.keyMarks ?? {};
  const cells = [...rows.flatMap((y) => grid.rows[y - 1]), ...columns.flatMap((x) => grid.columns[x - 1])];
  const start = Board.start(puzzle);
  const given = (cell: number): boolean =>
    genre.answer.layers.every((layer) => layer.place === "cell" && start.tokens(layer)[cell] !== UNDECIDED);
  return cells.length > 0 && cells.every(given);
}

/** Why the key that a puzzle states could be had without solving it, if it could. */
export function keyWeakness(proved: Puzzle): string | undefined {
  if (readsOnlyGivens(proved)) return "it reads only givens";
  if (printedDigits(proved) > proved.grid.height / 2) {
    return "it can be copied from the clues beside the rows; choose another key-style";
  }
  return easyToGuess(proved.details.answer ?? "", keyStyleOf(proved).marks === "none" ? 2 : 4);
}

function keyWarnings(proved: Puzzle, spec: KeySpec): string[] {
  const { id, marks } = keyStyleOf(proved);
  const { answer = "" } = proved.details;
  const why = keyWeakness(proved);
  const unread =
    (marks !== "lines" && (spec["key-rows"] ?? spec["key-columns"])) || (marks !== "dots" && spec["key-dots"]);
  return [
    ...(why === undefined ? [] : [`the key "${answer}" is easy to guess: ${why}`]),
    ...(unread ? [`the key style ${id} does not read such marks, so they are not printed`] : []),
  ];
}

/** Proves a puzzle unique, and holds everything that its file and the round state against the solution. */
export function prove(original: Puzzle, spec: KeySpec, timeoutMs: number): Proof {
  const puzzle = keyed(original, spec);
  const badMarks = markFaults(puzzle);
  const faults = [...badMarks, ...wrongStatements(original)];
  const { status, solution, other } = solve(puzzle, { timeoutMs });
  if (status === "timeout") faults.push(`it was not proved unique within ${timeoutMs / 1000} s`);
  else if (solution === undefined) faults.push("it has no solution");
  else if (other !== undefined) {
    faults.push(`it has several solutions; two differ at ${listed(differences(solution, other))}`);
  } else {
    faults.push(...wrongKey(original, solution, original.details.answer));
    if (badMarks.length === 0) faults.push(...unreadableDots(puzzle, solution));
    if (faults.length === 0) faults.push(...wrongKey(puzzle, solution, spec.answer));
  }
  if (faults.length > 0 || solution === undefined) return { faults, warnings: [] };
  const proved = withSolution(puzzle, solution);
  return { proved, faults, warnings: keyWarnings(proved, spec) };
}
