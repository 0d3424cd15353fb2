import fc from "fast-check";
import { expect, test } from "vitest";
import { Solver } from "../../src/sat/solver.js";

const VARIABLES = 8;
const lit = fc.integer({ min: 2, max: 2 * VARIABLES + 1 });
const formula = fc.array(
  fc.array(fc.oneof({ arbitrary: lit, weight: 30 }, { arbitrary: fc.nat(1), weight: 1 }), {
    minLength: 2,
    maxLength: 4,
  }),
  {
    maxLength: 45,
    size: "max",
  },
);

function solverOf(clauses, variables = VARIABLES) {
  const solver = new Solver();
  for (let i = 0; i < variables; i++) solver.newVariable();
  for (const clause of clauses) solver.addClause(clause);
  return solver;
}

function models(clauses) {
  const holds = (bits, literal) => (((bits * 2 + 1) >> (literal >> 1)) & 1) !== (literal & 1);
  return Array.from({ length: 1 << VARIABLES }, (_, bits) => bits).filter((bits) =>
    clauses.every((clause) => clause.some((literal) => holds(bits, literal))),
  );
}

function pigeonholes(holes) {
  const at = (pigeon, hole) => 2 * (1 + pigeon * holes + hole);
  const clauses = [];
  for (let pigeon = 0; pigeon <= holes; pigeon++) {
    clauses.push(Array.from({ length: holes }, (_, hole) => at(pigeon, hole)));
    for (let other = 0; other < pigeon; other++) {
      for (let hole = 0; hole < holes; hole++) clauses.push([at(pigeon, hole) ^ 1, at(other, hole) ^ 1]);
    }
  }
  return solverOf(clauses, holes * (holes + 1));
}

/** Each clause is padded with repeats of its own literals. */
function solverOfShort(clauses) {
  const solver = solverOf([]);
  clauses.forEach((clause, turn) => {
    solver.engine.calls.addShortClause(...[0, 1, 2, 3, 4].map((at) => clause[(at + turn) % clause.length]));
  });
  return solver;
}

const byClause = (solver, lits) => solver.addClause(lits.map((each) => each ^ 1));
const inPlace = (solver, lits) => solver.exclude(lits);

test.each([
  [solverOf, byClause],
  [solverOfShort, byClause],
  [solverOf, inPlace],
])("blocking each solution in turn lists exactly the solutions (%#)", (build, block) => {
  const property = fc.property(formula, (clauses) => {
    const solver = build(clauses);
    const found = [];
    while (solver.solve() === "sat") {
      const values = Array.from({ length: VARIABLES }, (_, i) => (solver.value(2 * i + 2) > 0 ? 1 : 0));
      found.push(values.reduce((bits, value, i) => bits + (value << i), 0));
      block(
        solver,
        values.map((value, i) => 2 * i + 3 - value),
      );
    }
    expect(found.sort((a, b) => a - b)).toEqual(models(clauses));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("after a solution is excluded, the search goes on from it", () => {
  const solver = solverOf([]);
  solver.solve();
  const { decisions } = solver;
  solver.exclude(Array.from({ length: VARIABLES }, (_, i) => 2 * i + (solver.value(2 * i + 2) > 0 ? 2 : 3)));
  expect(solver.solve()).toBe("sat");
  expect(solver.decisions).toBe(decisions);
});

test("assumptions hold for one call, and a core is a subset of them with no solution", () => {
  const property = fc.property(formula, fc.array(fc.array(lit, { maxLength: 5 })), (clauses, calls) => {
    const solver = solverOf(clauses);
    const solvable = (assumed) => models([...clauses, ...assumed.map((each) => [each])]).length > 0;
    for (const assumed of calls.flatMap((call) => [call, call.slice(0, -1)])) {
      expect(solver.solve(assumed)).toBe(solvable(assumed) ? "sat" : "unsat");
      if (solvable(assumed)) expect(assumed.map((each) => solver.value(each))).not.toContain(-1);
      else {
        expect(assumed).toEqual(expect.arrayContaining(solver.core));
        expect(solvable(solver.core)).toBe(false);
      }
    }
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("a search in slices is the same search, through clause deletion too", () => {
  const [whole, sliced] = [pigeonholes(8), pigeonholes(8)];
  expect(whole.solve()).toBe("unsat");
  expect(whole.conflicts).toBeGreaterThan(5000);
  expect(sliced.solve([], { conflicts: 7 })).toBe("unknown");
  expect(sliced.conflicts).toBe(7);
  while (sliced.solve([], { conflicts: 100, deadline: 0 }) === "unknown");
  expect(sliced.conflicts).toBe(whole.conflicts);
});

test("propagate shows consequences without deciding anything", () => {
  const solver = solverOf([
    [3, 4],
    [5, 6],
  ]);
  expect(solver.propagate([2])).toBe(true);
  expect([4, 6, 8].map((each) => solver.value(each))).toEqual([1, 1, 0]);
  expect(solver.propagate([2, 8, 7])).toBe(false);
  expect([...solver.core].sort()).toEqual([2, 7]);
});
