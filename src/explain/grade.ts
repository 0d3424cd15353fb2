import type { Puzzle } from "../puzzle/puzzle.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import type { Status } from "../solve/solve.js";
import { isFallback, isSupposition, type Option, take } from "./by-technique/option.js";
import { retraced } from "./by-technique/suppose.js";
import { unlistedFacts } from "./counting.js";
import { ABOUT_AS_HARD } from "./fallback/cost.js";
import { Progress } from "./progress.js";
import { deadlineOf, inTime, Oracle, type SearchLimit, type Solved, withSolver } from "./solved.js";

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
const LEVEL_STARTS = [5.5, 12, 24];
/** On a larger grid than this, the score counts the strain per so many cells. */
const USUAL_CELLS = 100;

const SECONDS_PER_POINT = 6;
const SECONDS_PER_BIT = 0.6;
const SECONDS_PER_STRAIN = 4;
/** A person skips many of the small deductions that a long path holds. */
const STRAIN_EXPONENT = 0.75;
const SECONDS_PER_ROUTINE = 1;
const COUNTED_PER_SCORE = 5;
const SECONDS_PER_COUNTED = 3;

interface Effort {
  /** The cost of the hardest deduction that had to be made. */
  readonly hardest: number;
  /** Over all passes, what the easiest deduction cost beyond a glance, shared among all that were about as easy. */
  readonly strain: number;
  /** The rest of what the deductions cost beyond a glance. Those that lie side by side are soon found, but each must be worked out. */
  readonly routine: number;
}

/** What grading took, in counts that are the same on every machine. */
export interface GradingWork {
  /** How often a technique was tried in one of its scopes. */
  readonly looks: number;
  readonly steps: number;
  readonly conflicts: number;
}

export interface GradeOptions extends SearchLimit {
  readonly onWork?: (work: GradingWork) => void;
}

function scoreOf({ hardest, strain }: Omit<Effort, "routine">, { grid }: Puzzle): number {
  return hardest + Math.log2(1 + strain / Math.max(1, grid.size / USUAL_CELLS));
}

/** Following a what-if by techniques takes time, so it is done only where its cost could set the score. */
function priced({ finder }: Progress, option: Option, hardest: number): Option {
  const matters = isFallback(option) && isSupposition(option) && option.cost > hardest;
  return (matters && retraced(finder, option)?.option) || option;
}

/** Each pass takes all the easiest direct deductions at once, or else one that is no harder than it has to be. */
function effortOf(progress: Progress, ceiling: number): Effort {
  const { knowledge } = progress;
  let [hardest, strain, total] = [0, 0, 0];
  const next = (): Option[] => progress.options(ABOUT_AS_HARD, hardest);
  for (let options = next(); options.length > 0; options = next()) {
    const first = priced(progress, options[0], hardest);
    const taken = isSupposition(first) ? [first] : options.filter(({ cost }) => cost <= first.cost + ABOUT_AS_HARD);
    for (const option of taken) {
      if (!option.marks.every((mark) => knowledge.isKnown(mark))) total += Math.max(0, option.cost - 1);
      take(knowledge, option);
    }
    hardest = Math.max(hardest, first.cost);
    strain += Math.max(0, first.cost - 1) / taken.length;
    if (scoreOf({ hardest, strain }, knowledge.puzzle) >= ceiling) break;
  }
  return { hardest, strain, routine: Math.max(0, total - strain) };
}

/** How much there is to write: a shaded cell is one bit, a digit up to 8 is three. */
function bitsOf({ toWrite, knowledge }: Progress): number {
  return toWrite.reduce((sum, { layer }) => sum + Math.log2(Math.max(1, knowledge.stateOf(layer).tokens.length)), 0);
}

function graded(score: number, seconds: number): Graded {
  const rounded = Math.round(100 * score) / 100;
  const level = LEVELS[LEVEL_STARTS.filter((start) => rounded >= start).length];
  return { status: "unique", score: rounded, level, points: Math.max(1, Math.round(seconds / SECONDS_PER_POINT)) };
}

function gradeOfPath(progress: Progress, ceiling: number): Graded {
  const effort = effortOf(progress, ceiling);
  const seconds =
    SECONDS_PER_BIT * bitsOf(progress) +
    SECONDS_PER_ROUTINE * effort.routine +
    SECONDS_PER_STRAIN * effort.strain ** STRAIN_EXPONENT;
  return graded(scoreOf(effort, progress.knowledge.puzzle), seconds);
}

/** With nothing to decide, the work is in how much there is to count. */
function gradeOfCount(solved: Solved): Graded {
  const count = unlistedFacts(solved).reduce((sum, { token }) => sum + Number(token), 0);
  return graded(count / COUNTED_PER_SCORE, count * SECONDS_PER_COUNTED);
}

/** It stops once the score has reached `ceiling`, and then gives only what the grade is at least. */
export function gradeSolved(
  solved: Solved,
  ceiling = Infinity,
  deadline = Infinity,
  onWork?: GradeOptions["onWork"],
): Graded {
  if (solved.lits.length === 0) return gradeOfCount(solved);
  return withSolver((solver) => {
    const progress = new Progress(solved, solver, { deadline });
    const grade = gradeOfPath(progress, ceiling);
    onWork?.({ looks: progress.finder.looks, steps: solver.steps, conflicts: solver.conflicts });
    return grade;
  });
}

/** The lowest score that is above a level. */
export function ceilingOf(level: Level): number {
  return LEVEL_STARTS[LEVELS.indexOf(level)] ?? Infinity;
}

export function gradeUpTo(puzzle: Puzzle, ceiling: number, limit: GradeOptions = {}): Grade {
  const deadline = deadlineOf(limit);
  const gradeOf = (): Grade => {
    const solved = withSolver((solver) => new Oracle(puzzle, solver, limit, deadline).onlySolution());
    return typeof solved === "string" ? { status: solved } : gradeSolved(solved, ceiling, deadline, limit.onWork);
  };
  return inTime(gradeOf, () => ({ status: "timeout" }));
}

/** Grades a puzzle by the easiest path to its solution. It reads no stated solution, and is the same on every machine. */
export function grade(puzzle: Puzzle, limit: SearchLimit = {}): Grade {
  return gradeUpTo(puzzle, Infinity, limit);
}
