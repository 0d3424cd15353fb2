import type { Method } from "../explain/fallback/path.js";
import type { Progress } from "../explain/progress.js";
import type { Level } from "../puzzle/recipe.js";

/** This share of the marks, and at least one, must come before the first what-if. */
const OPENING_SHARE = 0.05;
/** For a grid of up to `USUAL_CELLS`. A larger one may have more in proportion. */
const MOST_WHAT_IFS = { usual: 6, expert: 12 };
const USUAL_CELLS = 100;
const TIMES_STUCK_PER_WHAT_IF = 4;

export function mostWhatIfs(cells: number, level: Level | undefined): number {
  return Math.floor(MOST_WHAT_IFS[level === "expert" ? level : "usual"] * Math.max(1, cells / USUAL_CELLS));
}

/** Follows one solving path, and tells which steps a fair puzzle may still ask for. */
export class Fairness {
  private whatIfs = 0;
  private isOpened = false;

  constructor(
    private readonly progress: Progress,
    private readonly most: number,
  ) {}

  /**
   * Whether it is no use to look for a what-if. A move may try some that it then has no use for, so the times that it
   * was stuck show a grind long before its steps do.
   */
  get isSpent(): boolean {
    const isGrind = this.progress.timesStuck > TIMES_STUCK_PER_WHAT_IF * (this.most + 1);
    return isGrind || this.whatIfs >= this.most || !this.hasOpened();
  }

  /** Counts the step in. */
  allows(method: Method): boolean {
    if (method === "direct" || method === "counting") return true;
    return method !== "search" && this.hasOpened() && ++this.whatIfs <= this.most;
  }

  private hasOpened(): boolean {
    const { progress } = this;
    this.isOpened ||= progress.unwritten().length < (1 - OPENING_SHARE) * progress.toWrite.length;
    return this.isOpened;
  }
}
