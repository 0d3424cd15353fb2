import { gathered } from "../../puzzle/lists.js";
import type { Lit } from "../../sat/literal.js";
import type { Instance } from "../guarded-model.js";
import type { Reasoner, Support } from "./reasoner.js";

/** The most steps of a what-if that is offered as a reason. */
export const LONGEST_CHAIN = 8;
const MOST_TRACED = 80;
const MOST_PLACES_IN_A_STEP = 4;

/** One step of a what-if. The last one concludes nothing: it is the contradiction. */
export interface Link extends Support {
  readonly concludes: readonly Lit[];
  /** The inferences that it joins, in order, if they are several. */
  readonly parts?: readonly Link[];
}

function linkOf(concludes: readonly Lit[], { rules, premises, size }: Support): Link {
  return { concludes, rules, premises, size };
}

function feeds(earlier: Link, later: Link): boolean {
  return earlier.concludes.some((lit) => later.premises.includes(lit));
}

/** One step may apply a rule that has no clue in a few places, as in following a line or ringing a tent. */
function makeOneStep(earlier: Link, later: Link): boolean {
  if (later.rules.length === 0) return feeds(earlier, later);
  const added = later.rules.filter((rule) => !earlier.rules.includes(rule));
  return (
    added.length === 0 ||
    (earlier.rules.length + added.length <= MOST_PLACES_IN_A_STEP &&
      added.every(
        ({ constraint, scope }) =>
          scope.layer === undefined && earlier.rules.some((rule) => rule.constraint === constraint),
      ))
  );
}

/** Joins a link to an earlier one that it makes one step with, if nothing between the two is needed for it. */
function append(chain: Link[], link: Link): void {
  for (let at = chain.length - 1; at >= 0; at--) {
    const earlier = chain[at];
    if (makeOneStep(earlier, link)) {
      chain[at] = {
        concludes: [...earlier.concludes, ...link.concludes],
        rules: rulesOf([earlier, link]),
        premises: [...earlier.premises, ...link.premises],
        size: earlier.size + link.size,
        parts: [...(earlier.parts ?? [earlier]), link],
      };
      return;
    }
    if (feeds(earlier, link)) break;
  }
  chain.push(link);
}

/**
 * The steps to the contradiction just met, from what was supposed at `moment`. A step ends at a mark, and
 * `withNotes` also at a note. A chain that is far too long to be of use is not traced.
 */
export function traceChain(reasoner: Reasoner, moment: number, floor: number, withNotes = false): Link[] | undefined {
  const { facts } = reasoner;
  const { depth } = reasoner;
  const isNote = (lit: Lit): boolean => facts.has(lit) && !facts.isOutdone(lit, (mark) => reasoner.isTrue(mark));
  const isStep = (lit: Lit): boolean =>
    (facts.isMajor(lit) || (withNotes && isNote(lit))) && reasoner.depthOf(lit) === depth;
  const last = linkOf([], reasoner.supportOfClash(floor, isStep));
  // What was known before is never a step.
  const isDrawn = (lit: Lit): boolean => facts.has(lit) && reasoner.depthOf(lit) > floor && !reasoner.isSupposed(lit);
  const wanted = new Set(last.premises.filter(isDrawn));
  const links: Link[] = [];
  const trail = reasoner.trueSince(moment);
  for (let at = trail.length - 1; at >= 0 && links.length < wanted.size; at--) {
    const lit = trail[at];
    if (!facts.has(lit) || !wanted.has(lit)) continue;
    const link = linkOf([lit], reasoner.support([lit], floor, isStep));
    for (const premise of link.premises) if (isDrawn(premise)) wanted.add(premise);
    if (links.push(link) > MOST_TRACED) return undefined;
  }
  const chain: Link[] = [];
  for (const link of links.reverse()) append(chain, link);
  return [...chain, last];
}

export function rulesOf(chain: readonly Link[]): Instance[] {
  return [...new Set(gathered(chain, (link) => link.rules))];
}
