import { narrowBySets, sumTable } from "../../../propagators/sum-sets.js";
import { range } from "../../../puzzle/grid.js";
import type { Random } from "../../../puzzle/random.js";

const DIGITS = range(9, 1);
/** A set of digits is the bits of an integer, the lowest for 1. */
const ALL = 511;
const SIZES = range(ALL + 1).map((set) => DIGITS.filter((digit) => set & bitOf(digit)).length);
const DOUBT = SIZES.map((size) => Math.log2(Math.max(1, size)));

function bitOf(digit: number): number {
  return 1 << (digit - 1);
}

const [allowed, useful] = [0, 1].map(() => new Int32Array(DIGITS.length));
const combinations: (readonly number[])[] = [];

/** The sets of so many digits that make a sum. */
function setsFor(length: number, sum: number): readonly number[] {
  const key = 10 * sum + length;
  combinations[key] ??= sumTable(DIGITS, length, sum).sets;
  return combinations[key];
}

/** Digits for a pattern's white cells, and how far the plainest reasoning gets with their sums. */
export class Filling {
  /** For each cell, its digit, or 0. */
  readonly digits: number[];
  readonly white: readonly number[];
  private readonly runsAt: number[][];
  private readonly left: Int16Array;

  constructor(
    size: number,
    private readonly runs: readonly (readonly number[])[],
  ) {
    this.digits = range(size).map(() => 0);
    this.runsAt = range(size).map(() => []);
    this.left = new Int16Array(size);
    for (const [run, cells] of runs.entries()) for (const cell of cells) this.runsAt[cell].push(run);
    this.white = range(size).filter((cell) => this.runsAt[cell].length > 0);
  }

  sumOf(cells: readonly number[]): number {
    let sum = 0;
    for (const cell of cells) sum += this.digits[cell];
    return sum;
  }

  /** Gives a cell another digit that its runs lack. False if there is none. */
  change(cell: number, random: Random): boolean {
    let used = 0;
    for (const run of this.runsAt[cell]) {
      for (const other of this.runs[run]) if (this.digits[other] > 0) used |= bitOf(this.digits[other]);
    }
    if (used === ALL) return false;
    this.digits[cell] = random.pick(DIGITS.filter((digit) => (used & bitOf(digit)) === 0));
    return true;
  }

  /** The bits of doubt that are left once each run's sets of digits are weighed. With none the sums have one solution. */
  doubt(): number {
    const { runs, left } = this;
    const sets = runs.map((cells) => setsFor(cells.length, this.sumOf(cells)));
    const pending = new Set(runs.keys());
    left.fill(ALL);
    for (const run of pending) {
      pending.delete(run);
      this.narrow(runs[run], sets[run], pending);
    }
    let doubt = 0;
    for (const cell of this.white) doubt += DOUBT[left[cell]];
    return doubt;
  }

  /** The cells that the last `doubt` left open. */
  openCells(): number[] {
    return this.white.filter((cell) => SIZES[this.left[cell]] > 1);
  }

  private narrow(cells: readonly number[], sets: readonly number[], pending: Set<number>): void {
    const { left } = this;
    for (let at = 0; at < cells.length; at++) allowed[at] = left[cells[at]];
    narrowBySets(sets, cells.length, allowed, useful);
    for (let at = 0; at < cells.length; at++) {
      if (useful[at] === allowed[at]) continue;
      left[cells[at]] = useful[at];
      for (const run of this.runsAt[cells[at]]) pending.add(run);
    }
  }
}
