// A Sudoku as collections keep it: its 81 cells on one line, with . or 0 for an empty one.
import { clueLookOf } from "../looks/look-of.js";
import { inRows } from "../puzzle/board.js";
import type { Genre } from "../puzzle/genre.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { RawRow } from "./blocks.js";
import type { RawFields } from "./raw-fields.js";
import type { ReadOptions } from "./read.js";

const SIDE = 9;

/** The genre of such a line, unless another is named. */
export const ONE_LINE_GENRE = "sudoku";

/** Captures the cells, and what a collection may write after them: a solution, a rating or a remark. */
const ONE_LINE = /^([\d.]{81})(?:[\s,;]+(\S.*)?)?$/;

export function isOneLineGrid(trimmed: string): boolean {
  return ONE_LINE.test(trimmed);
}

/** The line, if it stands by itself or is all that `grid` holds. */
export function oneLineIn(raw: RawFields): RawRow | undefined {
  const rows =
    raw.byName.get("grid")?.rows ??
    (raw.loose.filter(({ text }) => isOneLineGrid(text)).length === 1 ? raw.loose.slice(-1) : []);
  return rows.length === 1 && isOneLineGrid(rows[0].text) ? rows[0] : undefined;
}

/** Turns the line into rows of `grid`, for a genre that is played on a Sudoku's grid. */
export function unfoldOneLine(raw: RawFields, genre: Genre, { warn }: ReadOptions): void {
  const row = oneLineIn(raw);
  if (row === undefined || !genre.clues.some((layer) => clueLookOf(layer).usual)) return;
  const { text, line } = row;
  const [, cells, rest] = ONE_LINE.exec(text) ?? [];
  const add = (name: string, written: string): void => {
    const rows = inRows(Array.from(written.replaceAll("0", NOTHING)), SIDE);
    raw.add(name, line).push(...rows.map((tokens) => ({ text: tokens.join(" "), tokens, line })));
  };
  if (!raw.byName.delete("grid")) raw.loose.pop();
  add("grid", cells);
  if (rest === undefined) return;
  if (/^[1-9]{81}$/.test(rest) && !raw.byName.has("solution")) add("solution", rest);
  else if (!raw.byName.has("note")) raw.add("note", line).push({ text: rest, line });
  else warn?.(`what follows the cells on line ${line} is not used`);
}
