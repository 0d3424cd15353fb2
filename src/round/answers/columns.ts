import { quoted } from "../../format/puzzle-error.js";
import { range } from "../../puzzle/grid.js";
import { type HeadingRow, hasRowForEachKey, OF_A_PUZZLE } from "./find-heading.js";
import { type Heading, isKeyOfOne, type Role } from "./headings.js";
import type { PuzzleNames } from "./puzzle-names.js";
import type { Report } from "./report.js";
import type { Row } from "./rows.js";
import { looksLikeDate, looksLikeTime } from "./times.js";

export interface KeyColumn {
  readonly key: Heading;
  readonly time?: Heading;
}

/** The columns of a table that scoring reads. */
export interface Columns {
  /** The parts of a player's name; none if the table is one player's. */
  readonly name: readonly Heading[];
  readonly details: readonly Heading[];
  /** Only in a table with a row for each key. */
  readonly puzzle?: Heading;
  readonly keys: readonly KeyColumn[];
  readonly claim?: Heading;
}

export const UNUSED_COLUMNS = "these columns are not used";
const UNUSED_DATES =
  "these columns are not used, since only a time from the player's start can earn a bonus or be late";

export function columnName({ text, at }: Heading): string {
  return text === "" ? `the unheaded column ${at + 1}` : quoted(text);
}

/** Gives each column its job, and refuses where another choice could give other scores. */
class ColumnChoice {
  /** Those that hold something, or stand for a puzzle, and have no job yet. */
  private readonly free: Set<Heading>;
  private readonly values: string[][];

  constructor(
    private readonly top: HeadingRow,
    private readonly body: readonly Row[],
    private readonly names: PuzzleNames,
    private readonly report: Report,
  ) {
    this.values = top.headings.map(() => []);
    for (const { cells } of body) {
      for (const [at, cell] of cells.entries()) if (cell !== "") this.values[at]?.push(cell);
    }
    this.free = new Set(top.headings.filter((heading) => this.values[heading.at].length > 0 || isKeyOfOne(heading)));
  }

  choose(): Columns {
    const puzzle = hasRowForEachKey(this.top.headings) ? this.puzzle() : undefined;
    const keys = this.timed(puzzle === undefined ? this.keyOfEachPuzzle() : [this.key()]);
    const claim = this.only(this.withRole("claim"), "the claim of the bonus");
    const name = this.name(puzzle !== undefined);
    const details = this.take([...this.withRole("alias", "detail"), ...this.playerNumbers()]);
    const columns = { name, details, puzzle, keys, claim };
    for (const heading of this.free) this.leaveOut(heading, columns);
    if (name.length === 0 && puzzle === undefined && this.body.length > 1) {
      throw this.error('no column names the players. Head one "player"');
    }
    return columns;
  }

  private error(reason: string): Error {
    return this.report.error(reason, this.top.line);
  }

  private withRole(...roles: Role[]): Heading[] {
    return roles.flatMap((role) => [...this.free].filter((heading) => heading.role === role));
  }

  private take(headings: Heading[]): Heading[] {
    for (const heading of headings) this.free.delete(heading);
    return headings;
  }

  private only(headings: Heading[], job: string): Heading | undefined {
    if (headings.length < 2) return this.take(headings)[0];
    const [first, second] = headings.map(columnName);
    throw this.error(`both ${first} and ${second} may hold ${job}. Remove or rename one of them`);
  }

  /** Whether two columns part the rows into the same groups, so that either gives the same scores. */
  private agree(a: Heading, b: Heading): boolean {
    const count = (...both: Heading[]): number =>
      new Set(this.body.map(({ cells }) => both.map(({ at }) => cells[at]).join("\0"))).size;
    return count(a) === count(a, b) && count(b) === count(a, b);
  }

  private countsRows({ at }: Heading): boolean {
    const values = this.values[at];
    return Number(values[0]) <= 1 && values.every((value, index) => Number(value) === Number(values[0]) + index);
  }

  /** A column of numbers comes before one of names, which several puzzles may share. */
  private puzzle(): Heading | undefined {
    const all = this.withRole(...OF_A_PUZZLE);
    const numbered = all.filter(({ at }) => this.values[at].some((value) => /^\D{0,10}\d/.test(value)));
    const named = all.find(({ at }) => this.values[at].every((value) => this.names.has(this.names.find(value).puzzle)));
    const best = numbered[0]?.role === "number" ? (named ?? numbered[0]) : (numbered[0] ?? all[0]);
    if (best === undefined) throw this.error("there is no key below this heading");
    const rivals = numbered.filter((other) => other.role === best.role && !this.agree(best, other));
    return this.only([best, ...rivals], "the puzzle");
  }

  private key(): Heading {
    const all = this.top.headings.filter((heading) => heading.role === "key" && !isKeyOfOne(heading));
    const filled = all.filter((heading) => this.free.has(heading));
    return this.only(filled, "the keys") ?? all[0];
  }

  private keyOfEachPuzzle(): Heading[] {
    const { names } = this;
    const keys = [...this.free].filter(isKeyOfOne);
    for (const key of keys) {
      const outside = names.has(key.puzzle) ? undefined : `is no puzzle: they go from 1 to ${names.count}`;
      const doubt = names.doubt(key.mention) ?? outside;
      if (doubt !== undefined) throw this.error(`the heading ${columnName(key)} ${doubt}`);
    }
    this.only([...this.withRole("puzzle").slice(0, 1), keys[0]], "the puzzle's number");
    return range(names.count, 1).flatMap((number) => {
      const own = keys.filter(({ puzzle }) => puzzle === number);
      if (own.length > 0) return this.only(own, `the keys of puzzle ${number}`) ?? [];
      const [unknown] = [...this.withRole("key", "unknown")].filter((other) => !isKeyOfOne(other) && other.text !== "");
      if (unknown !== undefined) {
        throw this.error(
          `puzzle ${number} has no column, and ${columnName(unknown)} may hold its keys. Head it "${number}", or remove it`,
        );
      }
      this.report.warn("there is no column for these puzzles", String(number));
      return [];
    });
  }

  private timed(keys: readonly Heading[]): KeyColumn[] {
    const hasStart = this.withRole("start").length > 0;
    const ends = this.withRole("end").filter(({ at }) => !hasStart && !this.values[at].some(looksLikeDate));
    const times = [...this.withRole("time"), ...ends];
    const shared = times.filter(({ puzzle }) => puzzle === undefined);
    const followKeys = shared.length > 1 && shared.every(({ at }) => keys.some((key) => key.at === at - 1));
    const columns = keys.map((key) => {
      const own = times.filter(({ puzzle, at }) =>
        puzzle === undefined ? !followKeys || at === key.at + 1 : puzzle === (key.puzzle ?? puzzle),
      );
      return { key, time: this.only(own, key.puzzle === undefined ? "the time" : `the time of puzzle ${key.puzzle}`) };
    });
    const untimed = columns.find(({ key, time }) => time === undefined && this.values[key.at].length > 0);
    if (untimed !== undefined && times.length > 0) {
      this.report.warn("these puzzles have no time, so nobody earns a bonus", String(untimed.key.puzzle));
    }
    return columns;
  }

  /** A column such as "ID" stands for players if it repeats, as one that only counts the rows does not. */
  private playerNumbers(): Heading[] {
    const follows = (heading: Heading): boolean =>
      this.top.headings.some(
        (other) => OF_A_PUZZLE.includes(other.role) && other !== heading && this.agree(heading, other),
      );
    const repeats = ({ at }: Heading): boolean => new Set(this.values[at]).size < this.values[at].length;
    return this.withRole("number").filter((heading) => repeats(heading) && !follows(heading));
  }

  private name(hasRowForEachKey: boolean): Heading[] {
    const [first, last] = (["first-name", "last-name"] as const).map((role) =>
      this.only(this.withRole(role), `the ${role.replace("-", " ")}`),
    );
    if (first !== undefined && last !== undefined) return [first, last];
    const [name, ...others] = this.withRole("name");
    if (name !== undefined) this.only([name, ...others.filter((other) => !this.agree(name, other))], "the player");
    const parts = [first, name, last].filter((part) => part !== undefined);
    if (parts.length > 0) return parts;
    const numbers = hasRowForEachKey ? this.playerNumbers() : this.withRole("number");
    const empty = this.top.headings.filter(({ role }) => role === "name");
    return this.take([...this.withRole("alias"), ...numbers, ...empty].slice(0, 1));
  }

  private leaveOut(heading: Heading, { name, keys }: Columns): void {
    const { role, at } = heading;
    const values = this.values[at];
    const hasTimes = keys.some(({ time }) => time !== undefined);
    const isDate = ["date", "start", "end"].includes(role) || (role === "unknown" && values.every(looksLikeDate));
    if (role === "time-left" && !hasTimes) {
      throw this.error(`${columnName(heading)} counts down, but a time must count from the player's start`);
    }
    if (!hasTimes && ["unknown", "date"].includes(role) && values.some(looksLikeTime)) {
      throw this.error(`${columnName(heading)} may hold the times. Head it "time", or remove it`);
    }
    const varies = new Set(values).size > 1 || keys[0].key.puzzle !== undefined;
    if (name.length === 0 && role === "unknown" && !isDate && varies && !this.countsRows(heading)) {
      throw this.error(`${columnName(heading)} may hold the players. Head it "player", or remove it`);
    }
    this.report.warn(isDate && !hasTimes ? UNUSED_DATES : UNUSED_COLUMNS, columnName(heading));
  }
}

export function chooseColumns(top: HeadingRow, body: readonly Row[], names: PuzzleNames, report: Report): Columns {
  return new ColumnChoice(top, body, names, report).choose();
}
