import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";

const MAY_BE_FALSE = 1;
const MAY_BE_TRUE = 2;
const EITHER = MAY_BE_FALSE | MAY_BE_TRUE;
const NO_SUBSET = -1;

// Working space that all instances share, as only one runs at a time. A set of sums is `words` integers of bits.
/** For each position, the sums before it from which the total can still be reached. */
let viable = new Int32Array(0);
/** The sums that the positions so far can make, and the same with the next weight added. */
let made = new Int32Array(0);
let raised = new Int32Array(0);
const allowed: number[] = [];

/** The positive weights of the true literals add up to exactly `total`. It settles every literal that can be settled. */
export class SubsetSum implements Propagator {
  readonly cost: 1 | 2;
  readonly idempotent = true;
  private readonly words: number;

  /** The numbers are 32-bit integers, and no two literals share a variable. Time and memory grow with `total`. */
  constructor(
    private readonly lits: readonly Lit[],
    private readonly weights: readonly number[],
    private readonly total: number,
  ) {
    this.words = (total >> 5) + 1;
    const size = (lits.length + 1) * this.words;
    this.cost = size > 200 ? 2 : 1;
    if (size > viable.length) [viable, made, raised] = [0, 1, 2].map(() => new Int32Array(2 * size));
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lit of this.lits) {
      watch(lit);
      watch(lit ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const { lits } = this;
    const values = state.values;
    for (let at = 0; at < lits.length; at++) {
      const value = values[lits[at]];
      allowed[at] = value === 0 ? EITHER : value > 0 ? MAY_BE_TRUE : MAY_BE_FALSE;
    }
    this.lookBack();
    if ((viable[0] & 1) === 0) return state.imply(FALSE, NO_SUBSET);
    for (let at = 0; at < lits.length; at++) {
      const ways = this.waysOn(at) & allowed[at];
      if (ways !== allowed[at] && !state.imply(ways === MAY_BE_TRUE ? lits[at] : lits[at] ^ 1, at)) return false;
      this.advance(ways);
    }
    return true;
  }

  /** Supposes the opposite, and blames a literal only where its other value would open a way to the total. */
  explain(past: Explanation, lit: Lit, note: number): void {
    const { lits } = this;
    for (let at = 0; at < lits.length; at++) {
      allowed[at] = past.held(lits[at]) ? MAY_BE_TRUE : past.held(lits[at] ^ 1) ? MAY_BE_FALSE : EITHER;
    }
    if (note !== NO_SUBSET) allowed[note] = lit === lits[note] ? MAY_BE_FALSE : MAY_BE_TRUE;
    this.lookBack();
    for (let at = 0; at < lits.length; at++) {
      const matters = this.waysOn(at) !== 0;
      if (matters && at !== note) past.because(allowed[at] === MAY_BE_TRUE ? lits[at] : lits[at] ^ 1);
      this.advance(matters || at === note ? allowed[at] : EITHER);
    }
  }

  /** Fills `viable` from the far end, and starts `made` at a sum of 0. */
  private lookBack(): void {
    const { weights, words, total } = this;
    const last = weights.length * words;
    for (let word = 0; word < words; word++) viable[last + word] = made[word] = 0;
    viable[last + words - 1] = 1 << (total & 31);
    made[0] = 1;
    for (let at = weights.length - 1; at >= 0; at--) {
      const after = (at + 1) * words;
      const skip = weights[at] >> 5;
      const shift = weights[at] & 31;
      for (let word = 0; word < words; word++) {
        let sums = allowed[at] & MAY_BE_FALSE ? viable[after + word] : 0;
        if (allowed[at] & MAY_BE_TRUE && word + skip < words) {
          sums |= viable[after + word + skip] >>> shift;
          if (shift > 0 && word + skip + 1 < words) sums |= viable[after + word + skip + 1] << (32 - shift);
        }
        viable[at * words + word] = sums;
      }
    }
  }

  /** The values of a position that lead from `made` to a viable sum. It fills `raised`. */
  private waysOn(at: number): number {
    const { words } = this;
    const after = (at + 1) * words;
    const skip = this.weights[at] >> 5;
    const shift = this.weights[at] & 31;
    let ways = 0;
    for (let word = 0; word < words; word++) {
      let sums = word >= skip ? made[word - skip] << shift : 0;
      if (shift > 0 && word > skip) sums |= made[word - skip - 1] >>> (32 - shift);
      raised[word] = sums;
      if ((made[word] & viable[after + word]) !== 0) ways |= MAY_BE_FALSE;
      if ((sums & viable[after + word]) !== 0) ways |= MAY_BE_TRUE;
    }
    return ways;
  }

  private advance(ways: number): void {
    for (let word = 0; word < this.words; word++) {
      made[word] = (ways & MAY_BE_FALSE ? made[word] : 0) | (ways & MAY_BE_TRUE ? raised[word] : 0);
    }
  }
}
