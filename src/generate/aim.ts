import { isFallback, type Option, take } from "../explain/by-technique/option.js";
import { isOnlyCounted } from "../explain/counting.js";
import { ABOUT_AS_HARD } from "../explain/fallback/cost.js";
import { ceilingOf, type Graded, gradeOfPath } from "../explain/grade.js";
import { cellsOf } from "../explain/plain-data.js";
import { Progress } from "../explain/progress.js";
import { type Solved, withSolver } from "../explain/solved.js";
import { Walk } from "../explain/steps.js";
import type { Board } from "../puzzle/board.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import type { Fact } from "../techniques/fact.js";
import type { Effort } from "./effort.js";
import { Fairness, mostWhatIfs } from "./fairness.js";
import { solvedOf, Unsolved } from "./known-solution.js";
import type { FullOrder } from "./order.js";

/** How a unique puzzle falls short of the order. */
export interface Miss {
  /** 0 if it does not. It is on about the scale of a grade's score. */
  readonly size: number;
  /** It is unfair, or above the level or the points. More clues would help. */
  readonly isTooHard: boolean;
  /** Its path was followed to the end, so it is fair and not above the level. */
  readonly isWalked: boolean;
  /** The cells that were still open where the path became too hard. */
  readonly cells: readonly number[];
  /** How far it had come by then. */
  readonly reached?: Reached;
}

interface Reached {
  readonly facts: readonly Fact[];
  readonly strain: number;
}

const SETUP_MICROSECONDS_PER_CELL = 15;
const PASS_MICROSECONDS_PER_CELL = 0.5;
const MODEL_BYTES_PER_TRIAL_MICROSECOND = 15_000;
const MICROSECONDS_PER_TOLD_STEP = 300;
/** A clue that is put back also eases the steps before the one that it was meant for. */
const STRAIN_KEPT = 0.7;
/** What it weighs that a path becomes too hard at its very start, and that a puzzle has e times the points. */
const [WHOLE_PATH, POINTS_RATIO] = [6, 6];
/** As the logarithm of a ratio of points. One what-if can close such a gap, so a wider one says no more. */
const FAR_OFF = 0.4;
const MISSES_KEPT = 64;
const LEAST_MISS = 0.05;
const POINTS_TOLERANCE = Math.log(1.19);
/** A technique that applies somewhere, but is not needed there, is nearer than one that never applies. */
const TECHNIQUE_MISS = { needed: 0, applies: 0.5, absent: 1 };

const MET: Miss = { size: 0, isTooHard: false, isWalked: true, cells: [] };

class Grind extends Error {}

function stuckAt(progress: Progress, strain = 0): Miss {
  const unwritten = progress.unwritten();
  const { puzzle, grid } = progress.knowledge;
  const cells = [...new Set(cellsOf(puzzle, unwritten).map((cell) => cell % grid.size))];
  const facts = progress.knowledge.entries.map(({ fact }) => fact);
  const size = LEAST_MISS + (WHOLE_PATH * unwritten.length) / Math.max(1, progress.toWrite.length);
  return { size, isTooHard: true, isWalked: false, cells, reached: { facts, strain } };
}

function usesTechnique(option: Option, id: string): boolean {
  return !isFallback(option) && option.taught.technique.id === id;
}

/** What the solving path of an order's puzzle must be like: fair, and of its level, points and technique. */
export class Aim {
  /** The levels of the fair puzzles that it has been shown. */
  readonly levelsSeen = new Set<Level>();
  hasSeenTooHard = false;
  private readonly ceiling: number;
  private readonly floor: number;
  /** By the puzzle's clues. Small changes often lead back to a puzzle that has been judged. */
  private readonly misses = new Map<string, Miss>();

  constructor(
    private readonly order: FullOrder,
    private readonly effort: Effort,
  ) {
    const { level } = order;
    this.ceiling = level === undefined ? Infinity : ceilingOf(level);
    this.floor = level === undefined || level === "easy" ? 0 : ceilingOf(LEVELS[LEVELS.indexOf(level) - 1]);
  }

  /** Whether any unique puzzle will do. */
  private get isIdle(): boolean {
    const { allowSearch, level, technique, points } = this.order;
    return allowSearch && (level ?? technique ?? points) === undefined;
  }

  /** Points take many small changes to reach, so it pays to stay with one draft. */
  get isSteep(): boolean {
    return this.order.points !== undefined;
  }

  /** Whether more of the same is unlikely to reach the points, when so many fair puzzles in a row have not beaten the nearest. */
  isOutOfReach(nearest: Miss, idle: number): boolean {
    const { points, persistence = Infinity } = this.order;
    return points !== undefined && Math.min(FAR_OFF, nearest.size / POINTS_RATIO) * idle > persistence;
  }

  /** The board is a unique puzzle with its solution. */
  missOf(drafted: Board): Miss {
    if (this.isIdle) return MET;
    const key = JSON.stringify(drafted.puzzle.fields);
    const miss = this.misses.get(key) ?? this.withSolved(drafted, (solved) => this.measured(solved, true));
    if (this.misses.size >= MISSES_KEPT) this.misses.clear();
    this.misses.set(key, miss);
    return miss;
  }

  /** Quicker than `missOf`, and now and then too lenient. */
  roughMissOf(drafted: Board): Miss {
    return this.withSolved(drafted, (solved) => this.measured(solved, false));
  }

  /** Goes on with more clues from where a path was stuck. Gives where it is stuck next, if it is. */
  stuckAgain(drafted: Board, { facts, strain }: Reached): Miss | undefined {
    const miss = this.withSolved(drafted, (solved) => {
      const graded = this.graded(solved, { facts, strain: STRAIN_KEPT * strain });
      return "size" in graded ? graded : MET;
    });
    return miss === MET ? undefined : miss;
  }

  private withSolved(drafted: Board, measure: (solved: Solved) => Miss): Miss {
    try {
      return measure(solvedOf(drafted, this.effort));
    } catch (error) {
      if (!(error instanceof Unsolved)) throw error;
      return { size: WHOLE_PATH, isTooHard: true, isWalked: false, cells: drafted.grid.cells };
    }
  }

  private measured(solved: Solved, isThorough: boolean): Miss {
    const graded = this.graded(solved);
    if ("size" in graded) {
      this.hasSeenTooHard = true;
      return graded;
    }
    this.levelsSeen.add(graded.grade.level);
    const miss = this.missOfGrade(graded.grade);
    if (!isThorough) return miss;
    const { technique, needsEasiest } = this.order;
    const use = technique === undefined || miss.isTooHard ? "needed" : this.useOf(solved, technique);
    const lacking = use === "applies" && !needsEasiest ? 0 : TECHNIQUE_MISS[use];
    if (miss.size + lacking > 0) return { ...miss, size: miss.size + lacking };
    return graded.fellBack || technique !== undefined ? this.missOfHints(solved) : MET;
  }

  private missOfGrade({ score, points }: Graded): Miss {
    const excess = Math.log(points / (this.order.points ?? points));
    const offPoints = POINTS_RATIO * Math.max(0, Math.abs(excess) - POINTS_TOLERANCE);
    const above = score >= this.ceiling ? score - this.ceiling + LEAST_MISS : 0;
    const size = offPoints + above + Math.max(0, this.floor - score);
    return { size, isTooHard: above > 0 || excess > POINTS_TOLERANCE, isWalked: above === 0, cells: [] };
  }

  /** `book` books a pass of the path. A grind ends it at once. */
  private onPath<T>(
    solved: Solved,
    follow: (progress: Progress, book: () => void, fairness?: Fairness) => T,
    facts?: readonly Fact[],
  ): T | Miss {
    const { effort, order } = this;
    effort.spend(SETUP_MICROSECONDS_PER_CELL * order.grid.size);
    return withSolver((solver) => {
      const onTrial = (): void => {
        effort.spend(solver.footprint / MODEL_BYTES_PER_TRIAL_MICROSECOND);
        meter();
        if (fairness?.isSpent) throw new Grind();
      };
      const progress = new Progress(solved, solver, { facts, onTrial });
      const [meter, fairness] = [effort.meter(progress, solver), this.fairness(progress)];
      const book = (): void => {
        effort.spend(PASS_MICROSECONDS_PER_CELL * order.grid.size);
        meter();
      };
      try {
        const result = follow(progress, book, fairness);
        meter();
        return result;
      } catch (error) {
        if (error instanceof Grind) return stuckAt(progress);
        throw error;
      }
    });
  }

  private fairness(progress: Progress): Fairness | undefined {
    const { allowSearch, grid, level, whatIfs = mostWhatIfs(grid.size, level) } = this.order;
    return allowSearch ? undefined : new Fairness(progress, whatIfs);
  }

  /** It stops where the path becomes too hard, since hard steps take longest to find. */
  private graded(solved: Solved, from?: Reached): { grade: Graded; fellBack: boolean } | Miss {
    const follow = (progress: Progress, book: () => void, fairness?: Fairness) => {
      let [fellBack, strain] = [false, from?.strain ?? 0];
      const grade = gradeOfPath(progress, {
        mayFallBack: progress.hasUntaught || this.order.whatIfs !== 0,
        ceiling: this.ceiling,
        strain,
        goesOn: (easiest, reached) => {
          book();
          strain = reached;
          fellBack ||= isFallback(easiest);
          return !isFallback(easiest) || (fairness?.allows(easiest.find.method) ?? true);
        },
      });
      const isStuck = !isOnlyCounted(progress.knowledge) && progress.unwritten().length > 0;
      return isStuck ? stuckAt(progress, strain) : { grade, fellBack };
    };
    return this.onPath(solved, follow, from?.facts);
  }

  /** A technique is needed where it applies and nothing easier does. */
  private useOf(solved: Solved, id: string): keyof typeof TECHNIQUE_MISS {
    const use = this.onPath(solved, (progress, book) => {
      let applies = false;
      const next = (): Option[] => progress.options(ABOUT_AS_HARD, Infinity);
      for (let options = next(); options.length > 0; options = next()) {
        book();
        const own = options.find((option) => usesTechnique(option, id));
        if (own?.cost === options[0].cost) return "needed";
        applies ||= own !== undefined || progress.finder.byTechnique(id).length > 0;
        const easier = options.filter(({ cost }) => cost < (own?.cost ?? Infinity));
        for (const option of isFallback(options[0]) ? [options[0]] : easier) take(progress.knowledge, option);
      }
      return applies ? "applies" : "absent";
    });
    return typeof use === "string" ? use : "absent";
  }

  /** Hints take the steps in another order than a grade does, so they may meet other what-ifs. */
  private missOfHints(solved: Solved): Miss {
    const { technique } = this.order;
    return this.onPath(solved, (progress, book, fairness) => {
      let lacksTechnique = technique !== undefined;
      for (const step of new Walk(progress, undefined, false).allSteps()) {
        book();
        this.effort.spend(MICROSECONDS_PER_TOLD_STEP);
        if (fairness?.allows(step.method) === false) return stuckAt(progress);
        lacksTechnique &&= step.technique !== technique;
      }
      return lacksTechnique ? { ...MET, size: TECHNIQUE_MISS.applies / 2 } : MET;
    });
  }
}
