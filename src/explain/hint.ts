import type { Marks } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { cellsOf, markOf } from "./describe.js";
import { Reasoner } from "./reasoner.js";
import { Oracle, type SearchLimit, type Solved, withSolver } from "./solved.js";
import { stepsFrom } from "./steps.js";
import type { Hint } from "./types.js";
import { listed, sentence, siteName } from "./wording.js";

const TIMEOUT: Hint = { kind: "unavailable", status: "timeout", text: "This puzzle is too hard to give a hint for." };
const NO_SOLUTION: Hint = { kind: "unavailable", status: "none", text: "This puzzle has no solution." };

/** A solution that has all the marks, or else the hint that says why there is none. */
function solutionWith(puzzle: Puzzle, oracle: Oracle, marks: Marks): Solved | Hint {
  const lits = oracle.facts.litsOf(marks);
  const outcome = oracle.ask(lits);
  if (outcome !== "unsat") return outcome === "sat" ? oracle.solved() : TIMEOUT;
  const unmarked = oracle.ask();
  if (unmarked !== "sat") return unmarked === "unsat" ? NO_SOLUTION : TIMEOUT;
  const wrong = lits.filter((lit) => oracle.solver.value(lit) < 0).map((lit) => oracle.facts.of(lit));
  const names = listed(wrong.map(({ layer, site }) => siteName(puzzle, layer, site)));
  const text = sentence(`${names} ${wrong.length === 1 ? "is" : "are"} wrong`);
  return { kind: "wrong", text, marks: wrong.map(markOf), cells: cellsOf(puzzle, wrong) };
}

/** From a partly solved grid: the marks that are wrong if there are any, and otherwise the easiest next step. */
export function hint(puzzle: Puzzle, marks: Marks = {}, limit: SearchLimit = {}): Hint {
  const solved = withSolver((solver) => solutionWith(puzzle, new Oracle(puzzle, solver, limit), marks));
  if ("kind" in solved) return solved;
  const [step] = withSolver((solver) => {
    const reasoner = new Reasoner(puzzle, solver);
    return stepsFrom(reasoner, solved.lits, reasoner.facts.litsOf(marks), 1);
  });
  if (step === undefined) return { kind: "solved", text: "The puzzle is solved." };
  if (step.method !== "search") return { kind: "step", ...step };
  return {
    kind: "search",
    text: "No short chain of reasons goes on from here: only search will do.",
    marks: step.marks,
  };
}
