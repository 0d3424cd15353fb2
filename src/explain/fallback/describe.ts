import { listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Lit, not } from "../../sat/literal.js";
import { cellsNamed } from "../../techniques/names.js";
import { MUST, sentence, siteName, stated, WOULD } from "../../techniques/wording.js";
import type { Fact, Facts } from "../facts.js";
import type { Instance } from "../guarded-model.js";
import { cellsOf, cluesOf, markOf, marksOf, reasonOf, sortedCells } from "../plain-data.js";
import type { ChainLink, Deduction, Mark, Reason, WhatIf } from "../types.js";
import { whatIfText } from "../what-if-text.js";
import { type Link, rulesOf } from "./chain.js";
import type { Argument } from "./justify.js";
import type { Method } from "./path.js";
import { rulesSay } from "./rules-say.js";
import type { Case } from "./split.js";

const MOST_SITES_STATED = 8;
const TITLES: Readonly<Record<Method, string>> = {
  direct: "From the rules",
  cases: "Case by case",
  "what-if": "What if",
  search: "Search",
  counting: "Count",
};

function sitesOf(puzzle: Puzzle, facts: readonly Fact[]): string[] {
  return [...new Set(facts.map(({ layer, site }) => siteName(puzzle, layer, site)))];
}

/** Turns arguments into plain data and sentences. */
export class Describer {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly facts: Facts,
  ) {}

  describe(argument: Argument): Omit<Deduction, "notes"> {
    const { method, lits, rules, premises } = argument;
    const whatIf = this.whatIf(argument);
    const reasons = this.reasons(rules);
    const cells = [...reasons.flatMap((reason) => reason.cells), ...cellsOf(this.puzzle, this.factsOf(premises))];
    return {
      method,
      technique: null,
      title: TITLES[method],
      text: this.textOf(argument, whatIf),
      marks: this.marks(lits),
      reasons,
      restsOn: this.marks(premises),
      cells: sortedCells(cells),
      clues: cluesOf(reasons),
      ...(whatIf && { whatIf }),
    };
  }

  private textOf({ method, lits, rules, premises, chain, cases }: Argument, whatIf: WhatIf | undefined): string {
    const { puzzle } = this;
    const conclusion = stated(puzzle, this.factsOf(lits), MUST);
    if (method === "search") return sentence(`no short reason is at hand, but search shows that ${conclusion}`);
    if (chain !== undefined && whatIf !== undefined) return whatIfText(puzzle, this.facts.of(lits[0]), whatIf.chain);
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
    return `with the marks and notes of ${cellsNamed(this.puzzle, cellsOf(this.puzzle, facts))}, `;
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
    return chain.map((link) => {
      const reasons = this.reasons(link.rules);
      if (link.concludes.length > 0) return { text: this.outcome(link), marks: this.marks(link.concludes), reasons };
      const breaks = this.placeOfClash(link, imagined);
      const isUnplaced = link.rules.length > 0 && link.rules.every(({ scope }) => scope.cells.length === 0);
      const where = isUnplaced && breaks.length > 0 ? `at ${cellsNamed(this.puzzle, breaks)} ` : "";
      const text = sentence(`but ${where}${this.contradiction(link, imagined)}`);
      return { text, marks: [], reasons, picture: { breaks } };
    });
  }

  /** The cells of the rules that break, or for a rule of the whole grid those of the imagined marks that break it. */
  private placeOfClash({ rules, premises }: Link, imagined: readonly Lit[]): number[] {
    const cells = rules.flatMap(({ scope }) => scope.cells);
    if (cells.length > 0) return sortedCells(cells);
    return sortedCells(cellsOf(this.puzzle, this.factsOf(premises.filter((lit) => imagined.includes(lit)))));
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
