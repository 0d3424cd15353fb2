import { narrowBySets, sumTable } from "../../../propagators/sum-sets.js";
import { range } from "../../../puzzle/grid.js";
import type { Random } from "../../../puzzle/random.js";

const DIGITS = range(9, 1);
/** A set of digits is the bits of an integer, the lowest for 1. */
const ALL = 511;
/** How many runs away from a changed cell its effects are looked for. */
const NEAR_RUNS = 2;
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
  /** For each cell, the digits that reasoning has left it. */
  private readonly left: Int16Array;
  private readonly leftBefore: Int16Array;

  /** A beginner holds a run's sets against its pencil notes only where two cells are left. */
  constructor(
    size: number,
    private readonly runs: readonly (readonly number[])[],
    private readonly forBeginners = false,
  ) {
    this.digits = range(size).map(() => 0);
    this.runsAt = range(size).map(() => []);
    this.left = new Int16Array(size);
    this.leftBefore = new Int16Array(size);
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
    return this.doubtAfter(this.white);
  }

  /** A quick guess at `doubt` after a change at one cell, which takes what was known of far cells as still true. */
  doubtNear(cell: number): number {
    let near = [cell];
    for (let reach = 0; reach < NEAR_RUNS; reach++) near = this.cellsInRunsOf(near);
    return this.doubtAfter(near);
  }

  /** Goes back to what was known before the last `doubt` or `doubtNear`, with a cell's earlier digit. */
  undo(cell: number, digit: number): void {
    this.digits[cell] = digit;
    this.left.set(this.leftBefore);
  }

  /** The cells that reasoning has left open. */
  openCells(): number[] {
    return this.white.filter((cell) => SIZES[this.left[cell]] > 1);
  }

  private cellsInRunsOf(cells: readonly number[]): number[] {
    const found = new Set<number>();
    for (const cell of cells) for (const run of this.runsAt[cell]) for (const other of this.runs[run]) found.add(other);
    return [...found];
  }

  /** Forgets what is known of some cells, and reasons anew from their runs. */
  private doubtAfter(forgotten: readonly number[]): number {
    const { runs, left } = this;
    const pending = new Set<number>();
    this.leftBefore.set(left);
    for (const cell of forgotten) {
      left[cell] = ALL;
      for (const run of this.runsAt[cell]) pending.add(run);
    }
    for (const run of pending) {
      pending.delete(run);
      this.narrow(runs[run], setsFor(runs[run].length, this.sumOf(runs[run])), pending);
    }
    let doubt = 0;
    for (const cell of this.white) doubt += DOUBT[left[cell]];
    return doubt;
  }

  private narrow(cells: readonly number[], sets: readonly number[], pending: Set<number>): void {
    const { left } = this;
    const isOpen = (cell: number): boolean => SIZES[left[cell]] > 1;
    const readsNotes = !this.forBeginners || cells.filter(isOpen).length <= 2;
    for (let at = 0; at < cells.length; at++) allowed[at] = readsNotes || !isOpen(cells[at]) ? left[cells[at]] : ALL;
    narrowBySets(sets, cells.length, allowed, useful);
    for (let at = 0; at < cells.length; at++) {
      if ((left[cells[at]] & ~useful[at]) === 0) continue;
      left[cells[at]] &= useful[at];
      for (const run of this.runsAt[cells[at]]) pending.add(run);
    }
  }
}
