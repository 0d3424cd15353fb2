import type { Progress } from "../explain/progress.js";
import type { Lit } from "../sat/literal.js";
import type { Outcome, Solver } from "../sat/solver.js";

/** Unwinds a generation that has used up its allowance. */
export class Exhausted extends Error {}

const MICROSECONDS_PER_CONFLICT = 25;
const MICROSECONDS_PER_STEP = 0.06;
const MICROSECONDS_PER_LOOK = 3;
const MICROSECONDS_PER_READ = 0.2;
const MICROSECONDS_BETWEEN_REPORTS = 250_000;
/** The propagators of a large grid do more than their steps tell. */
const CELLS_TO_DOUBLE_COST = 2000;
const MODEL_BYTES_PER_MICROSECOND = 300;

function solvingCost({ conflicts, steps }: Pick<Solver, "conflicts" | "steps">): number {
  return conflicts * MICROSECONDS_PER_CONFLICT + steps * MICROSECONDS_PER_STEP;
}

/** Work done so far, in rough microseconds that are counted, not timed, so that a seed ends alike on every machine. */
export class Effort {
  spent = 0;
  private reportAt = MICROSECONDS_BETWEEN_REPORTS;

  constructor(
    readonly allowance: number,
    private readonly report?: (spent: number) => void,
    /** The cells of the grid. */
    private readonly cells = 0,
  ) {}

  spend(microseconds: number): void {
    this.spent += microseconds;
    if (this.spent > this.allowance) throw new Exhausted();
    if (this.spent < this.reportAt) return;
    this.reportAt = this.spent + MICROSECONDS_BETWEEN_REPORTS;
    this.report?.(this.spent);
  }

  spendOnModel(solver: Solver): void {
    this.spend(20 + solver.footprint / MODEL_BYTES_PER_MICROSECOND);
  }

  /** Gives a function that books what a solving path has taken since it was last called. */
  meter({ knowledge }: Progress, solver: Solver): () => void {
    let booked = 0;
    return () => {
      const reading = knowledge.readings.count * MICROSECONDS_PER_LOOK + knowledge.reads * MICROSECONDS_PER_READ;
      const [before, now] = [booked, reading + solvingCost(solver)];
      booked = now;
      this.spend(now - before);
    };
  }

  search(solver: Solver, assumptions: readonly Lit[], conflicts: number): Outcome {
    return this.booking(solver, () => solver.solve(assumptions, { conflicts }));
  }

  /** Books whatever the solver does meanwhile. */
  booking<T>(solver: Solver, act: () => T): T {
    const before = solvingCost(solver);
    const outcome = act();
    this.spend((solvingCost(solver) - before) * (1 + this.cells / CELLS_TO_DOUBLE_COST));
    return outcome;
  }
}
