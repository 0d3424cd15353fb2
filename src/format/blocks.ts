import { NOTHING } from "../puzzle/kinds.js";

export interface RawRow {
  /** Without the space round it. It is empty for a line of only tabs. */
  readonly text: string;
  readonly line: number;
  /** The tokens, where the input has already parted them. */
  readonly tokens?: readonly string[];
  /** The line cut at its tabs, if it has any. */
  readonly cells?: readonly string[];
  /** It stands under no field's name, so nothing calls for an indent before it. */
  readonly isBare?: boolean;
}

/** A row of a block, cut into cells. */
export interface BlockRow {
  readonly tokens: readonly string[];
  readonly line: number;
}

export function tokensOf({ text, tokens }: RawRow): readonly string[] {
  if (tokens !== undefined) return tokens;
  // Splitting at a plain space is several times as fast as matching.
  const parts = text.split(/[^\S ]/.test(text) ? /\s/ : " ");
  return parts.includes("") ? parts.filter(Boolean) : parts;
}

/** What a spreadsheet's cell holds. */
export function cellText(cell: string): string {
  const text = cell.trim().replace(/^"(.*)"$/, "$1");
  return text.trim() || NOTHING;
}

function isEven(rows: readonly BlockRow[]): boolean {
  return rows.every((row) => row.tokens.length === rows[0].tokens.length);
}

/** Which of a row's cells are filled, such as `x  x`. */
function patternOf({ cells = [] }: RawRow): string {
  return cells.map((cell) => (cell.trim() === "" ? " " : "x")).join("");
}

/** Whether the tabs mark a spreadsheet's cells, some of them empty, and are not just space between tokens. */
function isRange(rows: readonly RawRow[], filled: readonly RawRow[], spaced: readonly BlockRow[]): boolean {
  if (!filled.some((row) => row.cells !== undefined)) return false;
  if (filled.some((row) => row.text.includes('"'))) return true;
  const patterns = filled.map(patternOf);
  const isRegular = filled.length === rows.length && patterns.every((pattern) => pattern === patterns[0]);
  const isRectangle = rows.every(({ cells }) => cells?.length === patterns[0].length);
  if (spaced.some((row) => row.tokens.includes(NOTHING))) {
    if (filled.some(({ text }) => /\. | \./.test(text))) return false;
    return (isRectangle && !isRegular) || (!isEven(spaced) && filled.some((row) => row.text.includes("\t\t")));
  }
  if (!isEven(spaced)) return true;
  const isIndented = spaced[0].tokens.length > 1 && patterns.every((pattern) => pattern.trim() === "x");
  const isFull = isRegular && /^ *xx+ *$/.test(patterns[0]) && !filled[0].isBare;
  return !isIndented && !isFull;
}

/** Whether a column of empty cells was taken for space, as it is where dots stand for the other empty cells. */
export function hasSpaceColumn(rows: readonly RawRow[]): boolean {
  const pattern = patternOf(rows[0]);
  const isRegular = pattern.includes(" ") && rows.every((row) => patternOf(row) === pattern);
  return isRegular && blockRows(rows)[0].tokens.length === pattern.replaceAll(" ", "").length;
}

/** The rows of a block, parted by spaces or, in a range pasted from a spreadsheet, by tabs. */
export function blockRows(rows: readonly RawRow[]): BlockRow[] {
  const filled = rows.filter((row) => row.text !== "");
  const spaced = filled.map((row) => ({ tokens: tokensOf(row), line: row.line }));
  if (isRange(rows, filled, spaced)) {
    return rows.map(({ cells, text, line }) => ({ tokens: (cells ?? [text]).map(cellText), line }));
  }
  if (!filled.some((row) => row.tokens === undefined && /,\s/.test(row.text))) return spaced;
  return filled.map(({ text, line }) => ({ tokens: text.replace(/,\s+/g, ",").split(/\s+/), line }));
}

/** Whether no row has a space in it, so that the block is either one column or one character a cell. */
export function mayBePacked(rows: readonly BlockRow[]): boolean {
  return rows.every((row) => row.tokens.length === 1) && rows.some((row) => row.tokens[0].length > 1);
}

export function unpacked(rows: readonly BlockRow[]): BlockRow[] {
  return rows.map(({ tokens, line }) => ({ tokens: Array.from(tokens[0].normalize("NFC")), line }));
}

/** The rows of a block whose width is known. */
export function rowsOfWidth(block: readonly BlockRow[], width: number): readonly BlockRow[] {
  return width > 1 && mayBePacked(block) ? unpacked(block) : block;
}
