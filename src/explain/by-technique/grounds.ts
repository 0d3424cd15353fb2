import type { Fact } from "../../techniques/fact.js";
import type { Argument } from "../../techniques/technique.js";
import type { Entry, Knowledge } from "./knowledge.js";
import { isSilent, type TechniqueOption, type Use } from "./option.js";

/** What some premises come down to, once all that goes without saying is traced back. */
export interface Grounds {
  readonly entries: readonly Entry[];
  /** The silent findings on the way. */
  readonly silent: readonly Use<TechniqueOption>[];
}

const argued = new WeakMap<Use, Argument>();

export function argumentOf(knowledge: Knowledge, use: Use<TechniqueOption>): Argument {
  const argument = argued.get(use) ?? knowledge.asAt(use.moment, () => use.option.finding.argue());
  argued.set(use, argument);
  return argument;
}

/** The technique's own premises, and what is known at the sites that it narrows down or finds no room at. */
export function premisesOf(knowledge: Knowledge, use: Use<TechniqueOption>): Fact[] {
  const { narrowed, refused } = use.option;
  const sites = [...narrowed, ...refused];
  const beside = knowledge.asAt(use.moment, () => sites.flatMap(({ layer, site }) => knowledge.known(layer, [site])));
  return [...argumentOf(knowledge, use).premises, ...beside];
}

export function groundsOfFacts(
  knowledge: Knowledge,
  facts: readonly Fact[],
  moment: number,
  supposedAt?: number,
): Grounds {
  const entries = new Set<Entry>();
  const silent = new Set<Use<TechniqueOption>>();
  const pending = [{ facts, moment }];
  for (const next of pending) {
    for (const entry of knowledge.asAt(next.moment, () =>
      next.facts.flatMap((fact) => knowledge.entriesOf(fact, supposedAt)),
    )) {
      const { source } = entry;
      if (source === "obvious") continue;
      if (source === undefined || !isSilent(source)) entries.add(entry);
      else if (!silent.has(source)) {
        silent.add(source);
        pending.push({ facts: premisesOf(knowledge, source), moment: source.moment });
      }
    }
  }
  return { entries: [...entries].sort((a, b) => a.moment - b.moment), silent: [...silent] };
}

export function groundsOf(knowledge: Knowledge, use: Use<TechniqueOption>, supposedAt?: number): Grounds {
  return groundsOfFacts(knowledge, premisesOf(knowledge, use), use.moment, supposedAt);
}
