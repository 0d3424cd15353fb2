import { NOTHING } from "../../puzzle/kinds.js";
import type { Scope } from "../../puzzle/rule.js";
import { type Fact, holding } from "../../techniques/fact.js";
import type { Finding } from "../../techniques/technique.js";
import type { Find } from "../fallback/path.js";
import type { Taught } from "./catalogue.js";
import type { Knowledge } from "./knowledge.js";

/** What a finding adds to a position. */
export interface Outcome {
  /** In their usual form, and none of them known. */
  readonly marks: readonly Fact[];
  /** The notes that it gives at sites where, with earlier notes, they leave one candidate. That is among `marks`. */
  readonly narrowed: readonly Fact[];
  /** What it concludes of one site though the position does not allow it. */
  readonly refused: readonly Fact[];
}

interface Priced {
  readonly marks: readonly Fact[];
  readonly cost: number;
  /** The position that it was found in. */
  moment: number;
}

export interface TechniqueOption extends Priced, Outcome {
  readonly taught: Taught;
  readonly scope: Scope;
  /** Which of the technique's scopes it is. */
  readonly index: number;
  readonly finding: Finding;
}

export interface FallbackOption extends Priced {
  readonly find: Find;
}

/** A way to go on from a position. */
export type Option = TechniqueOption | FallbackOption;

/** An option that was taken, and the position that it was taken from. */
export interface Use<O extends Option = Option> {
  readonly option: O;
  readonly moment: number;
}

export function isByTechnique(use: Use): use is Use<TechniqueOption> {
  return "finding" in use.option;
}

export function isFallback(option: Option): option is FallbackOption {
  return "find" in option;
}

/** A what-if, cases or a search. */
export function isSupposition(option: Option): boolean {
  return isFallback(option) && option.find.method !== "direct";
}

export function isSilent(use: Use): use is Use<TechniqueOption> {
  return isByTechnique(use) && use.option.taught.technique.silent === true;
}

export function isContradiction({ finding, refused }: TechniqueOption): boolean {
  return finding.breaks === true || refused.length > 0;
}

export function take(knowledge: Knowledge, option: Option): Use {
  const use = { option, moment: option.moment };
  for (const mark of option.marks) knowledge.add(mark, use);
  return use;
}

function bySite(knowledge: Knowledge, facts: readonly Fact[]): Iterable<Fact[]> {
  const sites = new Map<number, Fact[]>();
  for (const each of facts) {
    const fact = knowledge.usualForm(each);
    const key = knowledge.stateOf(fact.layer).first + fact.site;
    if (!sites.get(key)?.push(fact)) sites.set(key, [fact]);
  }
  return sites.values();
}

function allows({ layer, token, holds }: Fact, other: string): boolean {
  if (!holds) return other !== token;
  return token === layer.provisional ? other !== NOTHING : other === token;
}

/** A silent finding gives only pencil notes, so it never narrows a site down to a mark. */
export function outcomeOf(knowledge: Knowledge, facts: readonly Fact[], silent: boolean): Outcome | undefined {
  if (facts.every((fact) => knowledge.isKnown(fact))) return undefined;
  const marks: Fact[] = [];
  const narrowed: Fact[] = [];
  for (const group of bySite(knowledge, facts)) {
    const [{ layer, site }] = group;
    const fresh = group.filter(
      (fact, at) =>
        !knowledge.isKnown(fact) &&
        group.findIndex(({ token, holds }) => token === fact.token && holds === fact.holds) === at,
    );
    if (fresh.length === 0) continue;
    const fits = (token: string): boolean => group.every((fact) => allows(fact, token));
    const left = knowledge.candidates(layer, site).filter(fits);
    const mark = fresh.find(({ holds, token }) => holds && token !== layer.provisional);
    if (fresh.some((fact) => knowledge.isRuledOut(fact)) || (left.length === 0 && !layer.open))
      return { marks: [], narrowed: [], refused: fresh };
    const notes = fresh.filter((fact) => knowledge.canBeWritten(fact));
    if (mark !== undefined) marks.push(mark);
    else if (left.length > 1 || layer.open || left[0] === layer.provisional) marks.push(...notes);
    else {
      const last = holding(layer, site, left[0]);
      const isOutright = knowledge.stateOf(layer).tokens.filter(fits).length === 1;
      if (silent && (!isOutright || knowledge.isMajor(last))) marks.push(...notes);
      else {
        marks.push(last);
        if (!isOutright) narrowed.push(...fresh);
      }
    }
  }
  const kept = silent ? marks.filter((mark) => !knowledge.isMajor(mark)) : marks;
  return kept.length === 0 ? undefined : { marks: kept, narrowed, refused: [] };
}
