import { type Board, inRows, MARKED, sheetCount } from "./board.js";
import { bareKey, type KeyStyle } from "./key.js";
import { NOTHING } from "./kinds.js";
import { runLengths } from "./shapes.js";

const LINES = "For each marked row from the top, then each marked column from the left,";
export const LAST_DIGIT = "Of a two-digit number, enter only the last digit.";

export function lastDigit(count: number): string {
  return String(count % 10);
}

function tokensOf(board: Board): readonly string[] {
  return board.once(tokensOf, () => board.puzzle.genre.answer.write(board));
}

/** A style that reads each marked line, on each sheet in turn. `what` follows the word "enter". */
export function lineKey(
  id: string,
  what: string,
  form: RegExp,
  readLine: (tokens: readonly string[], cells: readonly number[], board: Board) => string,
): KeyStyle {
  return {
    id,
    instruction: `${LINES} enter ${what}`,
    marks: "lines",
    form,
    read(board, { lines }) {
      const tokens = tokensOf(board);
      const parts: string[] = [];
      for (let offset = 0; offset < tokens.length; offset += board.grid.size) {
        for (const cells of lines) {
          const inLine = cells.map((cell) => tokens[offset + cell]);
          parts.push(readLine(inLine, cells, board));
        }
      }
      return parts.join(", ");
    },
  };
}

/** A style that gives one digit for every row of the solution. `what` follows the word "enter". */
export function rowKey(id: string, what: string, readRow: (tokens: readonly string[]) => number): KeyStyle {
  return {
    id,
    instruction: `For every row from top to bottom, enter ${what}. ${LAST_DIGIT}`,
    marks: "none",
    form: /^\d+$/,
    read: (board) =>
      board
        .solution()
        .map((row) => lastDigit(readRow(row)))
        .join(""),
  };
}

/** A style that gives the lengths that `measure` finds in each marked line. */
export function lengthsKey(
  id: string,
  what: string,
  measure: (tokens: readonly string[], cells: readonly number[], board: Board) => readonly number[],
): KeyStyle {
  const instruction = `the lengths of ${what}, in order, or 0 if there is none. ${LAST_DIGIT}`;
  return lineKey(
    id,
    instruction,
    /^\d+$/,
    (...line) =>
      measure(...line)
        .map(lastDigit)
        .join("") || "0",
  );
}

/** `counted` is a plural noun; `counts` picks the tokens, by default `#`. */
export function rowCounts(counted: string, counts = (token: string): boolean => token === MARKED): KeyStyle {
  return rowKey("row-counts", `the number of ${counted}`, (row) => row.filter(counts).length);
}

/** Each cell's content, with `X` for an empty cell. `symbols` renames other tokens. */
export function contents(what: string, form: RegExp, symbols: Readonly<Record<string, string>> = {}): KeyStyle {
  const symbolOf = (token: string): string =>
    symbols[token] ?? (token === NOTHING ? "X" : /^\d+$/.test(token) ? token.slice(-1) : token);
  return lineKey("contents", what, form, (tokens) => tokens.map(symbolOf).join(""));
}

/** `O` and `X` for each cell. The two may be swapped throughout, and `0` stands for `O`. */
export function symbols(what: string, marked: "O" | "X"): KeyStyle {
  const swap = (key: string): string => key.replace(/[OX]/g, (symbol) => (symbol === "O" ? "X" : "O"));
  return {
    ...lineKey("symbols", what, /^[OX0]+$/, (tokens) =>
      tokens.map((token) => (token === MARKED ? marked : swap(marked))).join(""),
    ),
    accepts: (typed, key) => [bareKey(key), swap(bareKey(key))].includes(typed.replaceAll("0", "O")),
  };
}

export interface ShadingWords {
  /** Plural, such as "shaded cells". */
  readonly marked: string;
  readonly unmarked: string;
}

/**
 * The four styles that any genre with `#` in its solution may take. `first` is the default:
 * one of them by id, or a style of the genre's own.
 */
export function shadingKeys(
  first: KeyStyle | "shaded-runs" | "unshaded-runs" | "row-counts" | "first-shaded",
  { marked, unmarked }: ShadingWords = { marked: "shaded cells", unmarked: "unshaded cells" },
): KeyStyle[] {
  const leftmost = `the column number of the leftmost of its ${marked}, or 0 if there is none`;
  const styles = [
    lengthsKey("shaded-runs", `the runs of ${marked}`, (tokens) => runLengths(tokens.map((t) => t === MARKED))),
    lengthsKey("unshaded-runs", `the runs of ${unmarked}`, (tokens) => runLengths(tokens.map((t) => t !== MARKED))),
    rowCounts(marked),
    { ...rowKey("first-shaded", leftmost, (row) => row.indexOf(MARKED) + 1), numbersColumns: true },
  ];
  const own = typeof first === "string" ? styles.filter((style) => style.id === first) : [first];
  return [...own, ...styles.filter((style) => style.id !== own[0].id)];
}

/** For a genre of several sheets whose order does not count: the sheets' parts of the key may come in any order. */
export function inAnySheetOrder(style: KeyStyle): KeyStyle {
  const spells = (typed: string, parts: readonly string[]): boolean =>
    parts.length === 0
      ? typed === ""
      : parts.some(
          (part, index) =>
            parts.indexOf(part) === index &&
            typed.startsWith(part) &&
            spells(typed.slice(part.length), [...parts.slice(0, index), ...parts.slice(index + 1)]),
        );
  return {
    ...style,
    instruction: `${style.instruction} Do one grid after another, in any order.`,
    accepts(typed, key, puzzle) {
      const pieces = key.split(style.marks === "lines" ? ", " : "");
      const sheets = inRows(pieces, pieces.length / sheetCount(puzzle)).map((sheet) => sheet.join(""));
      return spells(typed, sheets);
    },
  };
}

/** A style that spells out cells, for a genre with givens. */
export function shunningGivens(style: KeyStyle): KeyStyle {
  return { ...style, shunsGivens: true };
}
