import { expect, test } from "vitest";
import { DEAD, unroll, withoutRepeats } from "../../src/propagators/diagram.js";
import { DiagramPath } from "../../src/propagators/diagram-path.js";
import { DistinctLines } from "../../src/propagators/distinct-lines.js";
import { DistinctSum } from "../../src/propagators/distinct-sum.js";
import { PrefixWalk } from "../../src/propagators/prefix-walk.js";
import { SubsetSum } from "../../src/propagators/subset-sum.js";
import { sumTable } from "../../src/propagators/sum-sets.js";
import { range } from "../../src/puzzle/grid.js";
import { Solver } from "../../src/sat/solver.js";
import { expectSound, litsOf } from "../support/propagators.js";

const exactlyOne = (lits) => [lits, ...lits.flatMap((a, i) => lits.slice(0, i).map((b) => [a ^ 1, b ^ 1]))];

/** A random automaton over a line of two or three symbols a place. */
function randomLine(random) {
  const symbols = random.between(2, 3);
  const length = symbols === 2 ? 7 : 3;
  const table = range(4 * symbols).map(() => (random.chance(0.15) ? DEAD : random.below(4)));
  const base = {
    length,
    symbols,
    step: (state, symbol) => table[state * symbols + symbol],
    accepts: (s) => s % 2 === 0,
  };
  const firstSingle = random.between(1, symbols);
  const choices = range(length).map((at) => (symbols === 2 ? [2 * at + 3, 2 * at + 2] : litsOf(3, 3 * at)));
  const holds = (isTrue) => {
    const line = choices.map((lits) => lits.findIndex(isTrue));
    const end = line.reduce((state, symbol) => (state === DEAD ? DEAD : base.step(state, symbol)), 0);
    const singles = line.filter((symbol) => symbol >= firstSingle);
    return end !== DEAD && base.accepts(end) && new Set(singles).size === singles.length;
  };
  const automaton = withoutRepeats(base, firstSingle);
  return { automaton, choices, holds, variables: symbols === 2 ? 7 : 9, clauses: choices.flatMap(exactlyOne) };
}

test("DiagramPath", () => {
  const build = (random) => {
    const line = randomLine(random);
    return { ...line, propagator: new DiagramPath(unroll(line.automaton), line.choices) };
  };
  expectSound("diagram", build, 400);
});

test("PrefixWalk", () => {
  expectSound("walk", (random) => {
    const line = randomLine(random);
    return { ...line, propagator: new PrefixWalk(line.automaton, line.choices) };
  });
});

test("an automaton with too many states gets no diagram", () => {
  const binary = (length) => ({ length, symbols: 2, step: (state, bit) => 2 * state + bit, accepts: () => true });
  expect(unroll(binary(5)).exits).toHaveLength(32);
  expect(unroll(binary(40))).toBeUndefined();
});

test("SubsetSum, with sums of one word and of several", () => {
  const build = (random) => {
    const lits = litsOf(8).map((lit) => lit ^ random.below(2));
    const weights = lits.map(() => random.pick([1, 2, 3, 5, 31, 32, 33, 64, 70]));
    const sumOf = (isIn) => weights.reduce((sum, weight, at) => sum + (isIn(lits[at]) ? weight : 0), 0);
    const total = sumOf(() => random.chance(0.5)) + random.below(2);
    return {
      variables: 8,
      propagator: new SubsetSum(lits, weights, total),
      holds: (isTrue) => sumOf(isTrue) === total,
    };
  };
  expectSound("subset", build, 400);
});

test("SubsetSum settles what bounds alone do not", () => {
  const solver = new Solver();
  const lits = range(4).map(() => solver.newVariable());
  solver.addPropagator(new SubsetSum(lits, [20, 20, 7, 40], 47));
  solver.propagate();
  expect(lits.map((lit) => solver.value(lit))).toEqual([0, 0, 1, 0]);
});

test("DistinctLines", () => {
  expectSound("distinct", (random) => {
    const length = random.between(1, 3);
    const lines = range(random.between(2, 3)).map((line) => litsOf(length, line * length));
    const holds = (isTrue) => new Set(lines.map((line) => line.map(isTrue).join())).size === lines.length;
    return { variables: lines.length * length, propagator: new DistinctLines(lines), holds };
  });
});

test("DistinctSum", () => {
  expectSound("distinct sum", (random) => {
    const [length, kinds] = random.pick([
      [2, 5],
      [3, 4],
    ]);
    const numbers = random.shuffled(range(7)).slice(0, kinds);
    const total = numbers.slice(0, length).reduce((sum, number) => sum + number, random.below(2));
    const cells = range(length).map((at) => litsOf(kinds, kinds * at));
    const holds = (isTrue) => {
      const held = cells.map((lits) => numbers[lits.findIndex(isTrue)]);
      return new Set(held).size === length && held.reduce((sum, number) => sum + number) === total;
    };
    const clauses = cells.flatMap(exactlyOne);
    return {
      variables: length * kinds,
      clauses,
      holds,
      propagator: new DistinctSum(cells, sumTable(numbers, length, total), random.chance(0.5)),
    };
  });
});
