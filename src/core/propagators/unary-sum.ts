import { FALSE, Lit, values } from "../assignment";
import { because, beginDeduction, deduce } from "../inference";
import { Ints } from "../lists";
import { Propagator } from "../propagator";
import { far as highs, near as lows, reserveScratch } from "../scratch";
import { NONE } from "./graph";

/** The literals of term `t` begin at `start[t]`. Its bounds are kept as places in `lits`. */
export class UnarySum extends Propagator {
  constructor(
    private start: Ints,
    private lits: Ints,
    private total: i32,
  ) {
    super();
    reserveScratch(start.length);
    this.watchBothWays(lits);
  }

  propagate(): bool {
    const start = this.start;
    const lits = this.lits;
    const terms = start.length - 1;
    let toGain = this.total;
    let toLose = -this.total;
    for (let t = 0; t < terms; t++) {
      const end = start[t + 1];
      let low = start[t];
      while (low < end && values[lits[low]] > 0) low++;
      let high = low;
      while (high < end && values[lits[high]] >= 0) high++;
      lows[t] = low;
      highs[t] = high;
      toGain -= low - start[t];
      toLose += high - start[t];
    }
    if (toGain < 0) return this.byLowerBounds(FALSE, NONE);
    if (toLose < 0) return this.byUpperBounds(FALSE, NONE);
    for (let t = 0; t < terms; t++) {
      const most = lows[t] + toGain;
      const least = highs[t] - toLose;
      if (most < highs[t] && !this.byLowerBounds(lits[most] ^ 1, t)) return false;
      if (least > lows[t] && !this.byUpperBounds(lits[least - 1], t)) return false;
    }
    return true;
  }

  private byLowerBounds(lit: Lit, except: i32): bool {
    beginDeduction();
    for (let t = 0; t < this.start.length - 1; t++) {
      if (t !== except && lows[t] > this.start[t]) because(this.lits[lows[t] - 1]);
    }
    return deduce(lit);
  }

  private byUpperBounds(lit: Lit, except: i32): bool {
    beginDeduction();
    for (let t = 0; t < this.start.length - 1; t++) {
      if (t !== except && highs[t] < this.start[t + 1]) because(this.lits[highs[t]] ^ 1);
    }
    return deduce(lit);
  }
}
