import type { MarkLayer } from "../../puzzle/board.js";
import type { Constraint, Scope } from "../../puzzle/rule.js";
import type { SumGroup } from "../../rules/distinct-sums.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { defineTechnique, type Technique } from "../technique.js";
import { subtracted } from "./arithmetic.js";
import { type Cells, type Claim, findingsOf } from "./claims.js";
import { type Digits, digitsOf, sizeOf, unionOf } from "./digits.js";

const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function inWords(count: number): string {
  return COUNTS[count] ?? `${count}`;
}

/** "two cells". */
export function cellCount(count: number): string {
  return `${inWords(count)} ${count === 1 ? "cell" : "cells"}`;
}

/** Cells that all hold digits, no two the same, with a known total. Its `cells` are those that are still open. */
export interface Run extends Cells {
  /** What comes before a verb such as "needs": "the run across from r2c2". */
  readonly subject: string;
  readonly total: number;
  /** The digits that are written in it, and what they leave of the total. */
  readonly placed: readonly number[];
  readonly rest: number;
  /** The digits that its open cells may use. */
  readonly free: number;
  /** The sets of those that make `rest`. */
  readonly sets: readonly number[];
}

export interface RunFacts {
  readonly subject: string;
  readonly total: number;
  readonly cells: readonly number[];
  /** Digits that are used up outside the run. */
  readonly barred?: number;
  /** The facts that show its cells, its written digits and the barred ones. By default just the written digits. */
  premises?(): Fact[];
}

export function runOf(position: Position, digits: Digits, facts: RunFacts): Run {
  const { subject, total, barred = 0 } = facts;
  const written = facts.cells.map((cell) => digits.placedAt(position, cell));
  const cells = facts.cells.filter((_, at) => written[at] === 0);
  const placed = written.filter((digit) => digit !== 0).map((digit) => digits.sumOf(digit));
  const rest = placed.reduce((left, digit) => left - digit, total);
  const free = digits.all & ~barred & ~unionOf(written);
  const filled = facts.cells.filter((_, at) => written[at] !== 0);
  return {
    position,
    digits,
    subject,
    total,
    cells,
    placed,
    rest,
    free,
    sets: digits.making(rest).filter((set) => (set & ~free) === 0 && sizeOf(set) === cells.length),
    plain: cells.map(() => free),
    noted: cells.map((cell) => digits.candidatesAt(position, cell) & free),
    premises: facts.premises ?? (() => position.known(digits.layer, filled)),
  };
}

export function groupRun(position: Position, layer: MarkLayer, { name, total, cells }: SumGroup): Run | undefined {
  const digits = digitsOf(position.puzzle, layer);
  if (digits === undefined || total === undefined) return undefined;
  return runOf(position, digits, { subject: name, total, cells });
}

export function restShown({ total, placed }: Run): string {
  return subtracted(total, placed);
}

/** "23 − 9 = 14 from two more cells". */
export function needShown(run: Run): string {
  const count = cellCount(run.cells.length);
  return `${restShown(run)} from ${run.placed.length === 0 ? count : count.replace(" ", " more ")}`;
}

/** Enough of the `used` digits to spoil each of the sets that holds any. */
export function spoilersOf(sets: readonly number[], used: number): number {
  let spoilers = 0;
  for (const set of sets) if ((set & spoilers) === 0) spoilers |= set & used & -(set & used);
  return spoilers;
}

/** " without another 4" if a digit that is used up would otherwise have served. */
export function repeatsShown({ digits, rest, free, cells }: Run): string {
  const spoilers = spoilersOf(
    digits.making(rest).filter((set) => sizeOf(set) === cells.length),
    ~free,
  );
  return spoilers === 0 ? "" : ` without another ${digits.either(spoilers)}`;
}

/** Where a genre's runs are to be found. */
export interface RunSource<S extends Scope> {
  readonly needs?: readonly Constraint[];
  runsOf(position: Position, scope: S): readonly Run[];
}

/** A technique that looks at one run at a time. */
export interface RunCraft extends Pick<Technique, "id" | "name" | "text" | "cost"> {
  /** Whether it reads pencil notes. */
  readonly readsNotes?: boolean;
  claims(run: Run, candidates: readonly number[]): readonly Claim[];
}

export function overRuns<S extends Scope>({ needs, runsOf }: RunSource<S>, crafts: readonly RunCraft[]): Technique[] {
  return crafts.map(({ readsNotes, claims, ...about }) =>
    defineTechnique<S>({
      ...about,
      needs,
      find: (position, scope) =>
        runsOf(position, scope).flatMap((run) =>
          findingsOf(run, readsNotes ? run.noted : run.plain, (candidates) => claims(run, candidates)),
        ),
    }),
  );
}
