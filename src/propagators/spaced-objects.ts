import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";

/** A set of a group's cells is the bits of an integer. */
export const MOST_SPACED_CELLS = 30;
/** With more open cells than this, for each missing object or in all, the ways to place them seldom agree on anything. */
const OPEN_PER_OBJECT = 4;
const MOST_OPEN = 12;

/**
 * A group of cells holds `amount` objects, and no two objects touch. Once few cells are open it lists the ways to
 * place them, and settles what all the ways agree on, in the group and round it.
 */
export class SpacedObjects implements Propagator {
  readonly cost = 1;
  readonly idempotent = true;
  private readonly ways: number[] = [];

  /** The first `size` literals are the group's, the others those round it. Each touches a set of the group's cells. */
  constructor(
    private readonly lits: readonly Lit[],
    private readonly size: number,
    private readonly touched: readonly number[],
    private readonly amount: number,
  ) {}

  attach(watch: (lit: Lit) => void): void {
    for (let at = 0; at < this.size; at++) {
      watch(this.lits[at]);
      watch(this.lits[at] ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const { lits, size, touched, ways } = this;
    const values = state.values;
    let missing = this.amount;
    let open = 0;
    let free = 0;
    let barred = 0;
    for (let at = 0; at < size; at++) {
      const value = values[lits[at]];
      if (value === 0) {
        open++;
        free |= 1 << at;
      } else if (value > 0) {
        missing--;
        barred |= touched[at];
      }
    }
    if (open > Math.min(MOST_OPEN, OPEN_PER_OBJECT * Math.max(1, missing))) return true;
    const count = this.listWays(free & ~barred, missing, 0, 0);
    if (count === 0) return state.imply(FALSE, 0);
    let inSome = 0;
    let inAll = -1;
    for (let way = 0; way < count; way++) {
      inSome |= ways[way];
      inAll &= ways[way];
    }
    for (let rest = free & (inAll | ~inSome); rest !== 0; rest &= rest - 1) {
      const at = 31 - Math.clz32(rest & -rest);
      state.imply((inAll >> at) & 1 ? lits[at] : lits[at] ^ 1, 0);
    }
    for (let at = size; at < lits.length && missing > 0; at++) {
      let way = 0;
      while (way < count && (ways[way] & touched[at]) !== 0) way++;
      if (way === count && !state.imply(lits[at] ^ 1, touched[at])) return false;
    }
    return true;
  }

  /** The note is the cells that the settled one touches, which an object there would rule out anyway. */
  explain(past: Explanation, _lit: Lit, note: number): void {
    for (let at = 0; at < this.size; at++) {
      const lit = this.lits[at];
      if (past.held(lit)) past.because(lit);
      else if (past.held(lit ^ 1) && ((note >> at) & 1) === 0) past.because(lit ^ 1);
    }
  }

  /** Adds the ways that go on from `way` to the `count` that are listed, and gives how many there are then. */
  private listWays(free: number, missing: number, way: number, count: number): number {
    if (missing === 0) {
      this.ways[count] = way;
      return count + 1;
    }
    let listed = count;
    for (let rest = free; missing > 0 && rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      listed = this.listWays(rest & ~bit & ~this.touched[31 - Math.clz32(bit)], missing - 1, way | bit, listed);
    }
    return listed;
  }
}
