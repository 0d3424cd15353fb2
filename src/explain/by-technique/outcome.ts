import { NOTHING } from "../../puzzle/kinds.js";
import { type Fact, holding } from "../../techniques/fact.js";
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

const NO_FACTS: readonly Fact[] = [];
/** Up to so many sites, a scan finds one sooner than a map does. */
const FEW_SITES = 16;

/** In their usual form, and in the order in which the sites first appear. */
function bySite(knowledge: Knowledge, facts: readonly Fact[]): Fact[][] {
  const groups: Fact[][] = [];
  const keys: number[] = [];
  const places = facts.length > FEW_SITES ? new Map<number, number>() : undefined;
  for (let i = 0; i < facts.length; i++) {
    const fact = knowledge.usualForm(facts[i]);
    const key = knowledge.stateOf(fact.layer).first + fact.site;
    const at = places === undefined ? keys.indexOf(key) : (places.get(key) ?? -1);
    if (at >= 0) groups[at].push(fact);
    else {
      places?.set(key, groups.length);
      keys.push(key);
      groups.push([fact]);
    }
  }
  return groups;
}

/** How many of the tokens the facts allow, and the last of those. */
function allowedAmong(tokens: readonly string[], facts: readonly Fact[]): { count: number; last: string } {
  let count = 0;
  let last = "";
  for (const other of tokens) {
    let isAllowed = true;
    for (let i = 0; i < facts.length && isAllowed; i++) {
      const { layer, token, holds } = facts[i];
      isAllowed = !holds ? other !== token : token === layer.provisional ? other !== NOTHING : other === token;
    }
    if (isAllowed) {
      count++;
      last = other;
    }
  }
  return { count, last };
}

/** Those of one site's facts that are not known, each once. */
function freshAmong(knowledge: Knowledge, group: readonly Fact[]): readonly Fact[] {
  if (group.length === 1) return knowledge.isKnown(group[0]) ? NO_FACTS : group;
  const fresh: Fact[] = [];
  for (const fact of group) {
    const isRepeat = fresh.some(({ token, holds }) => token === fact.token && holds === fact.holds);
    if (!isRepeat && !knowledge.isKnown(fact)) fresh.push(fact);
  }
  return fresh;
}

/** A silent finding gives only pencil notes, so it never narrows a site down to a mark. */
export function outcomeOf(knowledge: Knowledge, facts: readonly Fact[], silent: boolean): Outcome | undefined {
  let known = 0;
  while (known < facts.length && knowledge.isKnown(facts[known])) known++;
  if (known === facts.length) return undefined;
  const marks: Fact[] = [];
  let narrowed = NO_FACTS;
  for (const group of bySite(knowledge, facts)) {
    const fresh = freshAmong(knowledge, group);
    if (fresh.length === 0) continue;
    const { layer, site } = fresh[0];
    const state = knowledge.stateOf(layer);
    const left = allowedAmong(knowledge.candidates(layer, site), group);
    let mark: Fact | undefined;
    let isRefused = left.count === 0 && !layer.open;
    for (const fact of fresh) {
      isRefused ||= knowledge.isRuledOut(fact);
      if (fact.holds && fact.token !== layer.provisional) mark ??= fact;
    }
    if (isRefused) return { marks: NO_FACTS, narrowed: NO_FACTS, refused: fresh };
    if (mark === undefined && left.count === 1 && !layer.open && left.last !== layer.provisional) {
      const isOutright = allowedAmong(state.tokens, group).count === 1;
      if (!silent || (isOutright && state.isMinor(left.last))) mark = holding(layer, site, left.last);
      if (!silent && !isOutright) narrowed = [...narrowed, ...fresh];
    }
    for (const fact of mark === undefined ? fresh : [mark]) {
      if (knowledge.canBeWritten(fact) && !(silent && knowledge.isMajor(fact))) marks.push(fact);
    }
  }
  return marks.length === 0 ? undefined : { marks, narrowed, refused: NO_FACTS };
}
