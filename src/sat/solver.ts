import type { Core } from "./core.js";
import { Hosting } from "./hosting.js";
import { FALSE, type Lit, TRUE } from "./literal.js";
import { type Propagator, StockPropagator } from "./propagator.js";

/** `unknown` means that the budget ran out. The same call again goes on from where it stopped. */
export type Outcome = "sat" | "unsat" | "unknown";

export interface Budget {
  /** How many more conflicts this call may meet. Unlike time, it gives the same result on every machine. */
  readonly conflicts?: number;
  /** When to stop, on the clock of `performance.now()`. */
  readonly deadline?: number;
  /** How many steps may pass between two readings of the clock. */
  readonly stride?: number;
}

/** In the order of the core's answers. */
const OUTCOMES: readonly Outcome[] = ["unknown", "sat", "unsat"];
const USUAL_STRIDE = 8000;

/** A clause-learning solver with assumptions, cores, budgets and propagators. */
export class Solver {
  /** After `unsat`: assumptions that cannot all hold. Empty if there is no solution under any assumptions. */
  core: readonly Lit[] = [];
  private readonly hosting = new Hosting();
  /** Open to the model and to hints, whose calls are too many to pass through here. */
  readonly engine: Core = this.hosting.core;
  private readonly calls = this.engine.calls;

  /** Forgets the problem and keeps the memory. */
  clear(): void {
    this.hosting.clear();
    this.core = [];
  }

  get conflicts(): number {
    return this.calls.conflicts();
  }

  get decisions(): number {
    return this.calls.decisions();
  }

  get propagations(): number {
    return this.calls.propagations();
  }

  /** A rough count of all work, that of propagators included. */
  get steps(): number {
    return this.calls.steps();
  }

  /** Roughly the bytes that the problem takes. */
  get footprint(): number {
    return this.calls.footprint();
  }

  newVariable(): Lit {
    return this.calls.newVariables(1);
  }

  /** 1 true, -1 false, 0 open. After `sat` this is the solution, until the next change or search. */
  value(lit: Lit): number {
    return this.calls.value(lit);
  }

  /** Has the search try `lit` before its negation, and with a `priority` above 0, before other variables. */
  prefer(lit: Lit, priority = 0): void {
    this.calls.prefer(lit, priority);
  }

  /** Adds the clause of `lits` and `extra`. */
  addClause(lits: readonly Lit[], extra: Lit = FALSE): void {
    this.engine.stage(lits);
    this.calls.addStagedClause(extra);
  }

  /**
   * Straight after `sat`, forbids that `lits`, which are all true, hold together. Unlike `addClause` it keeps the trail,
   * so the search goes on from this solution and need not find its way back to it.
   */
  exclude(lits: readonly Lit[]): void {
    this.engine.stage(lits);
    this.calls.excludeStaged();
  }

  /** Adds a propagator whose constraint holds whenever `guard` does. Gives a rough size of it. */
  addPropagator(propagator: Propagator | StockPropagator, guard: Lit = TRUE): number {
    this.calls.backtrack(0);
    const [address, size] =
      propagator instanceof StockPropagator ? this.made(propagator) : this.hosting.adopt(propagator);
    this.calls.addPropagator(address, guard);
    return size;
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

  private made({ kind, inputs }: StockPropagator): [number, number] {
    const passed: number[] = [];
    let size = 0;
    for (let i = 0; i < inputs.length; i++) {
      const input = inputs[i];
      passed.push(this.engine.pass(input));
      if (typeof input === "object") size += input.length;
    }
    return [this.calls[kind](...passed), size];
  }

  private search(assumptions: readonly Lit[], budget: Budget, decides: boolean): Outcome {
    const { calls, engine } = this;
    engine.stage(assumptions);
    calls.limitTime(budget.deadline ?? Infinity, budget.stride ?? USUAL_STRIDE);
    const outcome = OUTCOMES[calls.searchStaged(budget.conflicts ?? Infinity, decides)];
    if (outcome === "unsat") this.core = engine.readList(calls.coreList());
    return outcome;
  }
}
