import { Board, markSiteCount } from "../../src/puzzle/board.js";
import { check } from "../../src/puzzle/check.js";
import { Solver } from "../../src/sat/solver.js";
import { SolverModel } from "../../src/solve/solver-model.js";

/** Every site of the layers that tell solutions apart, with the tokens that it may hold. */
export function sitesOf(puzzle) {
  return puzzle.genre.answer.layers
    .filter((layer) => !layer.derived)
    .flatMap((layer) =>
      Array.from({ length: markSiteCount(puzzle, layer) }, (_, site) => ({
        layer,
        site,
        tokens: layer.tokens(puzzle),
      })),
    );
}

/** The solutions, by the checker alone, among all boards that differ from `base` only at the `free` sites. */
export function bruteForce(base, free) {
  const marks = structuredClone(base.marks);
  const found = new Set();
  const visit = (index) => {
    if (index === free.length) {
      const solution = new Board(base.puzzle, marks).solution();
      if (check(base.puzzle, solution).length > 0) return;
      const reread = Board.fromSolution(base.puzzle, solution);
      const same = ({ layer, site }) => reread.tokens(layer)[site] === marks[layer.name][site];
      if (sitesOf(base.puzzle).every(same)) found.add(JSON.stringify(solution));
      return;
    }
    for (const token of free[index].tokens) {
      marks[free[index].layer.name][free[index].site] = token;
      visit(index + 1);
    }
  };
  visit(0);
  return [...found].sort();
}

export function modelOf(puzzle, constraints = [...puzzle.genre.rules, ...(puzzle.genre.lemmas ?? [])]) {
  const model = new SolverModel(puzzle, new Solver());
  for (const constraint of constraints) for (const scope of constraint.scopes(puzzle)) model.post(constraint, scope);
  return model;
}

export function* boardsOf(model, limit = Infinity) {
  for (let count = 0; count < limit && model.solver.solve([], { conflicts: 50_000 }) === "sat"; count++) {
    yield model.board();
    model.solver.addClause(model.solutionLits().map((lit) => lit ^ 1));
  }
}

/** What `bruteForce` should find, by the solver alone. */
export function solverSolutions(base, free) {
  const model = modelOf(base.puzzle);
  for (const { layer, site } of sitesOf(base.puzzle)) {
    if (free.some((each) => each.layer === layer && each.site === site)) continue;
    model.clause(model.is(layer, site, base.tokens(layer)[site]));
  }
  return Array.from(boardsOf(model), (board) => JSON.stringify(board.solution())).sort();
}

export function combinations(sites) {
  return sites.reduce((product, { tokens }) => product * tokens.length, 1);
}
