import type { Constraint } from "../../puzzle/rule.js";
import type { Lit } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
import type { Fact } from "../../techniques/fact.js";
import { untaughtIn } from "../by-technique/catalogue.js";
import type { Knowledge } from "../by-technique/knowledge.js";
import type { FallbackOption, Use } from "../by-technique/option.js";
import type { Told } from "../by-technique/teller.js";
import { factLiteral } from "../facts.js";
import type { Solved } from "../solved.js";
import { beyondTechniques, FOR_HAVING_NO_TECHNIQUE } from "./cost.js";
import { Describer } from "./describe.js";
import { Justifier } from "./justify.js";
import { type Find, Path } from "./path.js";
import { Reasoner } from "./reasoner.js";

/** The way on where no technique applies: it propagates the rules themselves, tries what-ifs, and at last searches. */
export class Fallback {
  private readonly reasoner: Reasoner;
  private readonly path: Path;
  private readonly untaught: ReadonlySet<Constraint>;
  private justifier: Justifier | undefined;

  constructor(
    private readonly knowledge: Knowledge,
    solved: Solved,
    solver: Solver,
    onTrial?: () => void,
  ) {
    this.reasoner = new Reasoner(knowledge.puzzle, solver);
    this.path = new Path(this.reasoner, solved.lits, onTrial);
    this.untaught = new Set(untaughtIn(knowledge.puzzle.genre));
  }

  /** What follows at once from one of the rules that have no technique. */
  byUntaughtRules(): FallbackOption[] {
    this.restart();
    return this.optionsOf(
      this.path.byOneRule(this.reasoner.instances.filter(({ constraint }) => this.untaught.has(constraint))),
    );
  }

  /** As `Path.options`. */
  options(goodEnough: number): FallbackOption[] {
    this.restart();
    const surcharge = this.untaught.size === 0 ? FOR_HAVING_NO_TECHNIQUE : 0;
    return this.optionsOf(this.path.options(Math.max(0, goodEnough - surcharge)));
  }

  tell({ option: { find }, moment }: Use<FallbackOption>, marks: readonly Fact[]): Told {
    const { knowledge, reasoner } = this;
    const { puzzle, facts, model } = reasoner;
    this.justifier ??= new Justifier(reasoner);
    const lits = marks.map((mark) => factLiteral(model, mark));
    const argument = this.justifier.justify({ ...find, lits }, this.knownBefore(moment));
    const premises = argument.premises.map((lit) => facts.of(lit));
    const restsOn = knowledge.asAt(moment, () => premises.flatMap((premise) => knowledge.entriesOf(premise)));
    const deduction = new Describer(puzzle, facts).describe(argument);
    return { deduction, marks, restsOn, notesRead: premises.filter(({ holds }) => !holds) };
  }

  private restart(): void {
    const { knowledge, reasoner } = this;
    this.path.restart(this.knownBefore(knowledge.moment), (lit) => knowledge.isKnown(reasoner.facts.of(lit)));
  }

  private knownBefore(moment: number): Lit[] {
    const { facts, model } = this.reasoner;
    const lits = this.knowledge.entries.slice(0, moment).map(({ fact }) => factLiteral(model, fact));
    return lits.filter((lit) => facts.has(lit));
  }

  private optionsOf(finds: readonly Find[]): FallbackOption[] {
    const { knowledge, untaught } = this;
    return finds
      .map((find) => {
        const isTaught = find.rules.some(({ constraint }) => !untaught.has(constraint));
        const facts = find.lits.map((lit) => this.reasoner.facts.of(lit));
        // A mark makes the notes at its site idle.
        const marked = new Set(
          facts.filter(({ holds, layer, token }) => holds && token !== layer.provisional).map(siteKey),
        );
        const marks = facts.filter(
          (fact) => (fact.holds && fact.token !== fact.layer.provisional) || !marked.has(siteKey(fact)),
        );
        return { find, marks, cost: isTaught ? beyondTechniques(find.cost) : find.cost, moment: knowledge.moment };
      })
      .sort((a, b) => a.cost - b.cost);
  }
}

function siteKey({ layer, site }: Fact): string {
  return `${layer.name} ${site}`;
}
