import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";
import { MOST_DISTINCT_NUMBERS, narrowBySets, type SumTable } from "./sum-sets.js";

const NO_WAY = -1;

// Working space that all instances share, as only one runs at a time. A set of numbers is the bits of an integer, and
// is marked by the stamp of the present pass.
/** The sets that the remaining cells can complete. */
const viable = new Float64Array(1 << MOST_DISTINCT_NUMBERS);
/** The sets that the cells so far can make, also as a list by size, and where each size begins in it. */
const made = new Float64Array(1 << MOST_DISTINCT_NUMBERS);
const listed = new Int32Array(1 << MOST_DISTINCT_NUMBERS);
const starts = new Int32Array(MOST_DISTINCT_NUMBERS + 2);
const allowed = new Int32Array(MOST_DISTINCT_NUMBERS);
const useful = new Int32Array(MOST_DISTINCT_NUMBERS);
let stamp = 0;

function indexOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * Cells hold different numbers that add up to a total.
 * With `weighsWays` it rules out every number that is part of no way to do so,
 * and otherwise only goes by which sets fit.
 */
export class DistinctSum implements Propagator {
  readonly cost: 0 | 1;
  readonly idempotent: boolean;

  /** Each cell has a literal for each of the table's numbers, of which other constraints let at most one hold. */
  constructor(
    private readonly cells: readonly (readonly Lit[])[],
    private readonly table: SumTable,
    private readonly weighsWays: boolean,
  ) {
    this.cost = weighsWays ? 1 : 0;
    this.idempotent = weighsWays;
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lits of this.cells) for (let index = 0; index < lits.length; index++) watch(lits[index] ^ 1);
  }

  propagate(state: Inference): boolean {
    const { cells } = this;
    const values = state.values;
    for (let at = 0; at < cells.length; at++) {
      const lits = cells[at];
      let open = 0;
      for (let index = 0; index < lits.length; index++) if (values[lits[index]] >= 0) open |= 1 << index;
      allowed[at] = open;
    }
    const isMet = this.weighsWays
      ? this.findViable(false)
      : narrowBySets(this.table.sets, cells.length, allowed, useful);
    if (!isMet) return state.imply(FALSE, NO_WAY);
    for (let at = 0; at < cells.length; at++) {
      for (let rest = allowed[at] & ~useful[at]; rest !== 0; rest &= rest - 1) {
        if (!state.imply(cells[at][indexOf(rest)] ^ 1, at)) return false;
      }
    }
    return true;
  }

  /** Supposes the opposite, and blames a missing number only where it would open a way to the total. */
  explain(past: Explanation, lit: Lit, note: number): void {
    const { cells } = this;
    const { joiners } = this.table;
    cells.forEach((lits, at) => {
      allowed[at] = 0;
      for (let index = 0; index < lits.length; index++) {
        if (at === note ? lits[index] === (lit ^ 1) : !past.held(lits[index] ^ 1)) allowed[at] |= 1 << index;
      }
    });
    this.findViable(true);
    const found = stamp++;
    cells.forEach((lits, at) => {
      let blamed = 0;
      for (let i = starts[at]; i < starts[at + 1] && at !== note; i++) {
        const set = listed[i];
        for (let rest = joiners[set] & ~blamed; rest !== 0; rest &= rest - 1) {
          if (viable[set | (rest & -rest)] === found) blamed |= rest & -rest;
        }
      }
      const chosen = blamed === 0 ? undefined : lits.find((choice) => past.held(choice));
      if (chosen !== undefined) past.because(chosen);
      else for (let rest = blamed; rest !== 0; rest &= rest - 1) past.because(lits[indexOf(rest)] ^ 1);
      this.advance(at, at === note || chosen !== undefined ? allowed[at] : ~blamed);
    });
  }

  /** Marks the viable sets among those that the cells can make, or among all, and finds each cell's `useful` numbers. */
  private findViable(amongAll: boolean): boolean {
    const { joiners } = this.table;
    const { length } = this.cells;
    const now = ++stamp;
    starts[1] = 1;
    for (let at = 0; at < length; at++) this.advance(at, amongAll ? -1 : allowed[at]);
    for (let i = starts[length]; i < starts[length + 1]; i++) viable[listed[i]] = now;
    for (let at = length - 1; at >= 0; at--) {
      let leadOn = 0;
      for (let i = starts[at]; i < starts[at + 1]; i++) {
        const set = listed[i];
        for (let rest = joiners[set] & allowed[at]; rest !== 0; rest &= rest - 1) {
          if (viable[set | (rest & -rest)] !== now) continue;
          viable[set] = now;
          leadOn |= rest & -rest;
        }
      }
      useful[at] = leadOn;
    }
    return viable[0] === now;
  }

  /** Lists the sets that a cell's `choices` make of those before it. The list begins with the empty set. */
  private advance(at: number, choices: number): void {
    const { joiners } = this.table;
    const now = stamp;
    let end = starts[at + 1];
    for (let i = starts[at]; i < starts[at + 1]; i++) {
      const set = listed[i];
      for (let rest = joiners[set] & choices; rest !== 0; rest &= rest - 1) {
        const next = set | (rest & -rest);
        if (made[next] !== now) listed[end++] = next;
        made[next] = now;
      }
    }
    starts[at + 2] = end;
  }
}
