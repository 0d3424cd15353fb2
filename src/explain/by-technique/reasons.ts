import { oncePer } from "../../puzzle/memo.js";
import type { Constraint, Scope } from "../../puzzle/rule.js";
import type { Solver } from "../../sat/solver.js";
import type { Fact } from "../../techniques/fact.js";
import type { RuleInstance } from "../guarded-model.js";
import { cellsOf } from "../plain-data.js";
import { argumentOf } from "./grounds.js";
import type { Knowledge } from "./knowledge.js";
import { type Needed, NeededRules } from "./needed-rules.js";
import type { TechniqueOption, Use } from "./option.js";

function clueKey({ layer, site }: Pick<Scope, "layer" | "site">): string {
  return `${layer?.field} ${site}`;
}

/** The instances of rules that uses of techniques rest on. */
export class Reasons {
  private needed: NeededRules | undefined;

  private readonly instancesOf = oncePer((constraint: Constraint): readonly RuleInstance[] =>
    !("givens" in constraint && constraint.givens !== undefined)
      ? constraint.scopes(this.knowledge.puzzle).map((scope, index) => ({ constraint, scope, index }))
      : [],
  );

  /** By clue, by cell, and under "" those of the whole grid. */
  private readonly indexOf = oncePer((constraint: Constraint) => {
    const index = new Map<string | number, RuleInstance[]>();
    for (const instance of this.instancesOf(constraint)) {
      const { layer, cells } = instance.scope;
      const keys = [...(layer === undefined ? [] : [clueKey(instance.scope)]), ...(cells.length === 0 ? [""] : cells)];
      for (const key of keys) if (!index.get(key)?.push(instance)) index.set(key, [instance]);
    }
    return index;
  });

  /** Without a solver to pare them, which takes a search for each, it names all the instances that bear on the argument. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly paring: Solver | undefined,
  ) {}

  of(
    uses: readonly Use<TechniqueOption>[],
    premises: readonly Fact[],
    marks: readonly Fact[],
    isProvable = true,
  ): Needed {
    const { puzzle } = this.knowledge;
    const likely = [...new Set(uses.flatMap((use) => this.named(use)))];
    const rules = [...new Set(uses.flatMap(({ option }) => option.taught.rules))];
    if (this.paring !== undefined && isProvable && rules.length > 0) {
      this.needed ??= new NeededRules(puzzle, this.paring, this.instancesOf);
      const near = (): RuleInstance[] =>
        this.at(rules, [
          ...cellsOf(puzzle, [...premises, ...marks]),
          ...uses.flatMap(({ option }) => option.scope.cells),
        ]);
      const needed = this.needed.of({ premises, marks, likely, near, rules });
      if (needed !== undefined) return needed;
    }
    const cells = cellsOf(puzzle, [...premises, ...marks]);
    const unnamed = rules.filter((rule) => !likely.some(({ constraint }) => constraint === rule));
    return { instances: [...new Set([...likely, ...this.at(unnamed, cells)])], givens: [] };
  }

  private at(rules: readonly Constraint[], cells: readonly number[]): RuleInstance[] {
    return rules.flatMap((rule) => cells.flatMap((cell) => this.indexOf(rule).get(cell) ?? []));
  }

  /** The instance that it looked at, those of the clues that it names, and those of the whole grid. */
  private named(use: Use<TechniqueOption>): RuleInstance[] {
    const { taught, scope, index } = use.option;
    const { technique, rules } = taught;
    const own =
      technique.scopes === undefined && rules.length > 0 ? this.instancesOf(rules[0]).slice(index, index + 1) : [];
    const clues = [scope, ...(argumentOf(this.knowledge, use).clues ?? [])].map(clueKey);
    return [...own, ...[...clues, ""].flatMap((key) => rules.flatMap((rule) => this.indexOf(rule).get(key) ?? []))];
  }
}
