import { cellName } from "../../puzzle/cell-name.js";
import { listed } from "../../puzzle/listed.js";
import { cellsOfSite } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { markedWith } from "../../puzzle/stretches.js";
import { type Lit, not } from "../../sat/literal.js";
import { MUST, sentence, siteName, stated, WOULD } from "../../techniques/wording.js";
import type { Fact, Facts } from "../facts.js";
import type { Instance } from "../guarded-model.js";
import type { ChainLink, CluePlace, Deduction, Mark, Reason, WhatIf } from "../types.js";
import { type Link, rulesOf } from "./chain.js";
import type { Argument } from "./justify.js";
import { rulesSay } from "./rules-say.js";
import type { Case } from "./split.js";

const MOST_SITES_STATED = 5;

function markOf({ layer, site, token, holds }: Fact): Mark {
  return { layer: layer.name, site, token, ...(!holds && { ruledOut: true }) };
}

/** A fact about a stretch is a mark at each of its sites. */
export function marksOf(puzzle: Puzzle, facts: readonly Fact[]): Mark[] {
  return facts.flatMap((fact) => markedWith(puzzle, fact.layer, fact.site).map((site) => markOf({ ...fact, site })));
}

export function reasonOf(puzzle: Puzzle, { constraint, scope, index }: Instance): Reason {
  const { cells, layer, site } = scope;
  const clue = layer === undefined || site === undefined ? undefined : { field: layer.field, site };
  return { rule: constraint.id, scope: index, says: constraint.says(scope, puzzle), cells, ...(clue && { clue }) };
}

export function cellsOf(puzzle: Puzzle, facts: readonly Fact[]): number[] {
  const cells = facts.flatMap(({ layer, site }) =>
    markedWith(puzzle, layer, site).flatMap((each) => cellsOfSite(puzzle.grid, layer, each)),
  );
  return [...new Set(cells)];
}

export function cluesOf(reasons: readonly Reason[]): CluePlace[] {
  const clues = reasons.flatMap((reason) => reason.clue ?? []);
  return [...new Map(clues.map((clue) => [`${clue.field} ${clue.site}`, clue])).values()];
}

function sitesOf(puzzle: Puzzle, facts: readonly Fact[]): string[] {
  return [...new Set(facts.map(({ layer, site }) => siteName(puzzle, layer, site)))];
}

/** Turns arguments into plain data and sentences. */
export class Describer {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly facts: Facts,
  ) {}

  describe(argument: Argument): Deduction {
    const { method, lits, rules, premises } = argument;
    const whatIf = this.whatIf(argument);
    const reasons = this.reasons(rules);
    const cells = [...reasons.flatMap((reason) => reason.cells), ...cellsOf(this.puzzle, this.factsOf(premises))];
    return {
      method,
      technique: null,
      title: method,
      notes: [],
      text: this.textOf(argument),
      marks: this.marks(lits),
      reasons,
      restsOn: this.marks(premises),
      cells: [...new Set(cells)].sort((a, b) => a - b),
      clues: cluesOf(reasons),
      ...(whatIf && { whatIf }),
    };
  }

  private textOf({ method, lits, rules, premises, chain, cases }: Argument): string {
    const { puzzle } = this;
    const conclusion = stated(puzzle, this.factsOf(lits), MUST);
    if (method === "search") return sentence(`no short reason is at hand, but search shows that ${conclusion}`);
    if (chain !== undefined) return sentence(`${conclusion}, or a contradiction follows in ${chain.length} steps`);
    if (cases !== undefined) {
      const ending = cases.length === 1 ? "a contradiction follows" : `each of ${cases.length} cases fails`;
      return sentence(`${this.since(premises)}${conclusion}, or ${ending}`);
    }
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
    if (sitesOf(this.puzzle, facts).length <= MOST_SITES_STATED) return `since ${stated(this.puzzle, facts)}, `;
    const cells = cellsOf(this.puzzle, facts).sort((a, b) => a - b);
    return `given what is known at ${listed(cells.map((cell) => cellName(this.puzzle, cell)))}, it follows that `;
  }

  private whatIf({ lits, chain, cases }: Argument): WhatIf | undefined {
    const supposed = not(lits[0]);
    const links = chain ? this.links([supposed], chain) : cases?.map((each, at) => this.oneCase(supposed, each, at));
    if (links === undefined) return undefined;
    const text = sentence(`suppose ${stated(this.puzzle, this.factsOf([supposed]))}`);
    return { suppose: markOf(this.facts.of(supposed)), text, chain: links };
  }

  private oneCase(supposed: Lit, { given, chain }: Case, index: number): ChainLink {
    const opening = `${index === 0 ? "say" : "or say"} ${stated(this.puzzle, this.factsOf(given))}`;
    const steps = this.links([supposed, ...given], chain).map((link) => link.text);
    return {
      text: [...(given.length > 0 ? [sentence(opening)] : []), ...steps].join(" "),
      given: this.marks(given),
      marks: [],
      reasons: this.reasons(rulesOf(chain)),
    };
  }

  private links(supposed: readonly Lit[], chain: readonly Link[]): ChainLink[] {
    const imagined = [...supposed, ...chain.flatMap((link) => link.concludes)];
    return chain.map((link) => ({
      text: link.concludes.length > 0 ? this.outcome(link) : sentence(`but ${this.contradiction(link, imagined)}`),
      marks: this.marks(link.concludes),
      reasons: this.reasons(link.rules),
    }));
  }

  /** A step along a line is told at a stroke. One that goes from row to column has to say which gives what. */
  private outcome(link: Link): string {
    const isLocal = link.rules.length < 2 || link.rules.every(({ scope }) => scope.cells.length <= 2);
    const runs: { lits: Lit[]; because: string }[] = [];
    for (const { concludes, rules } of isLocal ? [link] : (link.parts ?? [link])) {
      const because = rulesSay(this.puzzle, rules) || "no other way is left";
      if (runs.at(-1)?.because === because) runs[runs.length - 1].lits.push(...concludes);
      else runs.push({ lits: [...concludes], because });
    }
    return runs
      .map(({ lits, because }) => sentence(`then ${stated(this.puzzle, this.factsOf(lits), WOULD)}, as ${because}`))
      .join(" ");
  }

  /** Where no rule is broken, what was `imagined` is at odds with what is known, or with itself. */
  private contradiction({ rules, premises }: Link, imagined: readonly Lit[]): string {
    const { puzzle } = this;
    if (rules.length > 0) return `that cannot be, as ${rulesSay(puzzle, rules)}`;
    const facts = this.factsOf(premises);
    const sites = sitesOf(puzzle, facts);
    const known = this.factsOf(premises.filter((lit) => !imagined.includes(lit)));
    if (known.length > 0 && sites.length <= MOST_SITES_STATED) return `that cannot be, as ${stated(puzzle, known)}`;
    if (sites.length > 1) return `what is known at ${listed(sites)} cannot all be so`;
    return facts.some(({ holds }) => holds) ? `${sites[0]} cannot be both` : `then nothing is left for ${sites[0]}`;
  }

  private factsOf(lits: readonly Lit[]): Fact[] {
    return lits.map((lit) => this.facts.of(lit));
  }

  private marks(lits: readonly Lit[]): Mark[] {
    return marksOf(this.puzzle, this.factsOf(lits));
  }

  private reasons(rules: readonly Instance[]): Reason[] {
    return rules.map((rule) => reasonOf(this.puzzle, rule));
  }
}
