import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";

/** Time and memory double with each number that there is to choose from. */
export const MOST_DISTINCT_NUMBERS = 12;

const NO_WAY = -1;
const TABLES_KEPT = 1000;

/** For each size, the sets of numbers, as bits, that are part of a set with the right length and total. */
type PartialSets = readonly (readonly number[])[];

const tables = new Map<string, PartialSets>();

// Working space that all instances share, as only one runs at a time. A set is marked by the stamp of the present pass.
/** The sets that the remaining cells can complete. */
const viable = new Float64Array(1 << MOST_DISTINCT_NUMBERS);
/** The sets that the cells so far can make. */
const made = new Float64Array(1 << MOST_DISTINCT_NUMBERS);
const allowed = new Int32Array(MOST_DISTINCT_NUMBERS);
let stamp = 0;

function partialSets(numbers: readonly number[], length: number, total: number): PartialSets {
  const bySize: number[][] = [];
  for (let size = 0; size <= length; size++) bySize.push([]);
  const choose = (from: number, set: number, missing: number, rest: number): void => {
    if (missing === 0 && rest === 0) bySize[length].push(set);
    for (let index = from; missing > 0 && index + missing <= numbers.length; index++) {
      choose(index + 1, set | (1 << index), missing - 1, rest - numbers[index]);
    }
  };
  choose(0, 0, length, total);
  stamp++;
  for (let size = length; size > 0; size--) {
    for (const set of bySize[size]) {
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const smaller = set ^ (rest & -rest);
        if (made[smaller] !== stamp) bySize[size - 1].push(smaller);
        made[smaller] = stamp;
      }
    }
  }
  return bySize;
}

/** Cells hold different numbers that add up to a total. It rules out every number that is part of no way to do so. */
export class DistinctSum implements Propagator {
  readonly cost = 1;
  readonly idempotent = true;
  private readonly sets: PartialSets;

  /** Each cell has a literal for each of the numbers, of which other constraints let at most one hold. */
  constructor(
    private readonly cells: readonly (readonly Lit[])[],
    numbers: readonly number[],
    total: number,
  ) {
    const key = `${numbers} ${cells.length} ${total}`;
    if (tables.size >= TABLES_KEPT) tables.clear();
    this.sets = tables.get(key) ?? partialSets(numbers, cells.length, total);
    tables.set(key, this.sets);
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lits of this.cells) for (const lit of lits) watch(lit ^ 1);
  }

  propagate(state: Inference): boolean {
    const { cells } = this;
    const values = state.values;
    if (this.sets[0].length === 0) return state.deduce(FALSE, []);
    for (let at = 0; at < cells.length; at++) {
      const lits = cells[at];
      let open = 0;
      for (let index = 0; index < lits.length; index++) if (values[lits[index]] >= 0) open |= 1 << index;
      allowed[at] = open;
    }
    this.lookBack();
    if (viable[0] !== stamp) return state.imply(FALSE, NO_WAY);
    for (let at = 0; at < cells.length; at++) {
      const useful = this.advance(at, allowed[at]);
      for (let rest = allowed[at] & ~useful; rest !== 0; rest &= rest - 1) {
        if (!state.imply(cells[at][31 - Math.clz32(rest & -rest)] ^ 1, at)) return false;
      }
    }
    return true;
  }

  /** Supposes the opposite, and blames a missing number only where it would open a way to the total. */
  explain(past: Explanation, lit: Lit, note: number): void {
    const { cells } = this;
    const all = (1 << cells[0].length) - 1;
    cells.forEach((lits, at) => {
      allowed[at] = 0;
      for (let index = 0; index < lits.length; index++) {
        if (at === note ? lits[index] === (lit ^ 1) : !past.held(lits[index] ^ 1)) allowed[at] |= 1 << index;
      }
    });
    this.lookBack();
    cells.forEach((lits, at) => {
      const blamed = at === note ? 0 : this.advance(at, all, false);
      const chosen = blamed === 0 ? undefined : lits.find((choice) => past.held(choice));
      if (chosen !== undefined) past.because(chosen);
      else for (let rest = blamed; rest !== 0; rest &= rest - 1) past.because(lits[31 - Math.clz32(rest & -rest)] ^ 1);
      this.advance(at, at === note || chosen !== undefined ? allowed[at] : all & ~blamed);
    });
  }

  /** Starts a pass: fills `viable` from the far end, and `made` with the empty set. */
  private lookBack(): void {
    const { sets } = this;
    const now = ++stamp;
    made[0] = now;
    for (const set of sets[sets.length - 1]) viable[set] = now;
    for (let at = sets.length - 2; at >= 0; at--) {
      const level = sets[at];
      for (let i = 0; i < level.length; i++) {
        const set = level[i];
        let rest = allowed[at] & ~set;
        while (rest !== 0 && viable[set | (rest & -rest)] !== now) rest &= rest - 1;
        if (rest !== 0) viable[set] = now;
      }
    }
  }

  /** Adds each of a cell's `choices` to the sets made before it. Gives the choices that lead to a viable set. */
  private advance(at: number, choices: number, records = true): number {
    const level = this.sets[at];
    const now = stamp;
    let useful = 0;
    for (let i = 0; i < level.length; i++) {
      const set = level[i];
      if (made[set] !== now) continue;
      for (let rest = choices & ~set; rest !== 0; rest &= rest - 1) {
        const next = set | (rest & -rest);
        if (viable[next] === now) useful |= rest & -rest;
        if (records) made[next] = now;
      }
    }
    return useful;
  }
}
