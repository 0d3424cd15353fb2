// A set of sums is `words` integers of bits. For each position, `viable` has the sums before it from which the total
// can still be reached. `made` has those that the positions so far can make, and `raised` the same with the next weight.
import { FALSE, Lit, values } from "../assignment";
import { because, held, imply } from "../inference";
import { Ints } from "../lists";
import { COSTLY, LOCAL, Propagator } from "../propagator";
import { low as allowed, near as made, far as raised, reserveScratch, stack as viable } from "../scratch";

const MAY_BE_FALSE = 1;
const MAY_BE_TRUE = 2;
const EITHER = MAY_BE_FALSE | MAY_BE_TRUE;
const NO_SUBSET = -1;

export class SubsetSum extends Propagator {
  private words: i32;

  constructor(
    private lits: Ints,
    private weights: Ints,
    private total: i32,
  ) {
    super();
    this.words = (total >> 5) + 1;
    const size = (lits.length + 1) * this.words;
    this.cost = size > 200 ? COSTLY : LOCAL;
    this.idempotent = true;
    reserveScratch(size);
    this.watchBothWays(lits);
  }

  propagate(): bool {
    const lits = this.lits;
    for (let at = 0; at < lits.length; at++) {
      const value = values[lits[at]];
      allowed[at] = value === 0 ? EITHER : value > 0 ? MAY_BE_TRUE : MAY_BE_FALSE;
    }
    this.lookBack();
    if ((viable[0] & 1) === 0) return imply(FALSE, NO_SUBSET);
    for (let at = 0; at < lits.length; at++) {
      const ways = this.waysOn(at) & allowed[at];
      if (ways !== allowed[at] && !imply(ways === MAY_BE_TRUE ? lits[at] : lits[at] ^ 1, at)) return false;
      this.advance(ways);
    }
    return true;
  }

  /** Supposes the opposite, and blames a literal only where its other value would open a way to the total. */
  explain(lit: Lit, note: i32): void {
    const lits = this.lits;
    for (let at = 0; at < lits.length; at++) {
      allowed[at] = held(lits[at]) ? MAY_BE_TRUE : held(lits[at] ^ 1) ? MAY_BE_FALSE : EITHER;
    }
    if (note !== NO_SUBSET) allowed[note] = lit === lits[note] ? MAY_BE_FALSE : MAY_BE_TRUE;
    this.lookBack();
    for (let at = 0; at < lits.length; at++) {
      const matters = this.waysOn(at) !== 0;
      if (matters && at !== note) because(allowed[at] === MAY_BE_TRUE ? lits[at] : lits[at] ^ 1);
      this.advance(matters || at === note ? allowed[at] : EITHER);
    }
  }

  /** Fills `viable` from the far end, and starts `made` at a sum of 0. */
  private lookBack(): void {
    const weights = this.weights;
    const words = this.words;
    const last = weights.length * words;
    for (let word = 0; word < words; word++) viable[last + word] = made[word] = 0;
    viable[last + words - 1] = 1 << (this.total & 31);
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
  private waysOn(at: i32): i32 {
    const after = (at + 1) * this.words;
    const skip = this.weights[at] >> 5;
    const shift = this.weights[at] & 31;
    let ways = 0;
    for (let word = 0; word < this.words; word++) {
      let sums = word >= skip ? made[word - skip] << shift : 0;
      if (shift > 0 && word > skip) sums |= made[word - skip - 1] >>> (32 - shift);
      raised[word] = sums;
      if ((made[word] & viable[after + word]) !== 0) ways |= MAY_BE_FALSE;
      if ((sums & viable[after + word]) !== 0) ways |= MAY_BE_TRUE;
    }
    return ways;
  }

  private advance(ways: i32): void {
    for (let word = 0; word < this.words; word++) {
      made[word] = (ways & MAY_BE_FALSE ? made[word] : 0) | (ways & MAY_BE_TRUE ? raised[word] : 0);
    }
  }
}
