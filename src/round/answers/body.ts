import { grouped } from "../../puzzle/grouped.js";
import { quoted } from "../../puzzle/puzzle-error.js";
import type { Entry } from "../entry.js";
import { type HeadingRow, hasRowForEachKey, OF_A_PUZZLE } from "./find-heading.js";
import { type Heading, isKeyOfOne, KEY_WORDS, PARTS_OF_A_NAME } from "./headings.js";
import { isRightCell } from "./keys.js";
import { onlyOf, type PuzzleNames, wordsOf } from "./puzzle-names.js";
import type { Report } from "./report.js";
import { filledCells, isRemark, type Row } from "./rows.js";

const RIGHT = "correct|right|richtige?";
const SUM = "total|subtotal|sum|summe|gesamt|count|anzahl|average|avg|mean|median|mittelwert|durchschnitt|moyenne";
const POINTS = "point|pt|score|punkte|punktzahl";
const IS_KEY_LABEL = onlyOf(`${KEY_WORDS}|${RIGHT}|losungen|antworten|official|expected|the`);
const IS_SUM_LABEL = onlyOf(`${SUM}|${POINTS}|${RIGHT}|(?:max|maximum|grand)(?= \\S)|possible|solved`);
/** A line that is only drawn, such as the one below the heading of a Markdown table. */
const RULE = /^[-:=+ ]+$/;

/** Tells the rows of players from all else that people keep in a table. */
class BodyFinder {
  private readonly isLong: boolean;
  private readonly nameColumns: readonly Heading[];
  private readonly keyColumns: readonly Heading[];
  private readonly puzzleColumns: readonly Heading[];

  constructor(
    private readonly top: HeadingRow,
    private readonly names: PuzzleNames,
    private readonly report: Report,
  ) {
    const { headings } = top;
    this.isLong = hasRowForEachKey(headings);
    this.nameColumns = headings.filter(({ role }) => PARTS_OF_A_NAME.includes(role));
    this.keyColumns = headings.filter((heading) => heading.role === "key" && isKeyOfOne(heading) !== this.isLong);
    const ofEachRole = OF_A_PUZZLE.map((role) => headings.filter((heading) => heading.role === role));
    this.puzzleColumns = this.isLong ? (ofEachRole.find((own) => own.length > 0) ?? []) : [];
  }

  find(all: readonly Row[]): Row[] {
    const lastFull = all.findLastIndex((row) => filledCells(row).length > 1);
    const footer = all.find((row, index) => index > lastFull && filledCells(row).length === 0);
    const rows = this.withContent(all);
    const unused = new Set(rows.filter((row) => isRemark(row) || this.isNote(row, footer) || this.statesRound(row)));
    const byLabel = grouped(
      rows.filter((row) => !unused.has(row)),
      (row) => this.labelOf(row),
    );
    for (const [label, own] of byLabel) if (!this.isPlayer(label, own)) for (const row of own) unused.add(row);
    for (const row of rows) if (unused.has(row)) this.report.unusedRow(row, this.top.delimiter);
    return rows.filter((row) => !unused.has(row));
  }

  /** Without blank rows, rules and repeated headings. */
  private withContent(rows: readonly Row[]): Row[] {
    const titles = this.top.headings.map(({ text }) => text).filter((text) => text !== "");
    const sorted = [...titles].sort().join();
    return rows.filter((row) => {
      const cells = filledCells(row);
      if (row.malformed) throw this.report.error("a quotation mark is not closed where it should be", row.line);
      if (cells.every((cell) => RULE.test(cell)) || cells.join() === titles.join()) return false;
      if (cells.length !== titles.length || [...cells].sort().join() !== sorted) return true;
      throw this.report.error("this heading has its columns in another order than the first", row.line);
    });
  }

  private puzzleOf({ cells }: Row): number | "claim" | undefined {
    return this.puzzleColumns
      .map(({ at }) => this.names.inCell(cells[at] ?? ""))
      .find((puzzle) => typeof puzzle !== "object");
  }

  private keysOf(row: Row): [cell: string, entry: Entry][] {
    const own = this.puzzleOf(row);
    return this.keyColumns.flatMap(({ at, puzzle = own }): [string, Entry][] =>
      row.cells[at] && puzzle !== "claim" && this.names.has(puzzle)
        ? [[row.cells[at], this.names.entries[puzzle - 1]]]
        : [],
    );
  }

  private isNote(row: Row, footer: Row | undefined): boolean {
    const [first, second] = filledCells(row);
    if (second !== undefined) return false;
    if (this.isLong) return this.puzzleOf(row) === undefined || !this.names.isNumber(first);
    // "Bob,,," is a player's row, unless a spreadsheet has padded the blank line too.
    const isFooter = footer !== undefined && row.line > footer.line && row.cells.length <= footer.cells.length;
    return isFooter || /^(?:#|```)/.test(first);
  }

  /** Whether a row gives each puzzle's points or name, whatever it is called. */
  private statesRound(row: Row): boolean {
    const states = (cell: string, entry: Entry): boolean =>
      Number(cell.replace(/ ?(?:p|pts?\.?|points?|punkte)$/i, "")) === entry.points ||
      (/\p{L}/u.test(cell) && this.names.find(cell).named.includes(entry.number));
    const keys = this.isLong ? [] : this.keysOf(row);
    const isFull = keys.length >= Math.max(2, Math.min(this.keyColumns.length, this.names.count));
    return isFull && keys.every(([cell, entry]) => states(cell, entry) && !isRightCell(cell, entry));
  }

  /** The name in a row, or else its first cell, unless that belongs to a key. */
  private labelOf(row: Row): string {
    const name = this.nameColumns.map(({ at }) => row.cells[at] ?? "").join(" ");
    const first = row.cells.findIndex((cell) => cell !== "");
    const isOfKey = this.puzzleOf(row) !== undefined || this.keyColumns.some(({ at }) => at === first);
    return name.trim() || (isOfKey ? "" : row.cells[first]);
  }

  /** "Key" and "Sum" are surnames too, so the cells must bear such a label out. */
  private isPlayer(label: string, rows: readonly Row[]): boolean {
    const words = wordsOf(label);
    const [isKeyLabel, isSumLabel] = [IS_KEY_LABEL.test(words), IS_SUM_LABEL.test(words)];
    const keys = rows.flatMap((row) => this.keysOf(row));
    const hasFraction = !this.isLong && keys.some(([cell]) => /^\d+\.0*[1-9]\d*$/.test(cell));
    if (!isKeyLabel && !isSumLabel && !hasFraction) return true;
    const right = keys.filter(([cell, entry]) => isRightCell(cell, entry)).length;
    if (!isKeyLabel && !isSumLabel && right > 0) return true;
    if (keys.length === 0 || (isKeyLabel && right > keys.length / 2)) return false;
    if (isSumLabel && !this.isLong && right === 0) return false;
    this.report.warn("these count as players, but may be the right keys or a sum", quoted(label), rows[0].line);
    return true;
  }
}

/** Of the rows below a heading, those that belong to players. The others are named, unless they say nothing. */
export function bodyOf(rows: readonly Row[], top: HeadingRow, names: PuzzleNames, report: Report): Row[] {
  return new BodyFinder(top, names, report).find(rows);
}
