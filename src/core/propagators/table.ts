// Facts are bits: `2 * i` for input `i` being true, and the next for its being false.
import { Lit, values } from "../assignment";
import { because, depthOf, held, imply } from "../inference";
import { Ints } from "../lists";
import { Propagator } from "../propagator";

/** The note of a table that no row fits; any other note is the fact that no row has. */
const NO_ROW = -1;

/** The rows that have a fact are `words` integers of bits in `sets`. */
export class Table extends Propagator {
  constructor(
    private words: i32,
    private sets: Ints,
    private lits: Ints,
    private unless: Lit,
  ) {
    super();
    this.watch(unless ^ 1);
    this.watchBothWays(lits);
  }

  propagate(): bool {
    const lits = this.lits;
    const unless = this.unless;
    if (values[unless] > 0) return true;
    let known = 0;
    for (let input = 0; input < lits.length; input++) {
      const value = values[lits[input]];
      if (value !== 0) known |= (value > 0 ? 1 : 2) << (2 * input);
    }
    const possible = this.possible(known);
    if (possible === 0) return imply(unless, NO_ROW);
    for (let fact = 0; fact < 2 * lits.length && values[unless] < 0; fact++) {
      if ((((possible >> fact) | (known >> (fact ^ 1))) & 1) !== 0) continue;
      if (!imply(this.litOf(fact) ^ 1, fact)) return false;
    }
    return true;
  }

  /** Starts from all that held, and drops each fact, last input first, that the conclusion stands without. */
  explain(_lit: Lit, note: i32): void {
    const facts = 2 * this.lits.length;
    let known = note === NO_ROW ? 0 : 1 << note;
    for (let fact = 0; fact < facts; fact++) if (held(this.litOf(fact))) known |= 1 << fact;
    for (let fact = facts - 1; fact >= 0; fact--) {
      if (((known >> fact) & 1) === 0 || fact === note || depthOf(this.litOf(fact)) === 0) continue;
      if (this.possible(known ^ (1 << fact)) === 0) known ^= 1 << fact;
      else because(this.litOf(fact));
    }
    if (note !== NO_ROW) because(this.unless ^ 1);
  }

  /** The facts of the rows that fit those that are `known`. */
  private possible(known: i32): i32 {
    const sets = this.sets;
    const words = this.words;
    const facts = 2 * this.lits.length;
    let possible = 0;
    for (let word = 0; word < words; word++) {
      let rows = -1;
      for (let rest = known; rest !== 0; rest &= rest - 1) rows &= sets[ctz(rest) * words + word];
      if (rows === 0) continue;
      for (let fact = 0; fact < facts; fact++) possible |= i32((rows & sets[fact * words + word]) !== 0) << fact;
    }
    return possible;
  }

  private litOf(fact: i32): Lit {
    return this.lits[fact >> 1] ^ (fact & 1);
  }
}
