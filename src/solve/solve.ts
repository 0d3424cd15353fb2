import type { Marks, Solution } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, negated, not } from "../sat/literal.js";
import type { Outcome, Solver } from "../sat/solver.js";
import { OutOfTime } from "./limits.js";
import { SolverModel } from "./solver-model.js";
import { borrowSolver, returnSolver } from "./solver-pool.js";

/** `unique` and `none` are proved. `timeout` means that a limit ran out first. */
export type Status = "unique" | "multiple" | "none" | "timeout";

export interface SolveOptions {
  /** Counts the solutions, up to this many. */
  readonly count?: number;
  readonly timeoutMs?: number;
  /** A limit on the search that, unlike time, gives the same verdict on every machine. */
  readonly maxConflicts?: number;
  /** For a puzzle with several solutions, also finds the marks that all of them share. */
  readonly shared?: boolean;
}

export interface Verdict {
  readonly status: Status;
  /** After a timeout too, if one had been found by then. */
  readonly solution?: Solution;
  readonly other?: Solution;
  readonly count?: number;
  /** By layer and site, the token that all solutions have there, or "". Left out if a limit ran out first. */
  readonly shared?: Marks;
  readonly conflicts: number;
  readonly propagations: number;
}

const SLICE_MS = 15;
/** After so many conflicts the lemmas that are `forHardPuzzles` are posted. */
export const HARD_AFTER_CONFLICTS = 150;

/** One puzzle's search, as generators that pause whenever a slice of time is used up. */
class Search {
  private readonly solver: Solver = borrowSolver();
  private readonly deadline: number;
  private readonly solutions: Solution[] = [];
  private sliceEnd: number;
  private hardAt = HARD_AFTER_CONFLICTS;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly options: SolveOptions,
    private readonly sliceMs: number,
  ) {
    const now = performance.now();
    this.deadline = now + (options.timeoutMs ?? Infinity);
    this.sliceEnd = now + sliceMs;
  }

  *run(): Generator<void, Verdict> {
    try {
      const model = new SolverModel(this.puzzle, this.solver, { deadline: this.deadline, inSlices: true });
      for (const _ of model.build(({ forHardPuzzles }) => !forHardPuzzles)) yield* this.pauseIfDue();
      return yield* this.judge(model);
    } catch (error) {
      if (error instanceof OutOfTime) return this.verdict("timeout");
      throw error;
    } finally {
      returnSolver(this.solver);
    }
  }

  private *judge(model: SolverModel): Generator<void, Verdict> {
    const { count: wanted, shared: wantsShared } = this.options;
    let common: Lit[] | undefined;
    let count = 0;
    for (; count < Math.max(2, wanted ?? 0); count++) {
      const outcome = yield* this.next(model);
      if (outcome === "unknown") return this.verdict("timeout");
      if (outcome === "unsat") break;
      if (count < 2) {
        const solved = model.board();
        this.puzzle.genre.audit?.(solved);
        this.solutions.push(solved.solution());
      }
      if (wantsShared) common = this.stillTrue(common ?? model.trueLits(this.puzzle.genre.answer.layers));
      model.excludeSolution();
    }
    const shared = count > 1 && common !== undefined ? yield* this.narrow(model, common) : undefined;
    return {
      ...this.verdict(count === 0 ? "none" : count === 1 ? "unique" : "multiple"),
      ...(wanted !== undefined && { count: Math.min(count, wanted) }),
      ...(shared !== undefined && { shared }),
    };
  }

  /** Asks for a solution that lacks one of the marks common to those seen, until there is none. */
  private *narrow(model: SolverModel, candidates: readonly Lit[]): Generator<void, Marks | undefined> {
    for (let common = candidates; ; common = this.stillTrue(common)) {
      this.solver.addClause(negated(common));
      for (const lit of common) this.solver.prefer(not(lit));
      const outcome = yield* this.next(model);
      if (outcome === "unknown") return undefined;
      if (outcome === "sat") continue;
      const proved = new Set(common);
      return model.board((lit) => (proved.has(lit) ? 1 : 0)).marks;
    }
  }

  private stillTrue(lits: readonly Lit[]): Lit[] {
    return lits.filter((lit) => this.solver.value(lit) > 0);
  }

  private *next(model: SolverModel): Generator<void, Outcome> {
    for (;;) {
      yield* this.pauseIfDue();
      if (this.solver.conflicts >= this.hardAt) {
        this.hardAt = Infinity;
        for (const _ of model.build(({ forHardPuzzles }) => forHardPuzzles === true)) yield* this.pauseIfDue();
      }
      const conflicts = Math.min(this.hardAt, this.options.maxConflicts ?? Infinity) - this.solver.conflicts;
      if (conflicts < 0 || performance.now() > this.deadline) return "unknown";
      const outcome = this.solver.solve([], { conflicts, deadline: Math.min(this.deadline, this.sliceEnd) });
      if (outcome !== "unknown") return outcome;
    }
  }

  private *pauseIfDue(): Generator<void, void> {
    if (this.sliceMs === Infinity || performance.now() < this.sliceEnd) return;
    yield;
    this.sliceEnd = performance.now() + this.sliceMs;
  }

  private verdict(status: Status): Verdict {
    const [solution, other] = this.solutions;
    const { conflicts, propagations } = this.solver;
    return { status, ...(solution && { solution }), ...(other && { other }), conflicts, propagations };
  }
}

/** Finds whether a puzzle has no solution, exactly one or several. It holds the thread until it knows. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Verdict {
  const search = new Search(puzzle, options, Infinity).run();
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Like `solve`, but lets other work run about every 15 ms, and rejects with the signal's reason once it is aborted. */
export async function solveAsync(
  puzzle: Puzzle,
  options: SolveOptions & { readonly signal?: AbortSignal } = {},
): Promise<Verdict> {
  const search = new Search(puzzle, options, SLICE_MS).run();
  for (;;) {
    const step = options.signal?.aborted ? search.throw(options.signal.reason) : search.next();
    if (step.done) return step.value;
    await new Promise((resume) => setTimeout(resume));
  }
}
