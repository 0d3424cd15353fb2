import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Lit } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
import { Suppositions } from "../../sat/suppositions.js";
import type { SolverModel } from "../../solve/solver-model.js";
import { Facts } from "../facts.js";
import { guardedModel, type Instance } from "../guarded-model.js";

/** What one conclusion rests on, looking through helper variables. */
export interface Support {
  readonly rules: readonly Instance[];
  /** The true literals at which the trace stopped. */
  readonly premises: readonly Lit[];
  /** How many premises and helper variables the argument touches. */
  readonly size: number;
}

/**
 * Propagation under suppositions, with every rule instance off until its guard is supposed. It never learns a clause,
 * so each conclusion can be traced to the very rules that gave it.
 */
export class Reasoner extends Suppositions {
  readonly model: SolverModel;
  readonly instances: readonly Instance[];
  readonly givens: readonly Lit[];
  readonly facts: Facts;
  private readonly byGuard: (Instance | undefined)[];
  private readonly seen: Int32Array;
  private stamp = 0;

  constructor(
    readonly puzzle: Puzzle,
    solver: Solver,
  ) {
    const { model, instances, givens } = guardedModel(puzzle, solver);
    super(solver);
    [this.model, this.instances, this.givens] = [model, instances, givens];
    this.facts = new Facts(model);
    this.seen = new Int32Array(solver.engine.calls.variableCount());
    this.byGuard = new Array(this.seen.length).fill(undefined);
    for (const instance of instances) this.byGuard[instance.guard >> 1] = instance;
  }

  /** The marks and notes that have become true, oldest first. */
  factsSince(moment: number): Lit[] {
    return this.trueSince(moment).filter((lit) => this.facts.has(lit));
  }

  /**
   * Traces true literals back to guards, suppositions, literals for which `stopsAt` holds, and those set at the
   * depth `floor` or before.
   */
  support(lits: readonly Lit[], floor: number, stopsAt?: (lit: Lit) => boolean): Support {
    const causes: Lit[] = [];
    for (const lit of lits) this.pushReason(lit, causes);
    return this.trace(causes, floor, stopsAt);
  }

  /** The same for the contradiction just met. */
  supportOfClash(floor: number, stopsAt?: (lit: Lit) => boolean): Support {
    return this.trace([...this.clash], floor, stopsAt);
  }

  private trace(pending: Lit[], floor: number, stopsAt?: (lit: Lit) => boolean): Support {
    const stamp = ++this.stamp;
    const rules: Instance[] = [];
    const premises: Lit[] = [];
    let size = 0;
    for (let lit = pending.pop(); lit !== undefined; lit = pending.pop()) {
      const variable = lit >> 1;
      if (this.seen[variable] === stamp) continue;
      const depth = this.depthOf(lit);
      if (depth === 0) continue;
      this.seen[variable] = stamp;
      const instance = this.byGuard[variable];
      if (instance !== undefined && lit === instance.guard) {
        rules.push(instance);
        continue;
      }
      const isPremise = depth <= floor || this.isSupposed(lit) || stopsAt?.(lit);
      if (isPremise || !this.facts.has(lit)) size++;
      if (isPremise) premises.push(lit);
      else this.pushReason(lit, pending);
    }
    return { rules: rules.sort((a, b) => a.guard - b.guard), premises, size };
  }

  private pushReason(lit: Lit, causes: Lit[]): void {
    for (const cause of this.causesOf(lit)) causes.push(cause);
  }
}
