import { FALSE, type Lit, TRUE } from "../sat/literal.js";
import type { Inference, Propagator } from "../sat/propagator.js";

const lows: number[] = [];
const highs: number[] = [];
const causes: Lit[] = [];

/**
 * A few numbers add up to `total`. Each is a list whose literal at index `i` says that it is more than `i`;
 * other constraints must make each literal imply the one before it. A reason is one bound for each other number.
 */
export class UnarySum implements Propagator {
  readonly cost = 0;

  constructor(
    private readonly terms: readonly (readonly Lit[])[],
    private readonly total: number,
  ) {}

  attach(watch: (lit: Lit) => void): void {
    for (const term of this.terms) {
      for (const lit of term) {
        watch(lit);
        watch(lit ^ 1);
      }
    }
  }

  propagate(state: Inference): boolean {
    const { terms } = this;
    const values = state.values;
    let toGain = this.total;
    let toLose = -this.total;
    for (let t = 0; t < terms.length; t++) {
      const term = terms[t];
      let low = 0;
      while (low < term.length && values[term[low]] > 0) low++;
      let high = low;
      while (high < term.length && values[term[high]] >= 0) high++;
      lows[t] = low;
      highs[t] = high;
      toGain -= low;
      toLose += high;
    }
    if (toGain < 0) return state.deduce(FALSE, this.lowerBounds(-1));
    if (toLose < 0) return state.deduce(FALSE, this.upperBounds(-1));
    for (let t = 0; t < terms.length; t++) {
      const most = lows[t] + toGain;
      const least = highs[t] - toLose;
      if (most < highs[t] && !state.deduce(terms[t][most] ^ 1, this.lowerBounds(t))) return false;
      if (least > lows[t] && !state.deduce(terms[t][least - 1], this.upperBounds(t))) return false;
    }
    return true;
  }

  private lowerBounds(except: number): Lit[] {
    for (let t = 0; t < this.terms.length; t++)
      causes[t] = t !== except && lows[t] > 0 ? this.terms[t][lows[t] - 1] : TRUE;
    if (causes.length !== this.terms.length) causes.length = this.terms.length;
    return causes;
  }

  private upperBounds(except: number): Lit[] {
    for (let t = 0; t < this.terms.length; t++) {
      causes[t] = t !== except && highs[t] < this.terms[t].length ? this.terms[t][highs[t]] ^ 1 : TRUE;
    }
    if (causes.length !== this.terms.length) causes.length = this.terms.length;
    return causes;
  }
}
