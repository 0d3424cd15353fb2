import { Board, type Solution, UNDECIDED } from "./board.js";
import { capitals } from "./kinds.js";
import type { Puzzle } from "./puzzle.js";

/** Where a key is read. Rows and columns count from 1, and dots are cells such as `r2c3`. */
export interface KeyMarks {
  readonly rows?: readonly number[];
  readonly columns?: readonly number[];
  readonly dots?: readonly string[];
}

/** One way to turn a solution into the short key that a contestant sends. */
export interface KeyStyle {
  readonly id: string;
  /** The sentence that a booklet prints. */
  readonly instruction: string;
  /** What must be marked on the grid. */
  readonly marks: "lines" | "dots" | "none";
  /** The key names columns by number, so the numbers are printed on top. */
  readonly numbersColumns?: boolean;
  /** Matches every key of this style, once its separators are gone and it is in capitals. It tells nothing of the solution. */
  readonly form: RegExp;
  /** `lines` are the cells of the marked rows and then columns; `dots` are the marked cells from left to right. */
  read(board: Board, marked: { lines: readonly (readonly number[])[]; dots: readonly number[] }): string;
  /** Accepts other spellings. `typed` has lost its separators and is in capitals; `key` is as `read` gave it. */
  accepts?(typed: string, key: string, puzzle: Puzzle): boolean;
  /** Lines with few givens are marked first. It is off where puzzles without marks were stored before there was a choice. */
  readonly shunsGivens?: boolean;
  /** Whether a cell can carry a dot; every cell can unless this says otherwise. */
  takesDot?(board: Board, cell: number): boolean;
}

export interface AnswerKey {
  readonly answer: string;
  readonly marks: KeyMarks;
}

export function keyStyleOf(puzzle: Puzzle): KeyStyle {
  const { keys } = puzzle.genre;
  return keys.find((style) => style.id === puzzle.details.keyStyle) ?? keys[0];
}

/** The column and row, from 0, of a name such as `r2c3`. */
export function readCellName(name: string): readonly [number, number] | undefined {
  const match = /^r(\d{1,9})c(\d{1,9})$/i.exec(name);
  return match === null ? undefined : [Number(match[2]) - 1, Number(match[1]) - 1];
}

function readAt(board: Board, style: KeyStyle, { rows = [], columns = [], dots = [] }: KeyMarks): string {
  const { grid } = board;
  const ascending = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);
  const lines = [
    ...ascending(rows).map((y) => grid.rows[y - 1]),
    ...ascending(columns).map((x) => grid.columns[x - 1]),
  ];
  const cells = dots.map((name) => grid.at(...(readCellName(name) ?? [-1, -1])));
  return style.read(board, { lines, dots: cells.sort((a, b) => grid.x(a) - grid.x(b)) });
}

/** Long keys with many changes of symbol are hard to guess. */
function variety(key: string): number {
  const symbols = [...bareKey(key)];
  return symbols.length + new Set(symbols).size + symbols.filter((symbol, i) => symbol !== symbols[i - 1]).length;
}

/** As much as a symbol can add to a key's variety. */
const WORTH_OF_OPEN_CELL = 3;

/** The two lines that are hardest to guess and at least a third of the grid apart: rows, unless the grid is flat. */
function chooseLines(board: Board, style: KeyStyle): KeyMarks {
  const { grid } = board;
  const field = grid.height < 3 && grid.width > grid.height ? "columns" : "rows";
  const count = grid[field].length;
  const start = style.shunsGivens ? Board.start(board.puzzle).tokens(board.puzzle.genre.answer.layers[0]) : [];
  const scores = grid[field].map(
    (line) =>
      variety(style.read(board, { lines: [line], dots: [] })) +
      WORTH_OF_OPEN_CELL * line.filter((cell) => start[cell] === UNDECIDED).length,
  );
  let best = [1];
  let bestScore = -1;
  for (let first = 0; first < count; first++) {
    for (let second = first + Math.ceil(count / 3); second < count; second++) {
      const score = (scores[first] + scores[second]) * count + second - first;
      if (score > bestScore) [best, bestScore] = [[first + 1, second + 1], score];
    }
  }
  return { [field]: best };
}

/** One dot a column, wandering over the rows, each unlike the one before it where that can be had. */
function chooseDots(board: Board, style: KeyStyle): KeyMarks {
  const { grid } = board;
  const stride = Math.max(1, Math.round(grid.height * 0.38));
  const dots: string[] = [];
  let previous = "";
  grid.columns.forEach((column, x) => {
    const turned = column.map((_, y) => column[(y + x * stride + 1) % grid.height]);
    const candidates = turned.filter((cell) => style.takesDot?.(board, cell) ?? true);
    const keyAt = (cell: number): string => style.read(board, { lines: [], dots: [cell] });
    const cell = candidates.find((candidate) => keyAt(candidate) !== previous) ?? candidates[0];
    if (cell === undefined) return;
    previous = keyAt(cell);
    dots.push(grid.name(cell));
  });
  return { dots };
}

function marksFor(board: Board, style: KeyStyle): KeyMarks {
  const { rows = [], columns = [], dots = [] } = board.puzzle.details.keyMarks ?? {};
  if (style.marks === "none") return {};
  if (style.marks === "dots") return dots.length > 0 ? { dots } : chooseDots(board, style);
  if (rows.length + columns.length === 0) return chooseLines(board, style);
  return { ...(rows.length > 0 && { rows }), ...(columns.length > 0 && { columns }) };
}

/** The key of a solution, read at the puzzle's marks or, if it has none, at marks chosen by a fixed rule. */
export function answerKey(puzzle: Puzzle, solution: Solution): AnswerKey {
  const board = Board.fromSolution(puzzle, solution);
  const style = keyStyleOf(puzzle);
  const marks = marksFor(board, style);
  return { answer: readAt(board, style, marks), marks };
}

/** The puzzle with its solution, its key and the marks that the key was read at, ready to be written. */
export function withSolution(puzzle: Puzzle, solution: Solution): Puzzle {
  const { answer, marks } = answerKey(puzzle, solution);
  return puzzle.withDetails({ solution, answer, keyMarks: marks });
}

/** How many digits of a puzzle's stated key are printed beside their rows, as the counts of Tents are. */
export function printedDigits(puzzle: Puzzle): number {
  const { answer = "" } = puzzle.details;
  if (keyStyleOf(puzzle).marks !== "none" || answer.length !== puzzle.grid.height) return 0;
  const sides = puzzle.genre.clues.filter(({ place }) => place === "left" || place === "right");
  const amounts = sides.map((side) => {
    const clues = puzzle.clues(side).filter(({ value }) => typeof value === "number");
    // One digit may match by chance.
    return clues.length > 1 && clues.every(({ site, token }) => token.at(-1) === answer[site]) ? clues.length : 0;
  });
  return Math.max(0, ...amounts);
}

/** Like `withSolution`, but in another key style if the puzzle's own can be copied from its clues. */
export function withHiddenKey(puzzle: Puzzle, solution: Solution): Puzzle {
  const solved = withSolution(puzzle, solution);
  if (printedDigits(solved) === 0) return solved;
  const others = puzzle.genre.keys.filter((style) => style.marks === "none" && style !== keyStyleOf(puzzle));
  const restyled = others.map(({ id }) => withSolution(puzzle.withDetails({ keyStyle: id }), solution));
  return restyled.find((each) => printedDigits(each) === 0) ?? solved;
}

/** A key in capitals, without spaces, commas and semicolons. */
export function bareKey(key: string): string {
  return capitals(key.normalize("NFKC")).replace(/[\s,;]/g, "");
}

/** Whether what a contestant typed counts as the puzzle's key `answer`. */
export function isRightKey(puzzle: Puzzle, answer: string, typed: string): boolean {
  const bare = bareKey(typed);
  return bare === bareKey(answer) || (keyStyleOf(puzzle).accepts?.(bare, answer, puzzle) ?? false);
}
