import type { Puzzle } from "../../puzzle/puzzle.js";
import { HEADER } from "../../sat/clauses.js";
import { BY_PAIR, DECIDED, type Engine, FIXPOINT } from "../../sat/engine.js";
import { type Lit, not } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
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
export class Reasoner {
  readonly model: SolverModel;
  readonly instances: readonly Instance[];
  readonly givens: readonly Lit[];
  readonly facts: Facts;
  private readonly engine: Engine;
  private readonly byGuard: (Instance | undefined)[];
  private readonly seen: Int32Array;
  /** For each depth, how full the clause store was before it. Reasons stored since then die with the depth. */
  private readonly stored: number[] = [];
  private stamp = 0;
  private clash: Lit[] = [];

  constructor(
    readonly puzzle: Puzzle,
    solver: Solver,
  ) {
    ({ model: this.model, instances: this.instances, givens: this.givens } = guardedModel(puzzle, solver));
    this.facts = new Facts(this.model);
    this.engine = solver.engine;
    this.byGuard = new Array(this.engine.variables).fill(undefined);
    for (const instance of this.instances) this.byGuard[instance.guard >> 1] = instance;
    this.seen = new Int32Array(this.engine.variables);
    this.engine.pauseAt = Infinity;
    this.engine.propagate();
  }

  get depth(): number {
    return this.engine.depth;
  }

  /** How many literals are true. It marks a moment, for `factsSince`. */
  get moment(): number {
    return this.engine.trailLength;
  }

  isTrue(lit: Lit): boolean {
    return this.engine.values[lit] > 0;
  }

  isOpen(lit: Lit): boolean {
    return this.engine.values[lit] === 0;
  }

  isSupposed(lit: Lit): boolean {
    return this.engine.reasons[lit >> 1] === DECIDED;
  }

  depthOf(lit: Lit): number {
    return this.engine.depths[lit >> 1];
  }

  /** Opens a depth in which the literals hold. False on a contradiction, after which the depth must be retracted. */
  suppose(lits: readonly Lit[]): boolean {
    this.stored[this.engine.depth] = this.engine.clauses.used;
    this.engine.deepen();
    return this.add(lits);
  }

  /** Like `suppose`, within the present depth. */
  add(lits: readonly Lit[]): boolean {
    const engine = this.engine;
    for (const lit of lits) {
      if (engine.values[lit] === 0) engine.assign(lit, DECIDED);
      else if (engine.values[lit] < 0) {
        this.clash = [not(lit)];
        return false;
      }
    }
    const conflict = engine.propagate();
    if (conflict === FIXPOINT) return true;
    this.clash = [];
    this.pushCauses(conflict, 0, this.clash);
    return false;
  }

  retractTo(depth: number): void {
    if (depth >= this.engine.depth) return;
    this.engine.backtrack(depth);
    this.engine.clauses.used = this.stored[depth];
  }

  /** The marks and notes that have become true, oldest first. */
  factsSince(moment: number): Lit[] {
    const { trail, trailLength } = this.engine;
    const lits: Lit[] = [];
    for (let at = moment; at < trailLength; at++) if (this.facts.has(trail[at])) lits.push(trail[at]);
    return lits;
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
    const { depths, reasons } = this.engine;
    const stamp = ++this.stamp;
    const rules: Instance[] = [];
    const premises: Lit[] = [];
    let size = 0;
    for (let lit = pending.pop(); lit !== undefined; lit = pending.pop()) {
      const variable = lit >> 1;
      if (this.seen[variable] === stamp || depths[variable] === 0) continue;
      this.seen[variable] = stamp;
      const instance = this.byGuard[variable];
      if (instance !== undefined && lit === instance.guard) {
        rules.push(instance);
        continue;
      }
      const isPremise = depths[variable] <= floor || reasons[variable] === DECIDED || stopsAt?.(lit);
      if (isPremise || !this.facts.has(lit)) size++;
      if (isPremise) premises.push(lit);
      else this.pushReason(lit, pending);
    }
    return { rules: rules.sort((a, b) => a.guard - b.guard), premises, size };
  }

  private pushReason(lit: Lit, causes: Lit[]): void {
    if (this.depthOf(lit) === 0) return;
    const { clauses } = this.engine;
    const used = clauses.used;
    const reason = this.engine.explicitReason(lit >> 1);
    // A reason that is spelt out only now must outlive the depths that are deeper than its literal.
    if (clauses.used > used) this.stored.fill(clauses.used, this.depthOf(lit));
    if (reason === DECIDED) causes.push(lit);
    else if ((reason & 3) === BY_PAIR) causes.push(not(reason >> 2));
    else this.pushCauses(reason >> 2, 1, causes);
  }

  private pushCauses(clause: number, skipped: number, causes: Lit[]): void {
    const arena = this.engine.clauses.arena;
    for (let i = skipped; i < arena[clause]; i++) causes.push(not(arena[clause + HEADER + i]));
  }
}
