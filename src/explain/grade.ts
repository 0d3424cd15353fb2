import type { Puzzle } from "../puzzle/puzzle.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import type { Status } from "../solve/solve.js";
import { isFallback, isSupposition, type Option, take } from "./by-technique/option.js";
import { retraced } from "./by-technique/suppose.js";
import { isOnlyCounted, unlistedFacts } from "./counting.js";
import { ABOUT_AS_HARD, LEAST_UNNAMED_COST } from "./fallback/cost.js";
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
/** A technique that costs twice as much beyond a glance takes more than twice as long to see and to work out. */
const TECHNIQUE_EXPONENT = 1.7;
/** Several suppositions lead nowhere before one fails. Who has to suppose often falls back on bolder guesses. */
const SUPPOSING = { seconds: 30, exponent: 0.75 };
const COUNTED_PER_SCORE = 5;
const SECONDS_PER_COUNTED = 3;

interface Effort {
  /** The cost of the hardest deduction that had to be made. */
  readonly hardest: number;
  /** Over all passes, what the easiest deduction cost beyond a glance, shared among all that were about as easy. */
  readonly strain: number;
  /** The seconds that the direct deductions take. Those that lie side by side are soon found, but each must be worked out. */
  readonly routine: number;
  readonly suppositions: number;
}

/** Follows the path that a grade is taken from, and may end it. The grade is then only what the puzzle has at least. */
export interface PathWatcher {
  /** Whether to look on where no technique applies. */
  readonly mayFallBack: boolean;
  /** The path ends where its score would reach this. */
  readonly ceiling: number;
  /** The strain of what came before the path's start. */
  readonly strain: number;
  /** Sees the easiest deduction of each pass before it is made, with the strain that it leads to. */
  goesOn(easiest: Option, strain: number): boolean;
}

const TO_THE_END: PathWatcher = { mayFallBack: true, ceiling: Infinity, strain: 0, goesOn: () => true };

function scoreOf({ hardest, strain }: Pick<Effort, "hardest" | "strain">, { grid }: Puzzle): number {
  return hardest + Math.log2(1 + strain / Math.max(1, grid.size / USUAL_CELLS));
}

/** Following a what-if by techniques takes time, so it is done only where its cost could set the score. */
function priced({ finder }: Progress, option: Option, hardest: number): Option {
  const matters = isFallback(option) && isSupposition(option) && option.cost > hardest;
  return (matters && retraced(finder, option)?.option) || option;
}

/** Each pass takes all the easiest direct deductions at once, or else one that is no harder than it has to be. */
function effortOf(progress: Progress, watcher: PathWatcher): Effort {
  const { knowledge } = progress;
  const { ceiling, mayFallBack } = watcher;
  let [hardest, strain, routine, suppositions] = [0, watcher.strain, 0, 0];
  const next = (): Option[] => {
    knowledge.keepAll();
    const affordable = ceiling - scoreOf({ hardest: 0, strain }, knowledge.puzzle);
    const isOpenEnded = mayFallBack && affordable > LEAST_UNNAMED_COST;
    return progress.options(ABOUT_AS_HARD, hardest, isOpenEnded ? undefined : affordable);
  };
  for (let options = next(); options.length > 0; options = next()) {
    const first = priced(progress, options[0], hardest);
    const taken = isSupposition(first) ? [first] : options.filter(({ cost }) => cost <= first.cost + ABOUT_AS_HARD);
    hardest = Math.max(hardest, first.cost);
    strain += Math.max(0, first.cost - 1) / taken.length;
    if (scoreOf({ hardest, strain }, knowledge.puzzle) >= ceiling || !watcher.goesOn(first, strain)) break;
    for (const option of taken) {
      if (isSupposition(option)) suppositions++;
      else if (!option.marks.every((mark) => knowledge.isKnown(mark)))
        routine += Math.max(0, option.cost - 1) ** TECHNIQUE_EXPONENT;
      take(knowledge, option);
    }
  }
  return { hardest, strain, routine, suppositions };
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

export function gradeOfPath(progress: Progress, watcher = TO_THE_END): Graded {
  if (isOnlyCounted(progress.knowledge)) return gradeOfCount(progress.solved);
  const effort = effortOf(progress, watcher);
  const seconds =
    SECONDS_PER_BIT * bitsOf(progress) +
    effort.routine +
    SUPPOSING.seconds * effort.suppositions ** SUPPOSING.exponent +
    SECONDS_PER_STRAIN * effort.strain ** STRAIN_EXPONENT;
  return graded(scoreOf(effort, progress.knowledge.puzzle), seconds);
}

/** With nothing to decide, the work is in how much there is to count. */
function gradeOfCount(solved: Solved): Graded {
  const count = unlistedFacts(solved).reduce((sum, { token }) => sum + Number(token), 0);
  return graded(count / COUNTED_PER_SCORE, count * SECONDS_PER_COUNTED);
}

export function gradeSolved(solved: Solved, deadline = Infinity): Graded {
  return withSolver((solver) => gradeOfPath(new Progress(solved, solver, { deadline })));
}

/** The lowest score that is above a level. */
export function ceilingOf(level: Level): number {
  return LEVEL_STARTS[LEVELS.indexOf(level)] ?? Infinity;
}

/** Grades a puzzle by the easiest path to its solution. It reads no stated solution, and is the same on every machine. */
export function grade(puzzle: Puzzle, limit: SearchLimit = {}): Grade {
  const deadline = deadlineOf(limit);
  const gradeOf = (): Grade => {
    const solved = withSolver((solver) => new Oracle(puzzle, solver, limit, deadline).onlySolution());
    return typeof solved === "string" ? { status: solved } : gradeSolved(solved, deadline);
  };
  return inTime(gradeOf, () => ({ status: "timeout" }));
}
