import { type Board, type Marks, UNDECIDED } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import { listed } from "../puzzle/listed.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, not } from "../sat/literal.js";
import { sentence, siteName } from "../techniques/wording.js";
import type { Fact } from "./facts.js";
import { cellsOf, marksOf } from "./fallback/describe.js";
import { Reasoner } from "./fallback/reasoner.js";
import { Oracle, type SearchLimit, type Solved, withSolver } from "./solved.js";
import { nextStep } from "./steps.js";
import type { Hint, Mark } from "./types.js";

const SOLVED: Hint = { kind: "solved", text: "The puzzle is solved." };
const TIMEOUT: Hint = { kind: "unavailable", status: "timeout", text: "This puzzle is too hard to give a hint for." };
const NO_SOLUTION: Hint = { kind: "unavailable", status: "none", text: "This puzzle has no solution." };
const NOTHING_FORCED: Hint = {
  kind: "unavailable",
  status: "multiple",
  text: "Nothing more follows: the grid can be finished in several ways.",
};

function wrong(puzzle: Puzzle, facts: readonly Fact[], onlyTogether = false): Hint {
  const names = listed([...new Set(facts.map(({ layer, site }) => siteName(puzzle, layer, site)))]);
  const verdict = onlyTogether ? "cannot all be right" : `${facts.length === 1 ? "is" : "are"} wrong`;
  return {
    kind: "wrong",
    text: sentence(`${names} ${verdict}`),
    marks: marksOf(puzzle, facts),
    cells: cellsOf(puzzle, facts),
  };
}

/** Marks that the solver has no variable for are judged by the solution at hand. */
function wrongUnlisted(solution: Board, marks: Marks): Fact[] {
  return solution.puzzle.genre.answer.layers.flatMap((layer) => {
    const listed = new Set([UNDECIDED, ...layer.tokens(solution.puzzle)]);
    return solution.tokens(layer).flatMap((right, site) => {
      const token = marks[layer.name]?.[site] ?? UNDECIDED;
      return listed.has(token) || token === right ? [] : { layer, site, token, holds: true, minor: false };
    });
  });
}

/** A solution that has all the marks, or else the hint that says why there is none. */
function solutionWith(puzzle: Puzzle, oracle: Oracle, marks: Marks): Solved | Hint {
  const factsOf = (lits: readonly Lit[]): Fact[] => lits.map((lit) => oracle.facts.of(lit));
  const lits = oracle.facts.litsOf(marks);
  const fit = oracle.ask(lits);
  const core = oracle.solver.core;
  const outcome = fit === "unsat" ? oracle.ask() : fit;
  if (outcome !== "sat") return outcome === "unsat" ? NO_SOLUTION : TIMEOUT;
  const solved = oracle.solved();
  const doubtful = lits.filter((lit) => oracle.solver.value(lit) < 0);
  const faults = [
    ...factsOf(doubtful.filter((lit) => oracle.ask([lit]) === "unsat")),
    ...wrongUnlisted(solved.board, marks),
  ];
  if (faults.length > 0) return wrong(puzzle, faults);
  return fit === "sat" ? solved : wrong(puzzle, factsOf([...core].sort((a, b) => a - b)), core.length > 1);
}

/** Nobody need mark the empty sites, or fill in a layer that follows from the others. */
function isComplete(solution: Board, marks: Marks): boolean {
  return solution.puzzle.genre.answer.layers.every(
    (layer) =>
      layer.derived ||
      solution.tokens(layer).every((token, site) => [NOTHING, marks[layer.name]?.[site]].includes(token)),
  );
}

/** A mark that all solutions share, by choice the one that the path came to. */
function bySearch(
  oracle: Oracle,
  solved: Solved,
  marks: Marks,
  [wanted]: readonly Mark[],
  givens: readonly Lit[],
): Hint {
  const { facts, solver } = oracle;
  const made = facts.litsOf(marks);
  const known = new Set([...made, ...givens]);
  const isWanted = (lit: Lit): boolean =>
    facts.of(lit).site === wanted.site && facts.of(lit).layer.name === wanted.layer;
  let candidates = solved.lits.filter(
    (lit) => facts.of(lit).holds && !known.has(lit) && !facts.isOutdone(lit, (mark) => known.has(mark)),
  );
  candidates.sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  while (candidates.length > 0) {
    const outcome = oracle.ask([...made, not(candidates[0])]);
    if (outcome === "unknown") return TIMEOUT;
    if (outcome === "unsat") {
      const text = "No short chain of reasons goes on from here: only search will do.";
      return { kind: "search", text, marks: marksOf(solved.board.puzzle, [facts.of(candidates[0])]) };
    }
    candidates = candidates.filter((lit) => solver.value(lit) > 0 && facts.isMajor(lit));
  }
  return NOTHING_FORCED;
}

/** From a partly solved grid: the marks that are wrong if there are any, and otherwise the easiest next step. */
export function hint(puzzle: Puzzle, marks: Marks = {}, limit: SearchLimit = {}): Hint {
  const solved = withSolver((solver) => solutionWith(puzzle, new Oracle(puzzle, solver, limit), marks));
  if ("kind" in solved) return solved;
  if (isComplete(solved.board, marks)) return SOLVED;
  const { step, givens } = withSolver((solver) => {
    const reasoner = new Reasoner(puzzle, solver);
    return { step: nextStep(reasoner, solved, marks), givens: reasoner.givens };
  });
  if (step === undefined) return SOLVED;
  if (step.method !== "search") return { kind: "step", ...step };
  return withSolver((solver) => bySearch(new Oracle(puzzle, solver, limit), solved, marks, step.marks, givens));
}
