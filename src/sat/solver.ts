import { grown } from "./arrays.js";
import { PERMANENT } from "./clauses.js";
import { DECIDED, Engine, FIXPOINT, PAUSED } from "./engine.js";
import { Learner } from "./learning.js";
import { FALSE, type Lit, negated, not, TRUE } from "./literal.js";
import type { Propagator } from "./propagator.js";

/** `unknown` means that the budget ran out. The same call again goes on from where it stopped. */
export type Outcome = "sat" | "unsat" | "unknown";

export interface Budget {
  /** How many more conflicts this call may meet. Unlike time, it gives the same result on every machine. */
  readonly conflicts?: number;
  /** When to stop, on the clock of `performance.now()`. */
  readonly deadline?: number;
}

const WORK_BETWEEN_CLOCK_READS = 4000;
/** After so many conflicts, those that a skipped propagator would have spared cost more than its runs. */
const LONG_SEARCH = 200;
const CONFLICTS_PER_RESTART = 64;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 300;
const GARBAGE_ALLOWED = 1 << 20;

/** The sequence 1 1 2 1 1 2 4 …, which is within a logarithm of the best restart schedule for any problem. */
function luby(index: number): number {
  const top = 1 << (31 - Math.clz32(index));
  return index === 2 * top - 1 ? top : luby(index - top + 1);
}

/** A clause-learning solver with assumptions, cores, budgets and propagators. */
export class Solver {
  conflicts = 0;
  decisions = 0;
  /** After `unsat`: assumptions that cannot all hold. Empty if there is no solution under any assumptions. */
  core: readonly Lit[] = [];
  /** Open to callers that propagate without learning, as hints do. */
  readonly engine = new Engine();
  private readonly learner = new Learner(this.engine);
  private consistent = true;
  private assumed: readonly Lit[] = [];
  /** Decisions since the last conflict. */
  private calm = 0;
  /** A conflict that is yet to be analysed. It stands as long as nothing has backtracked. */
  private unlearnt: { conflict: number; depth: number } | undefined;
  private restarts = 0;
  private restartAt = 0;
  private reductions = 0;
  private reduceAt = 0;

  constructor() {
    this.clear();
  }

  /** Forgets the problem and keeps the buffers. */
  clear(): void {
    this.engine.clear();
    this.consistent = true;
    this.unlearnt = undefined;
    this.assumed = this.core = [];
    this.conflicts = this.decisions = this.restarts = this.reductions = this.calm = 0;
    this.restartAt = CONFLICTS_PER_RESTART;
    this.reduceAt = FIRST_REDUCTION;
  }

  get propagations(): number {
    return this.engine.propagations;
  }

  /** A rough count of all work, that of propagators included. */
  get steps(): number {
    return this.engine.work;
  }

  /** Roughly the bytes that the problem takes. */
  get footprint(): number {
    const { variables, clauses, schedule } = this.engine;
    return variables * 90 + 4 * (clauses.used + clauses.watches.size + schedule.watches.size);
  }

  newVariable(): Lit {
    return this.engine.newVariable();
  }

  /** 1 true, -1 false, 0 open. After `sat` this is the solution, until the next change or search. */
  value(lit: Lit): number {
    return this.engine.values[lit];
  }

  /** Like `value`, but only for what is known to hold in every solution. */
  fixed(lit: Lit): number {
    return this.engine.depths[lit >> 1] === 0 ? this.engine.values[lit] : 0;
  }

  /** Has the search try `lit` before its negation, and with a `priority` above 0, before other variables. */
  prefer(lit: Lit, priority = 0): void {
    this.engine.backtrack(0);
    this.engine.phases[lit >> 1] = lit & 1;
    if (priority > 0) this.engine.order.bump(lit >> 1, priority);
  }

  /** Adds the clause of `lits` and `extra`. */
  addClause(lits: readonly Lit[], extra: Lit = FALSE): void {
    const engine = this.engine;
    engine.backtrack(0);
    if (engine.draft.length <= lits.length) engine.draft = grown(engine.draft, lits.length * 2);
    const { values, draft } = engine;
    let length = 0;
    let satisfied = false;
    // Literals already taken are marked false for a moment, which drops repeats and spots tautologies.
    for (let i = 0; i <= lits.length && !satisfied; i++) {
      const lit = i < lits.length ? lits[i] : extra;
      satisfied = values[lit] > 0;
      if (values[lit] !== 0) continue;
      values[lit] = -1;
      values[lit ^ 1] = 1;
      draft[length++] = lit;
    }
    for (let i = 0; i < length; i++) values[draft[i]] = values[draft[i] ^ 1] = 0;
    if (!satisfied) this.addDraft(length);
  }

  /** Adds a clause of up to five literals, padded with `FALSE`. Most of a model comes this way, so it has no loop. */
  addShortClause(a: Lit, b: Lit, c: Lit, d: Lit, e: Lit): void {
    const engine = this.engine;
    if (engine.depth > 0) engine.backtrack(0);
    const { values, draft } = engine;
    if (values[a] > 0 || values[b] > 0 || values[c] > 0 || values[d] > 0 || values[e] > 0) return;
    let length = 0;
    if (values[a] === 0) draft[length++] = a;
    if (values[b] === 0 && b !== a) draft[length++] = b;
    if (values[c] === 0 && c !== a && c !== b) draft[length++] = c;
    if (values[d] === 0 && d !== a && d !== b && d !== c) draft[length++] = d;
    if (values[e] === 0 && e !== a && e !== b && e !== c && e !== d) draft[length++] = e;
    this.addDraft(length);
  }

  /**
   * Straight after `sat`, forbids that `lits`, which are all true, hold together. Unlike `addClause` it keeps the trail,
   * so the search goes on from this solution and need not find its way back to it.
   */
  exclude(lits: readonly Lit[]): void {
    const { engine } = this;
    const { depths } = engine;
    if (engine.draft.length <= lits.length) engine.draft = grown(engine.draft, lits.length * 2);
    const { draft } = engine;
    let length = 0;
    for (let i = 0; i < lits.length; i++) {
      const depth = depths[lits[i] >> 1];
      if (depth === 0) continue;
      // The two that backtracking opens first must be the watched ones.
      let at = length++;
      for (let above = Math.min(at - 1, 1); above >= 0 && depths[draft[above] >> 1] < depth; at = above--) {
        draft[at] = draft[above];
      }
      draft[at] = not(lits[i]);
    }
    if (length < 3) this.addClause(negated(lits));
    else this.unlearnt = { conflict: engine.clauses.store(draft, length, PERMANENT, 0), depth: engine.depth };
  }

  /** Adds a propagator whose constraint holds whenever `guard` does. Gives the number of literals that it watches. */
  addPropagator(propagator: Propagator, guard: Lit = TRUE): number {
    this.engine.backtrack(0);
    return this.engine.schedule.add(propagator, guard, this.engine.values);
  }

  /**
   * Draws the consequences of the assumptions without searching. Answers false, and sets `core`, if they clash;
   * otherwise `value` shows what follows.
   */
  propagate(assumptions: readonly Lit[] = []): boolean {
    return this.search(assumptions, {}, false) !== "unsat";
  }

  solve(assumptions: readonly Lit[] = [], budget: Budget = {}): Outcome {
    return this.search(assumptions, budget, true);
  }

  private addDraft(length: number): void {
    const { engine } = this;
    const { clauses, draft } = engine;
    if (length > 2) clauses.store(draft, length, PERMANENT, 0);
    else if (length === 2) clauses.storeBinary(draft[0], draft[1]);
    else if (length === 1) engine.assign(draft[0], DECIDED);
    else this.consistent = false;
  }

  private search(assumptions: readonly Lit[], budget: Budget, decides: boolean): Outcome {
    const engine = this.engine;
    const lastConflict = this.conflicts + (budget.conflicts ?? Infinity);
    this.keepSharedAssumptions(assumptions, decides);
    engine.pauseAt = engine.work + WORK_BETWEEN_CLOCK_READS;
    const isLate = (): boolean => {
      engine.pauseAt = engine.work + WORK_BETWEEN_CLOCK_READS;
      return budget.deadline !== undefined && performance.now() >= budget.deadline;
    };
    while (this.consistent) {
      const conflict = this.unlearnt?.depth === engine.depth ? this.unlearnt.conflict : engine.propagate();
      this.unlearnt = undefined;
      if (conflict === PAUSED) {
        if (isLate()) return "unknown";
      } else if (conflict !== FIXPOINT) {
        const result = this.learner.learn(conflict, this.conflicts + 1, isLate);
        if (result === "stopped") {
          this.unlearnt = { conflict, depth: engine.depth };
          return "unknown";
        }
        this.calm = 0;
        if (decides && engine.depth > assumptions.length) engine.costlyFrom = engine.depth + this.costlyRest;
        this.consistent = result === "learnt";
        if (++this.conflicts >= lastConflict && this.consistent) return "unknown";
      } else if (this.conflicts >= this.restartAt || this.isUntidy()) {
        this.restart();
      } else if (engine.depth < assumptions.length) {
        if (!this.assume(assumptions[engine.depth])) return "unsat";
      } else if (!decides) {
        return "unknown";
      } else if (!this.decide()) {
        return "sat";
      }
    }
    this.core = [];
    return "unsat";
  }

  /** Each assumption has a depth of its own, so a call that begins like the last one keeps that part of the trail. */
  private keepSharedAssumptions(assumptions: readonly Lit[], keepsDecisions: boolean): void {
    const before = this.assumed;
    let shared = 0;
    while (shared < before.length && before[shared] === assumptions[shared]) shared++;
    if (!keepsDecisions || shared < before.length || shared < assumptions.length) this.engine.backtrack(shared);
    this.assumed = assumptions.slice();
  }

  private assume(lit: Lit): boolean {
    const engine = this.engine;
    if (engine.values[lit] < 0) {
      this.core = this.learner.core(lit);
      return false;
    }
    engine.deepen();
    if (engine.values[lit] === 0) engine.assign(lit, DECIDED);
    return true;
  }

  /**
   * For how many depths the propagators of the whole grid wait. It grows while there is no conflict, or a large open
   * grid would take quadratic time, and while they find nothing that the other constraints miss.
   */
  private get costlyRest(): number {
    return Math.max(this.calm >> 1, this.conflicts < LONG_SEARCH ? this.engine.fruitlessRuns >> 2 : 0);
  }

  private decide(): boolean {
    const engine = this.engine;
    if (engine.trailLength === engine.variables) {
      engine.costlyFrom = 0;
      return engine.schedule.hasCostlyQueued;
    }
    if (engine.depth >= engine.costlyFrom) engine.costlyFrom = engine.depth + 1 + this.costlyRest;
    this.calm++;
    const variable = engine.order.take(engine.values);
    this.decisions++;
    engine.deepen();
    engine.assign((variable << 1) | engine.phases[variable], DECIDED);
    return true;
  }

  private isUntidy(): boolean {
    const { garbage, used } = this.engine.clauses;
    return this.conflicts >= this.reduceAt || (garbage > GARBAGE_ALLOWED && garbage * 2 > used);
  }

  private restart(): void {
    const engine = this.engine;
    if (!this.isUntidy()) {
      engine.backtrack(this.assumed.length);
      this.restartAt = this.conflicts + CONFLICTS_PER_RESTART * luby(++this.restarts);
      return;
    }
    engine.backtrack(0);
    if (this.conflicts >= this.reduceAt) {
      const interval = FIRST_REDUCTION + REDUCTION_GROWTH * ++this.reductions;
      engine.clauses.forgetHalf(this.conflicts - 2 * interval);
      this.reduceAt = this.conflicts + interval;
    }
    engine.clauses.compact(engine.values, engine.variables * 2);
  }
}
