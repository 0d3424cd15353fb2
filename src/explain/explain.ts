import type { Puzzle } from "../puzzle/puzzle.js";
import type { Status } from "../solve/solve.js";
import { Reasoner } from "./reasoner.js";
import { Oracle, type SearchLimit, withSolver } from "./solved.js";
import { stepsFrom } from "./steps.js";
import type { Step } from "./types.js";

export interface Explanation {
  readonly status: Status;
  readonly steps: readonly Step[];
}

/** The whole solving path of a puzzle. */
export function explain(puzzle: Puzzle, limit: SearchLimit = {}): Explanation {
  const solved = withSolver((solver) => new Oracle(puzzle, solver, limit).onlySolution());
  if (typeof solved === "string") return { status: solved, steps: [] };
  return { status: "unique", steps: withSolver((solver) => stepsFrom(new Reasoner(puzzle, solver), solved.lits, [])) };
}
