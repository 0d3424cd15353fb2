import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";

/** The low bit of a note: which bound was reached. The rest is one more than the index of the literal that it settled, or 0. */
const UPPER = 0;
const LOWER = 1;

/** The positive weights of the true literals add up to between `least` and `most`. */
export class WeightedSum implements Propagator {
  readonly cost: 0 | 1 | 2;
  readonly idempotent = true;
  /** How much weight the false literals may have. */
  private readonly mostLost: number;
  private readonly heaviest: number;
  private readonly total: number;

  constructor(
    private readonly lits: readonly Lit[],
    private readonly weights: readonly number[],
    least: number,
    private readonly most: number,
  ) {
    this.total = 0;
    this.heaviest = 0;
    for (const weight of weights) {
      this.total += weight;
      this.heaviest = Math.max(this.heaviest, weight);
    }
    this.mostLost = this.total - least;
    this.cost = lits.length > 200 ? 2 : lits.length > 40 ? 1 : 0;
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lit of this.lits) {
      if (this.most < this.total) watch(lit);
      if (this.mostLost < this.total) watch(lit ^ 1);
    }
  }

  propagate(state: Inference): boolean {
    const { lits, weights } = this;
    const values = state.values;
    for (let changed = true; changed; ) {
      let toGain = this.most;
      let toLose = this.mostLost;
      for (let i = 0; i < lits.length; i++) {
        const value = values[lits[i]];
        if (value > 0) toGain -= weights[i];
        else if (value < 0) toLose -= weights[i];
      }
      if (toGain < 0 || toLose < 0) return state.imply(FALSE, toGain < 0 ? UPPER : LOWER);
      if (toGain >= this.heaviest && toLose >= this.heaviest) break;
      changed = false;
      for (let i = 0; i < lits.length; i++) {
        const weight = weights[i];
        if (values[lits[i]] !== 0 || (weight <= toGain && weight <= toLose)) continue;
        const bound = weight > toGain ? UPPER : LOWER;
        state.imply(bound === UPPER ? lits[i] ^ 1 : lits[i], 2 * (i + 1) + bound);
        changed = true;
      }
    }
    return true;
  }

  explain(past: Explanation, _lit: Lit, note: number): void {
    const { lits, weights } = this;
    const flip = note & 1;
    let room = (flip === UPPER ? this.most : this.mostLost) - (note < 2 ? 0 : weights[(note >> 1) - 1]);
    for (let i = 0; room >= 0; i++) {
      if (!past.held(lits[i] ^ flip)) continue;
      past.because(lits[i] ^ flip);
      room -= weights[i];
    }
  }
}
