import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit } from "../sat/literal.js";

/**
 * Any condition on up to about ten literals, as its prime implicates: with them, unit propagation finds all that the
 * condition implies, and no helper variables are needed. Make a table once and post it often.
 */
export class TruthTable {
  /** Each clause lists inputs: twice the index, plus one if negated. */
  private readonly clauses: number[][] = [];

  /** `allows` gets the inputs as bits, the first input lowest. */
  constructor(inputs: number, allows: (bits: number) => boolean) {
    // A cube is a number in base 3, whose digits say that an input is false, true or either.
    const cubes = 3 ** inputs;
    const possible = new Uint8Array(cubes);
    for (let bits = 0; bits < 1 << inputs; bits++) {
      if (allows(bits)) possible[Number.parseInt(bits.toString(2), 3)] = 1;
    }
    eachTriple(cubes, (no, step) => {
      possible[no + 2 * step] = possible[no] | possible[no + step];
    });
    const redundant = possible.slice();
    eachTriple(cubes, (no, step) => {
      if (possible[no + 2 * step] === 0) redundant[no] = redundant[no + step] = 1;
    });
    for (let cube = redundant.indexOf(0); cube >= 0; cube = redundant.indexOf(0, cube + 1)) {
      const clause: number[] = [];
      for (let input = 0, rest = cube; input < inputs; input++, rest = (rest / 3) | 0) {
        if (rest % 3 !== 2) clause.push(2 * input + (rest % 3));
      }
      this.clauses.push(clause);
    }
  }

  /** The condition holds of `lits`, or else `unless` is true. */
  post(model: Model, lits: readonly Lit[], unless: Lit = FALSE): void {
    let satisfied = 0;
    for (let input = 0; input < lits.length; input++) {
      const known = model.known(lits[input]);
      if (known !== 0) satisfied |= 1 << (2 * input + (known > 0 ? 0 : 1));
    }
    const draft = [unless, ...lits];
    for (const clause of this.clauses) {
      let length = 0;
      for (; length < clause.length && ((satisfied >> clause[length]) & 1) === 0; length++) {
        draft[length + 1] = lits[clause[length] >> 1] ^ (clause[length] & 1);
      }
      if (length < clause.length) continue;
      while (length < lits.length) draft[++length] = FALSE;
      model.atLeastOne(draft);
    }
  }
}

/** Visits, input by input, each cube in which that input is false; `step` leads to its true and its either form. */
function eachTriple(cubes: number, visit: (no: number, step: number) => void): void {
  for (let step = 1; step < cubes; step *= 3) {
    for (let base = 0; base < cubes; base += 3 * step) {
      for (let no = base; no < base + step; no++) visit(no, step);
    }
  }
}
