import type { Scope } from "../../puzzle/rule.js";
import type { Fact } from "../../techniques/fact.js";
import type { Finding } from "../../techniques/technique.js";
import type { Find } from "../fallback/path.js";
import type { Taught } from "./catalogue.js";
import type { Knowledge } from "./knowledge.js";
import type { Outcome } from "./outcome.js";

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
