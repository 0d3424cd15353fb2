import { quoted } from "../../format/puzzle-error.js";
import { type Columns, chooseColumns } from "./columns.js";
import { type HeadingRow, hasRowForEachKey } from "./find-heading.js";
import type { Heading } from "./headings.js";
import { playersOf } from "./players.js";
import type { PuzzleNames } from "./puzzle-names.js";
import type { Report } from "./report.js";
import { filledCells, type Row, rowsOf } from "./rows.js";
import { timeReader } from "./times.js";
import type { Written } from "./written.js";

/** The first cell of a row that sums up the others, or states the points or the right keys. */
const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|count|(?:max\.? )?points|solutions?|(?:correct|right) (?:answer|key)s?|answer key):?$/i;
const CLAIM = /^(?:bonus )?claim(?:ed)?(?: bonus)?$/i;
/** The line below the heading of a Markdown table. */
const RULE = /^:?-{3,}:?$/;

class TableReader {
  private readonly timeReaders = new Map<Heading, ReturnType<typeof timeReader>>();

  constructor(
    private readonly top: HeadingRow,
    private readonly names: PuzzleNames,
    private readonly minutes: number,
    private readonly report: Report,
  ) {}

  read(text: string): Written[] {
    const rows = rowsOf(text, this.top.delimiter);
    const above = rows.filter((row) => row.line < this.top.line && filledCells(row).length > 0);
    for (const row of above) this.leaveOut(row);
    const body = this.body(rows.filter(({ line }) => line > this.top.line));
    if (body.length === 0) return [];
    this.refuseLongRows(body);
    const columns = chooseColumns(this.top, body, this.names, this.report);
    const stray = above.find((row) => this.holdsKey(row, columns));
    if (stray !== undefined) throw this.report.error("this key stands above the heading", stray.line);
    const players = playersOf(body, columns, this.report);
    const seen = new Set<string>();
    return body.flatMap((row) => {
      const player = players.get(row) ?? "";
      if (columns.puzzle === undefined && seen.has(player)) {
        const kind = "these names have several rows, which count as one player's, and the last key for a puzzle stands";
        this.report.warn(kind, quoted(player), row.line);
      }
      seen.add(player);
      return this.written(row, player, columns);
    });
  }

  private leaveOut(row: Row): void {
    this.report.unusedLine(filledCells(row).join(this.top.delimiter), row.line);
  }

  /** The rows that hold keys, without blank ones, repeated headings, remarks and sums. */
  private body(rows: readonly Row[]): Row[] {
    const { headings } = this.top;
    const isLong = hasRowForEachKey(headings);
    const titles = headings.map(({ text }) => text).filter((text) => text !== "");
    const sorted = [...titles].sort().join();
    const lastFull = rows.findLastIndex((row) => filledCells(row).length > 1);
    const footer = rows.findIndex((row, index) => index > lastFull && filledCells(row).length === 0);
    const namesPuzzle = ({ cells }: Row): boolean =>
      headings.some(({ role, at }) => role === "puzzle" && /^\d+$/.test(cells[at] ?? ""));
    return rows.filter((row, index) => {
      const cells = filledCells(row);
      if (row.malformed) throw this.report.error("a quotation mark is not closed where it should be", row.line);
      if (cells.every((cell) => RULE.test(cell)) || cells.join() === titles.join()) return false;
      if (cells.length === titles.length && [...cells].sort().join() === sorted) {
        throw this.report.error("this heading has its columns in another order than the first", row.line);
      }
      const isNote = cells.length === 1 && (isLong || /^(?:# |```)/.test(cells[0]) || (footer >= 0 && index > footer));
      const isUsed = !cells[0].startsWith("//") && (namesPuzzle(row) || !(isNote || SUMMARY.test(cells[0])));
      if (!isUsed) this.leaveOut(row);
      return isUsed;
    });
  }

  /** A key with the delimiter in it moves the cells after it, even if the one that it pushes out is empty. */
  private refuseLongRows(body: readonly Row[]): void {
    const { headings, delimiter } = this.top;
    const width = headings.findLastIndex(({ text }) => text !== "") + 1;
    const mayShift = headings.some(({ role, at }) => role === "key" && at < width - 1);
    const usual = body.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
    const long = body.find(
      ({ cells }) =>
        cells.slice(width).some((cell) => cell !== "") || (mayShift && cells.length > Math.max(usual, headings.length)),
    );
    if (long === undefined) return;
    const advice = `Put a key with ${JSON.stringify(delimiter)} in quotes, and give each column a heading`;
    throw this.report.error(`it has more cells than the heading. ${advice}`, long.line);
  }

  private holdsKey({ cells }: Row, { puzzle, keys }: Columns): boolean {
    if (puzzle === undefined || !cells[keys[0].key.at]) return false;
    const mention = this.names.find(cells[puzzle.at] ?? "");
    return mention.isBare && this.names.has(mention.puzzle);
  }

  private written(row: Row, player: string, { puzzle, keys, claim }: Columns): Written[] {
    const { line, cells } = row;
    const all = keys.flatMap(({ key: column, time }): Written | [] => {
      const key = cells[column.at] ?? "";
      // An empty cell in a player's row is no key, and so takes none back.
      if (puzzle === undefined && key === "") return [];
      const number = puzzle === undefined ? column.puzzle : this.puzzleIn(cells[puzzle.at] ?? "", line);
      const isTimed = time !== undefined && (key !== "" || Boolean(cells[time.at]));
      return { line, player, puzzle: number, key, seconds: isTimed ? this.secondsIn(row, time) : undefined };
    });
    if (claim !== undefined && cells[claim.at]) {
      all.push({ line, player, puzzle: "claim", key: "", seconds: this.secondsIn(row, claim) });
    }
    return all.length > 0 ? all : [{ line, player, key: "" }];
  }

  private puzzleIn(cell: string, line: number): number | "claim" {
    if (CLAIM.test(cell)) return "claim";
    const mention = this.names.find(cell);
    const doubt = this.names.doubt(mention);
    if (doubt !== undefined) throw this.report.error(`the puzzle ${quoted(cell)} ${doubt}`, line);
    // "1.5", "-1" and "1a" are not puzzle 1.
    const isOdd = /^-|^\d+(?:[-.,/]0*[1-9]|\p{L}$)/u.test(cell);
    if (this.names.has(mention.puzzle) && !isOdd) return mention.puzzle;
    throw this.report.error(`the puzzle must be a number from 1 to ${this.names.count}, not ${quoted(cell)}`, line);
  }

  private secondsIn({ cells, line }: Row, column: Heading): number {
    const read = this.timeReaders.get(column) ?? timeReader(column.text, this.minutes);
    this.timeReaders.set(column, read);
    const seconds = read(cells[column.at] ?? "");
    if (typeof seconds === "string") throw this.report.error(`under ${quoted(column.text)}, ${seconds}`, line);
    return seconds;
  }
}

/** The keys of a table with a row for each key, or a row for each player. */
export function readTable(
  text: string,
  top: HeadingRow,
  names: PuzzleNames,
  minutes: number,
  report: Report,
): Written[] {
  return new TableReader(top, names, minutes, report).read(text);
}
