import { quoted } from "../../puzzle/puzzle-error.js";
import type { HeadingRow } from "./find-heading.js";
import { Fit, type Heading, isKeyOfOne, type Role } from "./headings.js";
import type { PuzzleNames } from "./puzzle-names.js";
import type { Report } from "./report.js";
import type { Row } from "./rows.js";

export const UNUSED_COLUMNS = "these columns are not used";

export function columnName({ text, at }: Heading): string {
  return text === "" ? `the unheaded column ${at + 1}` : quoted(text);
}

/** Those whose heading is clearest, from left to right. */
export function clearest(headings: readonly Heading[]): Heading[] {
  const best = Math.min(...headings.map(({ fit }) => fit));
  return headings.filter(({ fit }) => fit === best).sort((a, b) => a.at - b.at);
}

/** A table by its columns, which are given their jobs one by one. */
export class Table {
  /** Those that hold something, or stand for a puzzle, and have no job yet. */
  readonly free: Set<Heading>;
  private readonly filled: string[][];

  constructor(
    readonly top: HeadingRow,
    readonly body: readonly Row[],
    readonly names: PuzzleNames,
    readonly report: Report,
  ) {
    this.filled = top.headings.map(() => []);
    for (const { cells } of body) {
      for (const [at, cell] of cells.entries()) if (cell !== "") this.filled[at]?.push(cell);
    }
    this.free = new Set(top.headings.filter((heading) => this.values(heading).length > 0 || isKeyOfOne(heading)));
  }

  /** The cells of a column that are not empty. */
  values({ at }: Heading): readonly string[] {
    return this.filled[at];
  }

  /** How many different rows there are, if only these columns are looked at. */
  distinct(...columns: Heading[]): number {
    return new Set(this.body.map(({ cells }) => columns.map(({ at }) => cells[at] ?? "").join("\0"))).size;
  }

  /** Whether two columns part the rows into the same groups. */
  agree(a: Heading, b: Heading): boolean {
    const both = this.distinct(a, b);
    return this.distinct(a) === both && this.distinct(b) === both;
  }

  error(reason: string): Error {
    return this.report.error(reason, this.top.line);
  }

  withRole(...roles: Role[]): Heading[] {
    return roles.flatMap((role) => [...this.free].filter((heading) => heading.role === role));
  }

  take(headings: Heading[]): Heading[] {
    for (const heading of headings) this.free.delete(heading);
    return headings;
  }

  /** Refuses if there are several. */
  only(headings: Heading[], job: string): Heading | undefined {
    if (headings.length < 2) return this.take(headings)[0];
    const [first, second] = headings.map(columnName);
    throw this.error(`both ${first} and ${second} may hold ${job}. Remove or rename one of them`);
  }

  /** Gives a job to one column, and names the others that could have had it. */
  prefer(chosen: Heading, all: readonly Heading[], job: string): Heading {
    const kind = `${columnName(chosen)} is taken for ${job}, so ${UNUSED_COLUMNS}`;
    for (const other of all) if (this.free.delete(other) && other !== chosen) this.report.warn(kind, columnName(other));
    return chosen;
  }

  /** Gives a job to the column with the clearest heading. Refuses a tie, unless the headings are exact. */
  choose(all: readonly Heading[], job: string): Heading {
    const best = clearest(all);
    if (best[0].fit > Fit.exact) this.only(best, job);
    return this.prefer(best[0], all, job);
  }

  /** Names a column whose heading leaves room for another meaning. */
  tellOfUse(heading: Heading, job: string): void {
    this.report.warn(`these columns are taken for ${job}`, columnName(heading));
  }
}
