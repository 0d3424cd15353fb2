import { expect } from "vitest";
import { Random } from "../../src/puzzle/random.js";
import { Suppositions } from "../../src/sat/suppositions.js";
import { borrowSolver, returnSolver } from "../../src/solve/solver-pool.js";

export function litsOf(count, from = 0) {
  return Array.from({ length: count }, (_, i) => 2 * (from + i + 1));
}

/** Supposes each trial's literals in turn, asks why each consequence holds, and gives how many reasons it has seen. */
function auditReasons(state, trials, solutions, round) {
  let reasons = 0;
  const expectImpossible = (lits) => {
    reasons++;
    expect(
      solutions.some((isTrue) => lits.every(isTrue)),
      `round ${round}: unsound reason`,
    ).toBe(false);
  };
  for (const lit of state.trueSince(1)) expectImpossible([lit ^ 1]);
  for (const trial of trials) {
    const holds = trial.every((lit) => !state.isOpen(lit) || state.suppose([lit]));
    const trail = state.trueSince(0);
    if (!holds) {
      expect(trail, `round ${round}: a cause did not hold`).toEqual(expect.arrayContaining(state.clash));
      expectImpossible(state.clash);
    }
    for (const [at, lit] of trail.entries()) {
      if (state.depthOf(lit) === 0 || state.isSupposed(lit)) continue;
      const causes = state.causesOf(lit);
      expect(
        causes.every((cause) => trail.slice(0, at).includes(cause)),
        `round ${round}: a cause did not hold`,
      ).toBe(true);
      expectImpossible([...causes, lit ^ 1]);
    }
    state.retractTo(0);
  }
  return reasons;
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
    const made = () => build(new Random(`${name} ${round} problem`));
    const { variables, holds, clauses = [] } = made();
    const solutions = Array.from(
      { length: 1 << variables },
      (_, bits) => (lit) => (((bits * 2 + 1) >> (lit >> 1)) & 1) !== (lit & 1),
    ).filter((isTrue) => clauses.every((clause) => clause.some(isTrue)) && holds(isTrue));
    const lits = litsOf(variables);
    const roots = random
      .shuffled(lits)
      .slice(0, random.below(variables / 2))
      .map((lit) => lit ^ random.below(2));
    let left = solutions.filter((isTrue) => roots.every(isTrue));
    const loaded = (solver) => {
      for (const _ of lits) solver.newVariable();
      for (const clause of [...clauses, ...roots.map((lit) => [lit])]) solver.addClause(clause);
      solver.addPropagator(made().propagator);
      return solver;
    };
    const solver = loaded(borrowSolver());
    const trials = Array.from({ length: 12 }, () =>
      random
        .shuffled(lits)
        .slice(0, random.between(1, variables))
        .map((lit) => lit ^ random.below(2)),
    );
    if (left.length > 0) reasons += auditReasons(new Suppositions(loaded(borrowSolver(solver))), trials, left, round);
    for (const assumed of trials) {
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
    returnSolver(solver);
  }
  expect(reasons).toBeGreaterThan(rounds / 2);
}
