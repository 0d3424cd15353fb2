import { checked, FALSE, Lit, values } from "../assignment";
import { because, held, imply } from "../inference";
import { Ints } from "../lists";
import { LOCAL, Propagator } from "../propagator";
import { reserveScratch, stack as ways } from "../scratch";

/** With more open cells than this, for each missing object or in all, the ways to place them seldom agree on anything. */
const OPEN_PER_OBJECT = 4;
const MOST_OPEN = 12;
/** The ways to choose half of `MOST_OPEN`. */
const MOST_WAYS = 924;

export class SpacedObjects extends Propagator {
  constructor(
    private lits: Ints,
    private size: i32,
    private touched: Ints,
    private amount: i32,
  ) {
    super();
    this.cost = LOCAL;
    this.idempotent = true;
    reserveScratch(MOST_WAYS);
    for (let at = 0; at < lits.length; at++) checked(lits[at]);
    for (let at = 0; at < size; at++) {
      this.watch(lits[at]);
      this.watch(lits[at] ^ 1);
    }
  }

  propagate(): bool {
    const lits = this.lits;
    const touched = this.touched;
    let missing = this.amount;
    let free = 0;
    let barred = 0;
    for (let at = 0; at < this.size; at++) {
      const value = values[lits[at]];
      if (value === 0) free |= 1 << at;
      else if (value > 0) {
        missing--;
        barred |= touched[at];
      }
    }
    if (popcnt(free) > min(MOST_OPEN, OPEN_PER_OBJECT * max(1, missing))) return true;
    const count = this.listWays(free & ~barred, missing, 0, 0);
    if (count === 0) return imply(FALSE, 0);
    let inSome = 0;
    let inAll = -1;
    for (let way = 0; way < count; way++) {
      inSome |= ways[way];
      inAll &= ways[way];
    }
    for (let rest = free & (inAll | ~inSome); rest !== 0; rest &= rest - 1) {
      const at = ctz(rest);
      imply((inAll >> at) & 1 ? lits[at] : lits[at] ^ 1, 0);
    }
    for (let at = this.size; at < lits.length && missing > 0; at++) {
      let way = 0;
      while (way < count && (ways[way] & touched[at]) !== 0) way++;
      if (way === count && !imply(lits[at] ^ 1, touched[at])) return false;
    }
    return true;
  }

  /** The note is the cells that the settled one touches, which an object there would rule out anyway. */
  explain(_lit: Lit, note: i32): void {
    for (let at = 0; at < this.size; at++) {
      const lit = this.lits[at];
      if (held(lit)) because(lit);
      else if (held(lit ^ 1) && ((note >> at) & 1) === 0) because(lit ^ 1);
    }
  }

  /** Adds the ways that go on from `way` to the `count` that are listed, and gives how many there are then. */
  private listWays(free: i32, missing: i32, way: i32, count: i32): i32 {
    if (missing === 0) {
      ways[count] = way;
      return count + 1;
    }
    let listed = count;
    for (let rest = free; missing > 0 && rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      listed = this.listWays(rest & ~bit & ~this.touched[ctz(bit)], missing - 1, way | bit, listed);
    }
    return listed;
  }
}
