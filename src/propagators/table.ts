import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";

/** The allowed rows of a table, as a set of rows for each input and value. */
export class Supports {
  readonly words: number;
  /** The rows in which input `i` is true begin at `2 * i * words`; those in which it is false follow. */
  readonly sets: Int32Array;

  /** Each row has the inputs as bits, the first input lowest. */
  constructor(inputs: number, rows: readonly number[]) {
    this.words = Math.ceil(rows.length / 32);
    this.sets = new Int32Array(2 * inputs * this.words);
    rows.forEach((bits, row) => {
      for (let input = 0; input < inputs; input++) {
        this.sets[(2 * input + 1 - ((bits >> input) & 1)) * this.words + (row >> 5)] |= 1 << row;
      }
    });
  }
}

/** Up to 15 literals take the values of one row of a table, or else `unless` is true. */
export class Table extends StockPropagator {
  constructor({ words, sets }: Supports, lits: readonly Lit[], unless: Lit) {
    super("table", [words, sets, lits, unless]);
  }
}
