import { checked, Lit, TRUE, values } from "./assignment";
import { Ints } from "./lists";
import { wakers } from "./schedule";

/** The tag that `notify` gets when the propagator must look at everything, as on its first run. */
export const EVERYTHING = -1;

/** The costs of propagators that look at a few literals, at a neighbourhood and at the whole grid. */
export const CHEAP = 0;
export const LOCAL = 1;
export const COSTLY = 2;

/** The core's side of the interface that `sat/propagator.ts` describes. It acts through `inference.ts`. */
export abstract class Propagator {
  cost: i32 = CHEAP;
  idempotent: bool = false;
  /** Whether it has a `notify`. */
  listens: bool = false;
  /** It runs only while this is true, and it is part of every reason. */
  guard: Lit = TRUE;
  isQueued: bool = false;
  nextQueued: Propagator | null = null;
  nextCostly: Propagator | null = null;

  notify(_tag: i32): void {}

  abstract propagate(): bool;

  explain(_lit: Lit, _note: i32): void {
    unreachable();
  }

  /** Has it woken when the literal becomes true. */
  watch(lit: Lit, tag: i32 = 0): void {
    if (values[checked(lit)] === 0) wakers.push(lit, changetype<i32>(this), tag);
  }

  watchEach(lits: Ints, flip: i32): void {
    for (let i = 0; i < lits.length; i++) this.watch(lits[i] ^ flip);
  }

  watchBothWays(lits: Ints): void {
    this.watchEach(lits, 0);
    this.watchEach(lits, 1);
  }
}
