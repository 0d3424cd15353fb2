import type { Lit } from "../sat/literal.js";
import type { Instance } from "./guarded-model.js";
import type { Reasoner } from "./reasoner.js";

/** The most steps of a what-if that is offered as a reason. */
export const LONGEST_CHAIN = 8;

/** One step of a what-if. The last one concludes nothing: it is the contradiction. */
export interface Link {
  readonly concludes: Lit[];
  readonly rules: readonly Instance[];
  readonly premises: Lit[];
  size: number;
}

function sameRules(a: Link, b: Link): boolean {
  return a.rules.length === b.rules.length && a.rules.every((rule, i) => rule === b.rules[i]);
}

/** Joins a link to an earlier one that uses the same rules, if nothing between the two is needed for it. */
function append(chain: Link[], link: Link): void {
  for (let at = chain.length - 1; at >= 0; at--) {
    const earlier = chain[at];
    if (sameRules(earlier, link) || (link.rules.length === 0 && feeds(earlier, link))) {
      earlier.premises.push(...link.premises);
      earlier.concludes.push(...link.concludes);
      earlier.size += link.size;
      return;
    }
    if (feeds(earlier, link)) break;
  }
  chain.push(link);
}

function feeds(earlier: Link, later: Link): boolean {
  return earlier.concludes.some((lit) => later.premises.includes(lit));
}

/** The steps to the contradiction just met, from the supposition that was made at `moment`. */
export function traceChain(reasoner: Reasoner, moment: number, floor: number): Link[] {
  const [, ...drawn] = reasoner.factsSince(moment);
  const isStep = (lit: Lit): boolean => reasoner.facts.isMajor(lit) && reasoner.depthOf(lit) === reasoner.depth;
  const linkOf = (concludes: Lit[]): Link => {
    const { rules, premises, size } =
      concludes.length === 0 ? reasoner.supportOfClash(floor, isStep) : reasoner.support(concludes, floor, isStep);
    return { concludes, rules, premises: [...premises], size };
  };
  const last = linkOf([]);
  const wanted = new Set(last.premises);
  const links: Link[] = [];
  for (const lit of drawn.reverse()) {
    if (!wanted.has(lit)) continue;
    const link = linkOf([lit]);
    for (const premise of link.premises) wanted.add(premise);
    links.push(link);
  }
  const chain: Link[] = [];
  for (const link of links.reverse()) append(chain, link);
  return [...chain, last];
}

export function rulesOf(chain: readonly Link[]): Instance[] {
  return [...new Set(chain.flatMap((link) => link.rules))];
}
