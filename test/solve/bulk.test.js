import { expect, test } from "vitest";
import { exampleOf, genres, readPuzzle } from "../../src/index.js";
import { Grid, OFF, ORTHOGONAL } from "../../src/puzzle/grid.js";
import { ClausePattern } from "../../src/sat/clause-pattern.js";
import { FALSE, not, TRUE } from "../../src/sat/literal.js";
import { Solver } from "../../src/sat/solver.js";
import { SolverModel } from "../../src/solve/solver-model.js";

const DIFFER = new ClausePattern(2, ([a, b]) => [
  [a, b],
  [not(a), not(b)],
]);

function emptyModel(text = "genre: tapa\nsize: 2x2") {
  const model = new SolverModel(readPuzzle(text), new Solver());
  const [layer] = model.puzzle.genre.answer.layers;
  return { model, layer, solver: model.solver, lits: model.marked(layer) };
}

function countSolutions(model) {
  let count = 0;
  for (; model.solver.solve() === "sat"; count++) model.excludeSolution();
  return count;
}

test("a pattern holds of each group of sites, and a site off the grid is false", () => {
  const { model, lits } = emptyModel();
  model.fitAt(DIFFER, lits, [0, OFF, 0, 1, 2, 3]);
  expect([model.known(lits[0]), model.known(lits[1])]).toEqual([1, -1]);
  expect(countSolutions(model)).toBe(2);
});

test("a pattern takes constants and repeats, and holds only under its guard", () => {
  const { model, solver, lits } = emptyModel();
  const guards = [
    [lits[0], lits[0]],
    [TRUE, FALSE],
    [TRUE, TRUE],
  ].map((inputs) => {
    const guard = model.fresh();
    model.post({ encode: () => model.fit(DIFFER, inputs) }, { cells: [] }, guard);
    return guard;
  });
  expect(guards.map((guard) => solver.solve([guard]))).toEqual(["unsat", "sat", "unsat"]);
});

test("a pattern refuses literals that are not its own, and a model those that it lacks", () => {
  const { model, lits } = emptyModel();
  expect(() => model.fit(new ClausePattern(1, ([a]) => [[a, a + 2]]), [lits[0]])).toThrow("its own inputs");
  expect(() => model.fit(new ClausePattern(0, () => []), [])).toThrow("at least one input");
  expect(() => model.fitAt(DIFFER, [lits[0], 9000], [0, 1])).toThrow("not a literal");
});

test.each([
  { side: 2, from: 0, to: 2, mayLack: false, count: 2 * 2 ** 2 },
  { side: 3, from: 0, to: 3, mayLack: false, count: 6 * 3 ** 6 },
  { side: 3, from: 1, to: 9, mayLack: true, count: 13 * 3 ** 6 },
])("each token from $from comes once in a line of $side", ({ side, from, to, mayLack, count }) => {
  const { model, layer } = emptyModel(`genre: skyscrapers\nsize: ${side}x${side}`);
  model.eachOnce(layer, model.grid.rows[1], from, to, mayLack);
  expect(countSolutions(model)).toBe(count);
});

test.each(genres.map((genre) => [genre.id, exampleOf(genre)]))(
  "%s: scopes posted together leave the same marks as one by one",
  (_, puzzle) => {
    const marksAfter = (post) => {
      const model = new SolverModel(puzzle, new Solver());
      for (const rule of puzzle.genre.rules) post(model, rule, rule.scopes(puzzle));
      expect(model.solver.propagate()).toBe(true);
      return model.board().marks;
    };
    expect(marksAfter((model, rule, scopes) => model.postAll(rule, scopes))).toEqual(
      marksAfter((model, rule, scopes) => scopes.map((scope) => model.post(rule, scope))),
    );
  },
);

test.each([
  [1, 1],
  [1, 3],
  [3, 1],
  [4, 3],
])("the edges round a cell of a %ix%i grid lead to its neighbours", (width, height) => {
  const grid = Grid.of(width, height);
  for (const cell of grid.cells) {
    const ends = grid.edgesRound(cell).map((edge) => grid.edges[edge]?.find((end) => end !== cell) ?? OFF);
    expect(ends).toEqual(ORTHOGONAL.map((way) => grid.step(cell, way)));
  }
  expect(grid.edgesRound(OFF)).toEqual([OFF, OFF, OFF, OFF]);
});
