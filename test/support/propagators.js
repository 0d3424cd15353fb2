import { expect } from "vitest";
import { Random } from "../../src/puzzle/random.js";
import { Solver } from "../../src/sat/solver.js";

export function litsOf(count, from = 0) {
  return Array.from({ length: count }, (_, i) => 2 * (from + i + 1));
}

/**
 * Tests a propagator against brute force. `build(random)` gives `variables` (their literals are `litsOf`), `propagator`,
 * `holds(isTrue)`, and any `clauses` that it relies on. Each reason must use only earlier literals and follow from the
 * constraint, and the solver must find exactly the constraint's solutions.
 */
export function expectSound(name, build, rounds = 150) {
  let reasons = 0;
  for (let round = 0; round < rounds; round++) {
    const random = new Random(`${name} ${round}`);
    const { variables, propagator, holds, clauses = [] } = build(random);
    const solutions = Array.from(
      { length: 1 << variables },
      (_, bits) => (lit) => (((bits * 2 + 1) >> (lit >> 1)) & 1) !== (lit & 1),
    ).filter((isTrue) => clauses.every((clause) => clause.some(isTrue)) && holds(isTrue));
    const solver = new Solver();
    const lits = litsOf(variables).map(() => solver.newVariable());
    const roots = random
      .shuffled(lits)
      .slice(0, random.below(variables / 2))
      .map((lit) => lit ^ random.below(2));
    let left = solutions.filter((isTrue) => roots.every(isTrue));
    for (const clause of [...clauses, ...roots.map((lit) => [lit])]) solver.addClause(clause);

    const audit = (lit, causes, held) => {
      reasons++;
      expect(causes.every(held), `round ${round}: a cause did not hold`).toBe(true);
      expect(
        left.some((isTrue) => causes.every(isTrue) && !isTrue(lit)),
        `round ${round}: unsound reason`,
      ).toBe(false);
    };
    const { propagate, explain } = Object.getPrototypeOf(propagator);
    propagator.explain = (past, lit, note) => {
      const causes = [];
      const spy = { held: (l) => past.held(l), depthOf: (l) => past.depthOf(l), because: (l) => causes.push(l) };
      explain.call(propagator, spy, lit, note);
      audit(lit, causes, spy.held);
      for (const cause of causes) past.because(cause);
    };
    propagator.propagate = (state) => {
      const deduce = (lit, causes) => {
        audit(lit, causes, (cause) => state.values[cause] > 0);
        return state.deduce(lit, causes);
      };
      const { values, depth } = state;
      const imply = (lit, note) => state.imply(lit, note);
      return propagate.call(propagator, { values, depth, imply, deduce, follow: (lit, cause) => deduce(lit, [cause]) });
    };
    solver.addPropagator(propagator);

    // Assuming the opposite of a consequence makes the solver ask for the reasons behind it.
    for (let trial = 0; trial < 12; trial++) {
      const assumed = random
        .shuffled(lits)
        .slice(0, random.between(1, variables))
        .map((lit) => lit ^ random.below(2));
      expect(solver.solve(assumed) === "sat", `round ${round}`).toBe(left.some((isTrue) => assumed.every(isTrue)));
    }
    while (solver.solve() === "sat") {
      const found = lits.map((lit) => (solver.value(lit) > 0 ? lit : lit ^ 1));
      const rest = left.filter((isTrue) => !found.every(isTrue));
      expect(rest.length, `round ${round}: a false solution`).toBe(left.length - 1);
      left = rest;
      solver.addClause(found.map((lit) => lit ^ 1));
    }
    expect(left.length, `round ${round}: lost solutions`).toBe(0);
  }
  expect(reasons).toBeGreaterThan(rounds / 2);
}
