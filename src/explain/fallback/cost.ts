import type { Instance } from "../guarded-model.js";
import type { Link } from "./chain.js";

const PER_DOUBLING_OF_SIZE = 0.3;
const PER_DOUBLING_OF_CASES = 1.5;
const FOR_A_LEMMA = 1;
const FOR_TRYING = 1;
const FOR_SUPPOSING = 2;

/** Costs this close count as equal. */
export const ABOUT_AS_HARD = 0.5;

/** What it costs to guess where not even a long chain leads to a contradiction. */
export const SEARCH_COST = 30;

/**
 * How hard one inference is: 1 for a rule read off at a glance. It grows slowly with the rules that act together, which
 * are mostly of one sort, and with the size of the argument, since "the wall is connected" is one rule however long.
 */
export function inferenceCost({ rules, size }: { rules: readonly Instance[]; size: number }): number {
  if (rules.length === 0) return 0;
  const lemma = rules.some((rule) => rule.isLemma) ? FOR_A_LEMMA : 0;
  return 1 + Math.log2(rules.length) + PER_DOUBLING_OF_SIZE * Math.log2(Math.max(1, size)) + lemma;
}

export function chainCost(chain: readonly Link[]): number {
  const cost = chain.reduce((sum, link) => sum + inferenceCost(link), chain.length === 1 ? FOR_TRYING : FOR_SUPPOSING);
  // Past some length one chain is as bad as another, and none is worse than having no chain at all.
  const knee = SEARCH_COST / 2;
  return cost <= knee ? cost : SEARCH_COST - (knee * knee) / cost;
}

export const LEAST_CASES_COST = 7;

export function casesCost(rules: number, cases: number): number {
  return Math.max(LEAST_CASES_COST, 3 + Math.log2(Math.max(1, rules)) + waysCost(cases));
}

/** A lemma or an outside clue may sum up a whole line at a stroke. A person does that by weighing the ways to fill it. */
export function waysCost(ways: number): number {
  return PER_DOUBLING_OF_CASES * Math.log2(Math.max(1, ways));
}

export const LEAST_UNNAMED_COST = 6;
export const FOR_HAVING_NO_TECHNIQUE = 3;

/** What the techniques of a rule fail to find is harder than its propagation makes it look. */
export function beyondTechniques(cost: number): number {
  return Math.min(SEARCH_COST, Math.max(LEAST_UNNAMED_COST, cost + FOR_HAVING_NO_TECHNIQUE));
}
