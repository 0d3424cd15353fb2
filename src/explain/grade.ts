import type { Puzzle } from "../puzzle/puzzle.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import type { Status } from "../solve/solve.js";
import { ABOUT_AS_HARD } from "./cost.js";
import { uncountedFacts } from "./counting.js";
import { Path } from "./path.js";
import { Reasoner } from "./reasoner.js";
import { Oracle, type SearchLimit, type Solved, withSolver } from "./solved.js";

export interface Graded {
  readonly status: "unique";
  /** Higher is harder. It follows how hard the reasoning is, far more than how long. */
  readonly score: number;
  readonly level: Level;
  /** About 10 for a minute of a top solver. It is an estimate, not fitted to solving times. */
  readonly points: number;
}

/** Only a puzzle with one solution has a grade. */
export interface Ungraded {
  readonly status: Exclude<Status, "unique">;
  readonly score?: undefined;
  readonly level?: undefined;
  readonly points?: undefined;
}

export type Grade = Graded | Ungraded;

/** The scores at which medium, hard and expert begin. */
const LEVEL_STARTS = [5, 11, 20];

const COUNTED_PER_SCORE = 5;
const POINTS_PER_COUNTED = 0.5;

/** One deduction of the path, and how many were to be had at that moment. */
interface Move {
  readonly cost: number;
  readonly choices: number;
}

function movesOf(reasoner: Reasoner, solved: Solved): Move[] {
  const path = new Path(reasoner, solved.lits);
  const moves: Move[] = [];
  let hardest = 0;
  while (!path.isFinished) {
    const options = path.options(hardest);
    const [{ cost: least, method }] = options;
    hardest = Math.max(hardest, least);
    const taken = method === "direct" ? options.filter(({ cost }) => cost <= least + ABOUT_AS_HARD) : [options[0]];
    for (const find of taken) {
      if (path.take(find) && find.cost > 0) moves.push({ cost: find.cost, choices: options.length });
    }
  }
  return moves;
}

function graded(score: number, points: number): Graded {
  const rounded = Math.round(100 * score) / 100;
  const level = LEVELS[LEVEL_STARTS.filter((start) => rounded >= start).length];
  return { status: "unique", score: rounded, level, points: Math.max(1, Math.round(points)) };
}

function gradeOfPath(moves: readonly Move[]): Graded {
  const hardest = moves.reduce((most, { cost }) => Math.max(most, cost), 0);
  const total = moves.reduce((sum, { cost }) => sum + cost, 0);
  const strain = moves.reduce((sum, { cost }) => sum + Math.max(0, cost - 3), 0);
  const narrow = moves.filter(({ choices }) => choices === 1).length / Math.max(1, moves.length);
  return graded(hardest + Math.log2(1 + strain / 4) + 2 * narrow, (total + 3 * strain) / 10);
}

/** With nothing to decide, the work is in how much there is to count. */
function gradeOfCount({ board }: Solved): Graded {
  const count = uncountedFacts(board, {}).reduce((sum, { token }) => sum + Number(token), 0);
  return graded(count / COUNTED_PER_SCORE, count * POINTS_PER_COUNTED);
}

export function gradeSolved(solved: Solved): Graded {
  if (solved.lits.length === 0) return gradeOfCount(solved);
  return gradeOfPath(withSolver((solver) => movesOf(new Reasoner(solved.board.puzzle, solver), solved)));
}

/** Grades a puzzle by the easiest path to its solution. It reads no stated solution, and is the same on every machine. */
export function grade(puzzle: Puzzle, limit: SearchLimit = {}): Grade {
  const solved = withSolver((solver) => new Oracle(puzzle, solver, limit).onlySolution());
  return typeof solved === "string" ? { status: solved } : gradeSolved(solved);
}
