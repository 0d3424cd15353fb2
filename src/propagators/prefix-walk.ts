import { FALSE, type Lit } from "../sat/literal.js";
import type { Inference, Propagator } from "../sat/propagator.js";
import { type Automaton, DEAD } from "./diagram.js";
import type { Choices } from "./diagram-path.js";

/** An automaton accepts the line. It looks just one place past the decided start, and so needs no table. */
export class PrefixWalk implements Propagator {
  readonly cost = 1;

  constructor(
    private readonly automaton: Automaton,
    private readonly choices: Choices,
  ) {}

  attach(watch: (lit: Lit) => void): void {
    for (const lits of this.choices) for (const lit of lits) watch(lit);
  }

  propagate(inference: Inference): boolean {
    const { automaton, choices } = this;
    const values = inference.values;
    const prefix: Lit[] = [];
    let state = 0;
    for (let position = 0; position < choices.length; position++) {
      const lits = choices[position];
      const chosen = lits.findIndex((lit) => values[lit] > 0);
      if (chosen < 0) {
        return lits.every(
          (lit, symbol) => automaton.step(state, symbol, position) !== DEAD || inference.deduce(lit ^ 1, prefix),
        );
      }
      prefix.push(lits[chosen]);
      state = automaton.step(state, chosen, position);
      if (state === DEAD) break;
    }
    return (state !== DEAD && automaton.accepts(state)) || inference.deduce(FALSE, prefix);
  }
}
