import { adjacencyOf } from "../propagators/graph.js";
import type { ClausePattern } from "../sat/clause-pattern.js";
import type { Core } from "../sat/core.js";
import { FALSE, type Lit, negated, not, TRUE } from "../sat/literal.js";
import type { Propagator, StockPropagator } from "../sat/propagator.js";
import type { Solver } from "../sat/solver.js";
import { MAX_MODEL_BYTES, ModelTooLarge, OutOfTime } from "./limits.js";

const STEPS_BETWEEN_CHECKS = 2048;

/** The part of `Model` that speaks only of literals. It counts its steps, to keep the limits of time and memory. */
export class Encoder {
  protected readonly engine: Core;
  protected readonly calls: Core["calls"];
  /** What is posted holds whenever this does. */
  protected guard: Lit = TRUE;
  protected steps = 0;
  protected pauseAt = 0;
  private checkAt = 0;

  constructor(
    readonly solver: Solver,
    private readonly deadline: number,
  ) {
    this.engine = solver.engine;
    this.calls = solver.engine.calls;
  }

  fresh(): Lit {
    this.step();
    return this.calls.newVariables(1);
  }

  and(a: Lit, b: Lit): Lit {
    this.step();
    return this.calls.and(a, b);
  }

  or(a: Lit, b: Lit): Lit {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Lit, b: Lit): Lit {
    this.step();
    return this.calls.xor(a, b);
  }

  all(lits: readonly Lit[]): Lit {
    return not(this.some(negated(lits)));
  }

  some(lits: readonly Lit[]): Lit {
    this.stage(lits);
    return this.calls.someStaged();
  }

  someOfEach(lits: readonly Lit[], groups: readonly (readonly number[])[]): Lit[] {
    const { engine } = this;
    const { start, next } = adjacencyOf(groups);
    this.step(next.length);
    return engine.readList(this.calls.someOfEachList(engine.pass(lits), engine.pass(start), engine.pass(next)));
  }

  clause(a: Lit, b: Lit = FALSE, c: Lit = FALSE, d: Lit = FALSE): void {
    this.step();
    this.calls.addShortClause(a, b, c, d, not(this.guard));
  }

  atLeastOne(lits: readonly Lit[]): void {
    this.stage(lits);
    this.calls.addStagedClause(not(this.guard));
  }

  atMostOne(lits: readonly Lit[]): void {
    this.count(lits, 0, 1);
  }

  exactlyOne(lits: readonly Lit[]): void {
    this.atLeastOne(lits);
    this.calls.countStaged(0, 1, this.guard);
  }

  count(lits: readonly Lit[], least: number, most = least): void {
    this.stage(lits);
    this.calls.countStaged(least, most, this.guard);
  }

  fit(pattern: ClausePattern, lits: readonly Lit[]): void {
    this.stage(lits);
    this.calls.patternStaged(this.engine.share(pattern.terms), pattern.width, this.guard);
  }

  fitAt(pattern: ClausePattern, lits: readonly Lit[], sites: ArrayLike<number>): void {
    this.stage(sites);
    this.calls.pickStaged(this.engine.share(lits));
    this.calls.patternStaged(this.engine.share(pattern.terms), pattern.width, this.guard);
  }

  add(propagator: Propagator | StockPropagator): void {
    this.step(this.solver.addPropagator(propagator, this.guard));
  }

  known(lit: Lit): number {
    return this.calls.fixedValue(lit);
  }

  prefer(lit: Lit, priority = 0): void {
    this.calls.prefer(lit, priority);
  }

  preferAll(lits: readonly Lit[], priority = 0): void {
    this.engine.stage(lits);
    this.calls.preferStaged(0, priority);
  }

  preferNone(lits: readonly Lit[], priority = 0): void {
    this.engine.stage(lits);
    this.calls.preferStaged(1, priority);
  }

  private stage(lits: ArrayLike<Lit>): void {
    this.step(lits.length);
    this.engine.stage(lits);
  }

  /** Counts a call, and the size of what it was given. */
  protected step(size = 0): void {
    this.steps += 1 + size;
    if (this.steps < this.checkAt) return;
    this.checkAt = this.steps + STEPS_BETWEEN_CHECKS;
    if (this.solver.footprint > MAX_MODEL_BYTES) throw new ModelTooLarge();
    if (performance.now() > this.deadline) throw new OutOfTime();
  }

  protected isPauseDue(): boolean {
    this.step();
    if (this.steps < this.pauseAt) return false;
    this.pauseAt = this.steps + STEPS_BETWEEN_CHECKS;
    return true;
  }
}
