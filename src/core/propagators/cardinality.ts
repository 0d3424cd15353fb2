import { FALSE, Lit, values } from "../assignment";
import { because, follow, held, imply } from "../inference";
import { Ints } from "../lists";
import { CHEAP, COSTLY, LOCAL, Propagator } from "../propagator";
import { Listener } from "./listener";

/** Which bound was reached: that on the true literals, or that on the false ones. */
export const UPPER = 0;
export const LOWER = 1;

export function costOfSum(length: i32): i32 {
  return length > 200 ? COSTLY : length > 40 ? LOCAL : CHEAP;
}

/** From `least` to `most` of the literals hold. A note is the bound, plus 2 if it is overstepped. */
export class Cardinality extends Propagator {
  private mostFalse: i32;

  constructor(
    private lits: Ints,
    least: i32,
    private most: i32,
  ) {
    super();
    this.mostFalse = lits.length - least;
    this.cost = costOfSum(lits.length);
    this.idempotent = true;
    if (most < lits.length) this.watchEach(lits, 0);
    if (least > 0) this.watchEach(lits, 1);
  }

  propagate(): bool {
    const lits = this.lits;
    const length = lits.length;
    while (true) {
      let balance = 0;
      let settled = 0;
      for (let i = 0; i < length; i++) {
        const value: i32 = values[lits[i]];
        balance += value;
        settled += value & 1;
      }
      const toGain = this.most - ((settled + balance) >> 1);
      const toLose = this.mostFalse - ((settled - balance) >> 1);
      if (toGain < 0 || toLose < 0) return imply(FALSE, 2 + (toGain < 0 ? UPPER : LOWER));
      if ((toGain > 0 && toLose > 0) || settled === length) return true;
      // The count is taken again, since a variable may stand in the list twice.
      const bound = toGain === 0 ? UPPER : LOWER;
      for (let i = 0; i < length; i++) if (values[lits[i]] === 0) imply(lits[i] ^ bound ^ 1, bound);
    }
  }

  explain(_lit: Lit, note: i32): void {
    const flip = note & 1;
    for (let i = 0, missing = (flip === UPPER ? this.most : this.mostFalse) + (note >> 1); missing > 0; i++) {
      if (!held(this.lits[i] ^ flip)) continue;
      because(this.lits[i] ^ flip);
      missing--;
    }
  }
}

/** It stands in for a quadratic number of clauses. */
export class AtMostOne extends Listener {
  constructor(private lits: Ints) {
    super(lits.length);
    for (let i = 0; i < lits.length; i++) this.watch(lits[i], i);
  }

  propagate(): bool {
    const lits = this.lits;
    while (this.news.length > 0) {
      const chosen = this.takeNews();
      if (values[lits[chosen]] <= 0) continue;
      for (let i = lits.length - 1; i >= 0; i--) if (i !== chosen && !follow(lits[i] ^ 1, lits[chosen])) return false;
    }
    return true;
  }
}
