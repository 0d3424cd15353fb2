import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Constraint } from "../../puzzle/rule.js";
import { type Lit, negated, not } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
import { SolverModel } from "../../solve/solver-model.js";
import { type Fact, holding } from "../../techniques/fact.js";
import { factLiteral } from "../facts.js";
import type { RuleInstance } from "../guarded-model.js";

const TO_PROVE = { conflicts: 1000 };
const TO_DROP_A_RULE = { conflicts: 200 };
/** An argument that rests on dozens of instances, each hard to do without, keeps those that are untried by then. */
const CONFLICTS_TO_PARE = 400;

/** That some marks follow from some premises, or with no marks that the premises cannot all hold. */
export interface Claim {
  readonly premises: readonly Fact[];
  readonly marks: readonly Fact[];
  /** The instances that it is likely to rest on, the most likely first. */
  readonly likely: readonly RuleInstance[];
  /** Those at its cells, which are tried next. A proof from the whole grid may go a long way round. */
  near(): readonly RuleInstance[];
  /** The rules that it may rest on. */
  readonly rules: readonly Constraint[];
}

export interface Needed {
  readonly instances: readonly RuleInstance[];
  /** The givens that it uses without citing them. */
  readonly givens: readonly Fact[];
}

/** Finds by search just which instances of its rules an argument rests on. Each is posted when it is first wanted. */
export class NeededRules {
  private readonly model: SolverModel;
  private readonly guards = new Map<RuleInstance, Lit>();
  private readonly givens = new Map<Lit, Fact>();

  constructor(
    puzzle: Puzzle,
    private readonly solver: Solver,
    private readonly instancesOf: (rule: Constraint) => readonly RuleInstance[],
  ) {
    this.model = new SolverModel(puzzle, this.solver);
    for (const { mark, at, token } of puzzle.genre.rules.flatMap((rule) => rule.givens?.(puzzle) ?? [])) {
      if (token === NOTHING) this.model.clause(this.model.is(mark, at, token));
      else this.givens.set(factLiteral(this.model, holding(mark, at, token)), holding(mark, at, token));
    }
  }

  /** Undefined if the budget does not suffice to prove the claim. */
  of({ premises, marks, likely, near, rules }: Claim): Needed | undefined {
    const { model, solver } = this;
    const denial = marks.length === 0 ? [] : [model.some(negated(marks.map((mark) => factLiteral(model, mark))))];
    const assumed = [...premises.map((premise) => factLiteral(model, premise)), ...denial];
    let givens: Lit[] = [];
    const proving = (instances: readonly RuleInstance[], budget = TO_PROVE): RuleInstance[] | undefined => {
      const on = new Set(instances.map((instance) => this.guardOf(instance)));
      const off = [...this.guards.values()].filter((guard) => !on.has(guard)).map(not);
      if (solver.solve([...off, ...assumed, ...givens, ...on], budget) !== "unsat") return undefined;
      const core = new Set(solver.core);
      givens = givens.filter((lit) => core.has(lit));
      return instances.filter((instance) => core.has(this.guardOf(instance)));
    };
    const all = (): RuleInstance[] => [...new Set([...likely, ...rules.flatMap(this.instancesOf)])];
    let kept =
      proving(likely) ??
      proving([...new Set([...likely, ...near()])]) ??
      (all().length > likely.length ? proving(all()) : undefined);
    if (kept === undefined && this.givens.size > 0) {
      givens = [...this.givens.keys()].filter((lit) => !assumed.includes(lit));
      kept = proving(all());
    }
    if (kept === undefined) return undefined;
    const lastConflict = solver.conflicts + CONFLICTS_TO_PARE;
    for (const instance of [...kept].reverse()) {
      if (solver.conflicts >= lastConflict) break;
      const rest: RuleInstance[] = kept.filter((other) => other !== instance);
      if (rest.length < kept.length) kept = proving(rest, TO_DROP_A_RULE) ?? kept;
    }
    return { instances: kept, givens: givens.flatMap((lit) => this.givens.get(lit) ?? []) };
  }

  private guardOf(instance: RuleInstance): Lit {
    const known = this.guards.get(instance);
    if (known !== undefined) return known;
    const guard = this.model.fresh();
    this.model.post(instance.constraint, instance.scope, guard);
    this.guards.set(instance, guard);
    return guard;
  }
}
