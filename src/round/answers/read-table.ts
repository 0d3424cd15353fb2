import { quoted } from "../../puzzle/puzzle-error.js";
import { bodyOf } from "./body.js";
import { type Columns, chooseColumns } from "./columns.js";
import type { HeadingRow } from "./find-heading.js";
import type { Heading } from "./headings.js";
import { playersOf } from "./players.js";
import type { PuzzleNames } from "./puzzle-names.js";
import type { Report } from "./report.js";
import { filledCells, isRemark, type Row, rowsOf } from "./rows.js";
import { Table } from "./table.js";
import { timeReader } from "./times.js";
import type { Written } from "./written.js";

const NO_CLAIM = /^(?:[-–—]*|no|nein|non|false)$/i;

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
    for (const row of above) this.report.unusedRow(row, this.top.delimiter);
    const below = rows.filter(({ line }) => line > this.top.line);
    const body = bodyOf(below, this.top, this.names, this.report);
    if (body.length === 0) return [];
    this.refuseLongRows(body);
    const table = new Table(this.top, body, this.names, this.report);
    const columns = chooseColumns(table, this.minutes);
    const stray = above.find((row) => !isRemark(row) && this.holdsKey(row, columns));
    if (stray !== undefined) throw this.report.error("this key stands above the heading", stray.line);
    const players = playersOf(table, columns);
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
    // An empty cell in a player's row is no key, and so takes none back.
    const given = keys.filter(({ key }) => puzzle !== undefined || cells[key.at]);
    const all = given.map(({ key: column, time }): Written => {
      const key = cells[column.at] ?? "";
      const number = puzzle === undefined ? column.puzzle : this.puzzleIn(cells[puzzle.at] ?? "", line);
      const cell = (time && cells[time.at]) ?? "";
      // In a player's row, people leave the time out for those who did not finish.
      const isTimed = time !== undefined && (puzzle === undefined ? /\d/.test(cell) : key !== "" || cell !== "");
      return { line, player, puzzle: number, key, seconds: isTimed ? this.secondsIn(row, time) : undefined };
    });
    if (puzzle === undefined && given.some(({ time }, index) => time && all[index].seconds === undefined)) {
      this.report.warn("these players have keys with no time, and earn no bonus", quoted(player), line);
    }
    const claimed = (claim && cells[claim.at]) ?? "";
    if (claim !== undefined && !NO_CLAIM.test(claimed)) {
      const seconds = /\d/.test(claimed) ? this.secondsIn(row, claim) : undefined;
      all.push({ line, player, puzzle: "claim", key: "", seconds });
    }
    return all.length > 0 ? all : [{ line, player, key: "" }];
  }

  private puzzleIn(cell: string, line: number): number | "claim" {
    const puzzle = this.names.inCell(cell);
    if (typeof puzzle === "object") throw this.report.error(puzzle.fault, line);
    return puzzle;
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
