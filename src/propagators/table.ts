import type { Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";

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

  /** Facts are bits, `2 * i` for input `i` being true and the next for false. Gives the facts of the rows that fit `known`. */
  possible(known: number): number {
    const { sets, words } = this;
    const facts = sets.length / words;
    let possible = 0;
    for (let word = 0; word < words; word++) {
      let rows = -1;
      for (let rest = known; rest !== 0; rest &= rest - 1) rows &= sets[(31 - Math.clz32(rest & -rest)) * words + word];
      for (let fact = 0; fact < facts && rows !== 0; fact++)
        if ((rows & sets[fact * words + word]) !== 0) possible |= 1 << fact;
    }
    return possible;
  }
}

/** The note of a table that no row fits; any other note is the fact that no row has. */
const NO_ROW = -1;

/** Up to 15 literals take the values of one row of a table, or else `unless` is true. */
export class Table implements Propagator {
  readonly cost = 0;

  constructor(
    private readonly supports: Supports,
    private readonly lits: readonly Lit[],
    private readonly unless: Lit,
  ) {}

  attach(watch: (lit: Lit) => void): void {
    watch(this.unless ^ 1);
    for (let fact = 0; fact < 2 * this.lits.length; fact++) watch(this.litOf(fact));
  }

  propagate(state: Inference): boolean {
    const { lits, unless } = this;
    const values = state.values;
    if (values[unless] > 0) return true;
    let known = 0;
    for (let input = 0; input < lits.length; input++) {
      const value = values[lits[input]];
      if (value !== 0) known |= (value > 0 ? 1 : 2) << (2 * input);
    }
    const possible = this.supports.possible(known);
    if (possible === 0) return state.imply(unless, NO_ROW);
    for (let fact = 0; fact < 2 * lits.length && values[unless] < 0; fact++) {
      if ((((possible >> fact) | (known >> (fact ^ 1))) & 1) !== 0) continue;
      if (!state.imply(this.litOf(fact) ^ 1, fact)) return false;
    }
    return true;
  }

  /** Starts from all that held, and drops each fact, last input first, that the conclusion stands without. */
  explain(past: Explanation, _lit: Lit, note: number): void {
    const facts = 2 * this.lits.length;
    let known = note === NO_ROW ? 0 : 1 << note;
    for (let fact = 0; fact < facts; fact++) if (past.held(this.litOf(fact))) known |= 1 << fact;
    for (let fact = facts - 1; fact >= 0; fact--) {
      if (((known >> fact) & 1) === 0 || fact === note || past.depthOf(this.litOf(fact)) === 0) continue;
      if (this.supports.possible(known ^ (1 << fact)) === 0) known ^= 1 << fact;
      else past.because(this.litOf(fact));
    }
    if (note !== NO_ROW) past.because(this.unless ^ 1);
  }

  private litOf(fact: number): Lit {
    return this.lits[fact >> 1] ^ (fact & 1);
  }
}
