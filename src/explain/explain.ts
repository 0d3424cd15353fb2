import type { Solution } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Clash, clashingClues } from "./clashing-clues.js";
import { Reasoner } from "./fallback/reasoner.js";
import { type Graded, gradeSolved, type Ungraded } from "./grade.js";
import { Oracle, type SearchLimit, withSolver } from "./solved.js";
import { allSteps } from "./steps.js";
import type { Step } from "./types.js";

/** Only a puzzle with one solution has steps. One with none comes with the clues that clash. */
export type Explanation = { readonly steps: readonly Step[] } & (
  | (Graded & { readonly solution: Solution })
  | (Ungraded & { readonly solution?: undefined; readonly clash?: Clash })
);

/** The whole solving path of a puzzle, with its grade. */
export function explain(puzzle: Puzzle, limit: SearchLimit = {}): Explanation {
  const solved = withSolver((solver) => new Oracle(puzzle, solver, limit).onlySolution());
  if (solved === "none") return { status: solved, steps: [], clash: clashingClues(puzzle, limit) };
  if (typeof solved === "string") return { status: solved, steps: [] };
  const steps = withSolver((solver) => allSteps(new Reasoner(puzzle, solver), solved));
  return { ...gradeSolved(solved), steps, solution: solved.board.solution() };
}
