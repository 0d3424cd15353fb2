import { FALSE, Lit, values } from "../assignment";
import { because, held, imply } from "../inference";
import { Ints } from "../lists";
import { Propagator } from "../propagator";
import { costOfSum, LOWER, UPPER } from "./cardinality";

/** The low bit of a note is the bound that was reached. The rest is one more than the index of the literal that it settled, or 0. */
export class WeightedSum extends Propagator {
  /** How much weight the false literals may have. */
  private mostLost: f64 = 0;
  private heaviest: f64 = 0;

  constructor(
    private lits: Ints,
    private weights: StaticArray<f64>,
    least: f64,
    private most: f64,
  ) {
    super();
    let total: f64 = 0;
    for (let i = 0; i < weights.length; i++) {
      total += weights[i];
      this.heaviest = max(this.heaviest, weights[i]);
    }
    this.mostLost = total - least;
    this.cost = costOfSum(lits.length);
    this.idempotent = true;
    if (most < total) this.watchEach(lits, 0);
    if (least > 0) this.watchEach(lits, 1);
  }

  propagate(): bool {
    const lits = this.lits;
    const weights = this.weights;
    for (let changed = true; changed; ) {
      let toGain = this.most;
      let toLose = this.mostLost;
      for (let i = 0; i < lits.length; i++) {
        const value = values[lits[i]];
        if (value > 0) toGain -= weights[i];
        else if (value < 0) toLose -= weights[i];
      }
      if (toGain < 0 || toLose < 0) return imply(FALSE, toGain < 0 ? UPPER : LOWER);
      if (toGain >= this.heaviest && toLose >= this.heaviest) break;
      changed = false;
      for (let i = 0; i < lits.length; i++) {
        const weight = weights[i];
        if (values[lits[i]] !== 0 || (weight <= toGain && weight <= toLose)) continue;
        const bound = weight > toGain ? UPPER : LOWER;
        imply(lits[i] ^ bound ^ 1, 2 * (i + 1) + bound);
        changed = true;
      }
    }
    return true;
  }

  explain(_lit: Lit, note: i32): void {
    const flip = note & 1;
    let room = (flip === UPPER ? this.most : this.mostLost) - (note < 2 ? 0 : this.weights[(note >> 1) - 1]);
    for (let i = 0; room >= 0; i++) {
      if (!held(this.lits[i] ^ flip)) continue;
      because(this.lits[i] ^ flip);
      room -= this.weights[i];
    }
  }
}
