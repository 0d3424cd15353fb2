import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Constraint, Scope } from "../puzzle/rule.js";
import type { Lit } from "../sat/literal.js";
import type { Solver } from "../sat/solver.js";
import { SolverModel } from "../solve/solver-model.js";

/** One scope of a rule or lemma. */
export interface RuleInstance {
  readonly constraint: Constraint;
  readonly scope: Scope;
  /** Which of the constraint's scopes it is. */
  readonly index: number;
}

/** It holds only while its guard is assumed. */
export interface Instance extends RuleInstance {
  readonly guard: Lit;
  readonly isLemma: boolean;
}

interface GuardedModel {
  readonly model: SolverModel;
  readonly instances: readonly Instance[];
  /** Only the empty ones are posted, since the blank under a clue goes without saying. Reasons cite the others. */
  readonly givens: readonly Lit[];
}

export function hasClue({ scope }: Instance): boolean {
  return scope.layer !== undefined;
}

export function postGuarded(model: SolverModel, constraint: Constraint, isLemma: boolean): Instance[] {
  return constraint.scopes(model.puzzle).map((scope, index) => {
    const guard = model.fresh();
    model.post(constraint, scope, guard);
    return { constraint, scope, index, guard, isLemma };
  });
}

/** Posts every instance under a guard of its own. Two such models of one puzzle number their literals alike. */
export function guardedModel(puzzle: Puzzle, solver: Solver): GuardedModel {
  const model = new SolverModel(puzzle, solver);
  const instances: Instance[] = [];
  const givens: Lit[] = [];
  for (const rule of puzzle.genre.rules) {
    if (rule.givens === undefined) instances.push(...postGuarded(model, rule, false));
    for (const { mark, at, token } of rule.givens?.(puzzle) ?? []) {
      const lit = model.is(mark, at, token);
      givens.push(lit);
      if (token === NOTHING) model.clause(lit);
    }
  }
  for (const lemma of puzzle.genre.lemmas ?? []) {
    if (!lemma.forSearchOnly) instances.push(...postGuarded(model, lemma, true));
  }
  return { model, instances, givens };
}
