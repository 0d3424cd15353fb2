import type { Core } from "./core.js";
import type { Lit } from "./literal.js";
import type { Solver } from "./solver.js";

/** Propagation in a solver that never searches. It learns nothing, so each literal keeps the reason that it was given. */
export class Suppositions {
  /** After a contradiction: true literals that cannot all hold. */
  clash: readonly Lit[] = [];
  private readonly engine: Core;

  constructor(solver: Solver) {
    this.engine = solver.engine;
    this.add([]);
  }

  get depth(): number {
    return this.engine.calls.currentDepth();
  }

  /** How many literals are true. It marks a moment, for `trueSince`. */
  get moment(): number {
    return this.engine.calls.assignedCount();
  }

  isTrue(lit: Lit): boolean {
    return this.engine.calls.value(lit) > 0;
  }

  isOpen(lit: Lit): boolean {
    return this.engine.calls.value(lit) === 0;
  }

  isSupposed(lit: Lit): boolean {
    return this.engine.calls.isDecided(lit) !== 0;
  }

  depthOf(lit: Lit): number {
    return this.engine.calls.depthOfLit(lit);
  }

  /** Opens a depth in which the literals hold. False on a contradiction, after which the depth must be retracted. */
  suppose(lits: readonly Lit[]): boolean {
    this.engine.calls.openSupposition();
    return this.add(lits);
  }

  /** Like `suppose`, within the present depth. */
  add(lits: readonly Lit[]): boolean {
    const { engine } = this;
    engine.stage(lits);
    if (engine.calls.supposeStaged() !== 0) return true;
    this.clash = engine.readList(engine.calls.clashList());
    return false;
  }

  retractTo(depth: number): void {
    this.engine.calls.retractTo(depth);
  }

  /** Oldest first. */
  trueSince(moment: number): Lit[] {
    return this.engine.read(this.engine.calls.trailAddress(), moment, this.moment);
  }

  /** The true literals that made a literal true. A supposition is its own cause, and what holds at depth 0 has none. */
  causesOf(lit: Lit): Lit[] {
    return this.engine.readList(this.engine.calls.causeList(lit));
  }
}
