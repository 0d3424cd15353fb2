import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, not } from "../sat/literal.js";
import type { Link } from "./chain.js";
import type { Fact, Facts } from "./facts.js";
import type { Instance } from "./guarded-model.js";
import type { Argument } from "./justify.js";
import type { ChainLink, CluePlace, Deduction, Mark, Reason, WhatIf } from "./types.js";
import { cellName, MUST, rulesSay, sentence, someOf, stated, WOULD } from "./wording.js";

const MOST_SITES_STATED = 5;

export function markOf({ layer, site, token, holds }: Fact): Mark {
  return { layer: layer.name, site, token, ...(!holds && { ruledOut: true }) };
}

export function reasonOf(puzzle: Puzzle, { constraint, scope, index }: Instance): Reason {
  const { cells, layer, site } = scope;
  const clue = layer === undefined || site === undefined ? undefined : { field: layer.field, site };
  return { rule: constraint.id, scope: index, says: constraint.says(scope, puzzle), cells, ...(clue && { clue }) };
}

export function cellsOf({ grid }: Puzzle, facts: readonly Fact[]): number[] {
  return [...new Set(facts.flatMap(({ layer, site }) => cellsOfSite(grid, layer, site)))];
}

export function cluesOf(reasons: readonly Reason[]): CluePlace[] {
  const clues = reasons.flatMap((reason) => reason.clue ?? []);
  return [...new Map(clues.map((clue) => [`${clue.field} ${clue.site}`, clue])).values()];
}

/** Turns arguments into plain data and sentences. */
export class Describer {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly facts: Facts,
  ) {}

  describe(argument: Argument): Deduction {
    const { method, lits, rules, premises, chain } = argument;
    const reasons = this.reasons(rules);
    const cells = [...reasons.flatMap((reason) => reason.cells), ...cellsOf(this.puzzle, this.factsOf(premises))];
    return {
      method,
      text: this.textOf(argument),
      marks: this.marks(lits),
      reasons,
      restsOn: this.marks(premises),
      cells: [...new Set(cells)].sort((a, b) => a - b),
      clues: cluesOf(reasons),
      ...(chain && { whatIf: this.whatIf(not(lits[0]), chain) }),
    };
  }

  private textOf({ method, lits, rules, premises, chain }: Argument): string {
    const { puzzle } = this;
    const conclusion = stated(puzzle, this.factsOf(lits), MUST);
    if (method === "search") return sentence(`no short reason is at hand, but search shows that ${conclusion}`);
    if (chain !== undefined) return sentence(`${conclusion}, or a contradiction follows in ${chain.length} steps`);
    if (rules.length === 0 && premises.length > 0 && this.factsOf(premises).every(({ holds }) => !holds))
      return sentence(`with all else ruled out, ${conclusion}`);
    if (rules.length === 0) return sentence(`${this.since(premises) || "from the clues alone, "}${conclusion}`);
    const because = rulesSay(puzzle, rules);
    if (method === "cases") {
      const these = rules.length === 1 ? "this can" : `these can ${rules.length === 2 ? "both" : "all"}`;
      const only = `${these} be met only if ${stated(puzzle, this.factsOf(lits))}`;
      return `${sentence(because)} ${sentence(this.since(premises) + only)}`;
    }
    if (premises.length === 0) return sentence(`${because}, so ${conclusion}`);
    return `${sentence(because)} ${sentence(this.since(premises) + conclusion)}`;
  }

  /** Opens a sentence with the premises, or with where they are if they are many. */
  private since(premises: readonly Lit[]): string {
    if (premises.length === 0) return "";
    const facts = this.factsOf(premises);
    const sites = new Set(facts.map(({ layer, site }) => `${layer.name} ${site}`));
    if (sites.size <= MOST_SITES_STATED) return `since ${stated(this.puzzle, facts)}, `;
    const cells = cellsOf(this.puzzle, facts).sort((a, b) => a - b);
    return `given what is known at ${someOf(cells.map((cell) => cellName(this.puzzle, cell)))}, `;
  }

  private whatIf(supposed: Lit, chain: readonly Link[]): WhatIf {
    return {
      suppose: markOf(this.facts.of(supposed)),
      text: sentence(`suppose ${stated(this.puzzle, this.factsOf([supposed]))}`),
      chain: chain.map((link) => this.link(link)),
    };
  }

  private link({ concludes, rules }: Link): ChainLink {
    const because = rulesSay(this.puzzle, rules);
    const outcome = `then ${stated(this.puzzle, this.factsOf(concludes), WOULD)}, as ${because || "no other way is left"}`;
    const contradiction = because === "" ? "these cannot all be so" : `that cannot be, as ${because}`;
    return {
      text: sentence(concludes.length > 0 ? outcome : `but ${contradiction}`),
      marks: this.marks(concludes),
      reasons: this.reasons(rules),
    };
  }

  private factsOf(lits: readonly Lit[]): Fact[] {
    return lits.map((lit) => this.facts.of(lit));
  }

  private marks(lits: readonly Lit[]): Mark[] {
    return this.factsOf(lits).map(markOf);
  }

  private reasons(rules: readonly Instance[]): Reason[] {
    return rules.map((rule) => reasonOf(this.puzzle, rule));
  }
}
