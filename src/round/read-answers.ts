import Papa from "papaparse";
import { PuzzleError, quoted } from "../format/puzzle-error.js";
import type { Attempt, Submission } from "./score.js";

/** One player's keys from a file. */
export interface AnswerSheet extends Attempt {
  /** Empty if the file names no players. */
  readonly player: string;
}

export interface AnswersOptions {
  readonly file: string;
  /** How many puzzles the round has. */
  readonly puzzles: number;
  /** The time of a key that has none. */
  readonly untimed: number;
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** One key, or one claim of the bonus, as it is written. */
interface Written {
  readonly line: number;
  readonly player?: string;
  readonly puzzle: string;
  readonly key: string;
  readonly time?: string;
}

const HEADINGS = {
  player: /^(player|name|competitor)$/,
  puzzle: /^(puzzle|number|no|nr|#)$/,
  key: /^(answer|key|answer ?key)$/,
  time: /^(time|elapsed)$/,
};
const PUZZLE_NUMBER = /^(?:puzzle\s*|#)?(\d{1,9})(?:\.0*)?$/i;
const NUMBERED_LINE = /^(?:puzzle\s*|#)?(\d+)(?:\s*[:.)=,;]|\s|$)(.*)$/i;
const DELIMITERS = [",", ";", "\t", "|"];

function plain(cell: string): string {
  return cell.normalize("NFKC").trim();
}

function isRemark(text: string): boolean {
  return /^(\/\/|#(?![\d,;\t|])|```|$)/.test(text);
}

/** Takes off what keeps a spreadsheet from reading a key as a number. */
function unguarded(key: string): string {
  return /^="(.*)"$/.exec(key)?.[1] ?? key.replace(/^'/, "");
}

function rowsOf(text: string, delimiter: string): (Row & { readonly malformed: boolean })[] {
  let line = 1;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return data.map((cells, index) => {
    const row = { line, cells: cells.map(plain), malformed: errors.some((error) => error.row === index) };
    line += cells.join("").split("\n").length;
    return row;
  });
}

function columnOf({ cells }: Row, name: keyof typeof HEADINGS): number {
  return cells.findIndex((cell) => HEADINGS[name].test(cell.toLowerCase().replace(/[_-]/g, " ").replace(/[.:]$/, "")));
}

function isHeading(row: Row): boolean {
  if (columnOf(row, "puzzle") >= 0 && columnOf(row, "key") >= 0) return true;
  return columnOf(row, "player") >= 0 && row.cells.some((cell) => PUZZLE_NUMBER.test(cell));
}

/** A row for each key, or, where the heading has puzzle numbers, a row for each player. */
function fromRow(heading: Row, { line, cells }: Row): Written[] {
  const [player, puzzle, key, time] = (["player", "puzzle", "key", "time"] as const).map((name) =>
    columnOf(heading, name) < 0 ? undefined : (cells[columnOf(heading, name)] ?? ""),
  );
  if (puzzle !== undefined && key !== undefined) return [{ line, player, puzzle, key, time }];
  return heading.cells.flatMap((name, column) =>
    PUZZLE_NUMBER.test(name) ? { line, player, puzzle: name, key: cells[column] ?? "", time } : [],
  );
}

function fromTable(text: string, file: string): Written[] | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, delimiter).filter(({ cells }) => !isRemark(cells.join(",").replace(/^,+$/, "")));
    const heading = rows.find(isHeading);
    if (heading === undefined) continue;
    const width = heading.cells.findLastIndex((cell) => cell !== "") + 1;
    const body = rows.filter((row) => row.line > heading.line && row.cells.join() !== heading.cells.join());
    return body.flatMap((row) => {
      if (row.malformed) throw new PuzzleError("a quotation mark is not closed where it should be", file, row.line);
      if (row.cells.slice(width).every((cell) => cell === "")) return fromRow(heading, row);
      throw new PuzzleError(
        `it has more cells than the heading. Put a key with "${delimiter}" in quotes`,
        file,
        row.line,
      );
    });
  }
  return undefined;
}

function fromLines(text: string, file: string): Written[] {
  return text.split("\n").flatMap((raw, index) => {
    if (isRemark(plain(raw))) return [];
    const [, puzzle, key] = NUMBERED_LINE.exec(plain(raw)) ?? [];
    if (puzzle !== undefined) return { line: index + 1, puzzle, key: key.trim().replace(/^"(.*)"$/, "$1") };
    const forms = 'a line such as "3: 121, 4", or a table headed "puzzle" and "answer"';
    throw new PuzzleError(`expected ${forms}, but found ${quoted(plain(raw))}`, file, index + 1);
  });
}

function secondsOf(time: string): number | undefined {
  const match = /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:\.\d+)?)$/.exec(time);
  return match === null ? undefined : Number(match[1] ?? 0) * 3600 + Number(match[2]) * 60 + Number(match[3]);
}

/** The keys of a list or table, by player. Throws a `PuzzleError` at the first line that is not understood. */
export function readAnswers(content: string, { file, puzzles, untimed }: AnswersOptions): AnswerSheet[] {
  const text = content.replace(/\r\n?/g, "\n");
  const sheets = new Map<string, { player: string; submissions: Submission[]; claims: number[] }>();
  for (const { line, player, puzzle, key, time } of fromTable(text, file) ?? fromLines(text, file)) {
    const error = (reason: string): PuzzleError => new PuzzleError(reason, file, line);
    if (player === "") throw error("the player's name is missing");
    const sheet = sheets.get(player ?? "") ?? { player: player ?? "", submissions: [], claims: [] };
    sheets.set(sheet.player, sheet);
    const seconds = time === undefined || (time === "" && key === "") ? untimed : secondsOf(time);
    if (seconds === undefined) throw error(`the time must be like 45:54 or 1:19:03, not ${quoted(time ?? "")}`);
    if (/^\d([.,]\d+)?E\+\d+$/i.test(key))
      throw error(`a spreadsheet has rounded the key to ${key}. Format its column as text`);
    const number = Number(PUZZLE_NUMBER.exec(puzzle)?.[1]);
    if (/^claim( bonus)?$/i.test(puzzle)) sheet.claims.push(seconds);
    else if (number >= 1 && number <= puzzles) sheet.submissions.push({ puzzle: number, key: unguarded(key), seconds });
    else throw error(`the puzzle must be a number from 1 to ${puzzles}, not ${quoted(puzzle)}`);
  }
  if (sheets.size === 0) throw new PuzzleError("there is no key in it", file);
  return [...sheets.values()];
}
