import { expect, test } from "vitest";
import { range } from "../../src/puzzle/grid.js";
import { FALSE } from "../../src/sat/literal.js";
import { Solver } from "../../src/sat/solver.js";
import { Suppositions } from "../../src/sat/suppositions.js";

function solverWith(variables, parts) {
  const solver = new Solver();
  const lits = range(variables).map(() => solver.newVariable());
  solver.addPropagator({ cost: 0, attach: (watch) => watch(lits[0]), ...parts(lits) });
  return [solver, lits];
}

test("a propagator's view of the values outlasts reasons that are larger than the first memory", () => {
  const count = 2500;
  const [solver, lits] = solverWith(count, (all) => ({
    propagate(state) {
      const { values } = state;
      for (let at = 1; at < count && values[all[at - 1]] > 0; at++) state.deduce(all[at], all.slice(0, at));
      return true;
    },
  }));
  const before = solver.engine.calls.memory.buffer.byteLength;
  const state = new Suppositions(solver);
  state.suppose([lits[0]]);
  expect(lits.map((lit) => state.causesOf(lit).length).slice(1)).toEqual(range(count - 1, 1));
  expect(solver.engine.calls.memory.buffer.byteLength).toBeGreaterThan(before);
  state.retractTo(0);
  expect(state.suppose([lits[0], lits.at(-1) ^ 1])).toBe(false);
});

test("an idempotent propagator hears what it deduces, but not what it implies", () => {
  const heard = [];
  const [solver, lits] = solverWith(3, ([first, implied, deduced]) => ({
    idempotent: true,
    attach: (watch) => [first, implied, deduced].map(watch),
    notify: (tag) => heard.push(tag),
    propagate: (state) => state.values[first] <= 0 || (state.imply(implied, 0) && state.follow(deduced, first)),
  }));
  solver.propagate([lits[0]]);
  expect(heard).toEqual([-1, 0, 2]);
});

test.each([
  [/8 is not a literal/, { propagate: (state) => state.imply(8, 0) }],
  [/-2 is not a literal/, { attach: (watch) => watch(-2), propagate: () => true }],
  [/may answer false only after/, { propagate: () => false }],
  [/must have explain/, { propagate: (state) => state.imply(FALSE, 0) }],
  [/cost of a propagator/, { cost: 3, propagate: () => true }],
])("a propagator's mistake is named: %s", (message, parts) => {
  expect(() => solverWith(2, () => parts)[0].solve()).toThrow(message);
});

test("a solver can be cleared and used again after a propagator has thrown", () => {
  const [solver] = solverWith(2, () => ({ propagate: () => JSON.parse("{") }));
  expect(() => solver.solve()).toThrow(SyntaxError);
  solver.clear();
  const lit = solver.newVariable();
  solver.addClause([lit]);
  expect([solver.solve(), solver.solve([lit ^ 1])]).toEqual(["sat", "unsat"]);
  expect(() => solver.addClause([lit + 2])).toThrow(RangeError);
});
