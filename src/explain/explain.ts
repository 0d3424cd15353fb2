import type { Solution } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Clash, clashingClues } from "./clashing-clues.js";
import { type Graded, gradeSolved, type Ungraded } from "./grade.js";
import { Progress } from "./progress.js";
import { deadlineOf, inTime, Oracle, type SearchLimit, withSolver } from "./solved.js";
import { Walk } from "./steps.js";
import type { Step } from "./types.js";

/**
 * Only a puzzle with one solution has steps. One with none comes with the clues that clash, and one whose time ran out
 * with the steps found until then.
 */
export type Explanation = { readonly steps: readonly Step[] } & (
  | (Graded & { readonly solution: Solution })
  | (Ungraded & { readonly solution?: undefined; readonly clash?: Clash })
);

export interface ExplainOptions extends SearchLimit {
  /** Told of each step as soon as it is found. */
  readonly onStep?: (step: Step) => void;
}

/** The whole solving path of a puzzle, with its grade. */
export function explain(puzzle: Puzzle, options: ExplainOptions = {}): Explanation {
  const deadline = deadlineOf(options);
  const steps: Step[] = [];
  const explained = (): Explanation => {
    const solved = withSolver((solver) => new Oracle(puzzle, solver, options, deadline).onlySolution());
    if (solved === "none") return { status: solved, steps, clash: clashingClues(puzzle, options) };
    if (typeof solved === "string") return { status: solved, steps };
    withSolver((solver) => {
      for (const step of new Walk(new Progress(solved, solver, { deadline })).allSteps()) {
        steps.push(step);
        options.onStep?.(step);
      }
    });
    return { ...gradeSolved(solved, deadline), steps, solution: solved.board.solution() };
  };
  return inTime(explained, () => ({ status: "timeout", steps }));
}
