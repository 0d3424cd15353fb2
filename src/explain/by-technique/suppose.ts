import { type Fact, holding, oppositeOf } from "../../techniques/fact.js";
import { LONGEST_CHAIN } from "../fallback/chain.js";
import { beyondTechniques } from "../fallback/cost.js";
import type { Finder } from "./finder.js";
import { type Grounds, groundsOf } from "./grounds.js";
import type { Knowledge } from "./knowledge.js";
import { type FallbackOption, isByTechnique, isContradiction, type TechniqueOption, type Use } from "./option.js";

/** What costs no more than this is all followed up at once. */
const PLAIN_COST = 3;
const MOST_COST = 7;
/** A rule that is seen to break makes a better ending than two conclusions that disagree. */
const FOR_DISAGREEING = 2;

export interface SupposedLink {
  readonly use: Use<TechniqueOption>;
  readonly grounds: Grounds;
  /** Those of its marks that later links use. The last link has none. */
  readonly marks: readonly Fact[];
}

function traceBack({ knowledge }: Finder, ending: TechniqueOption, supposedAt: number): SupposedLink[] {
  const last = { option: ending, moment: ending.moment };
  const cited = new Map<Use<TechniqueOption>, Set<Fact>>([[last, new Set()]]);
  const links: (SupposedLink & { readonly marks: Fact[] })[] = [];
  for (const [use] of cited) {
    const grounds = groundsOf(knowledge, use, supposedAt);
    links.push({ use, grounds, marks: [] });
    for (const { fact, moment, source } of grounds.entries) {
      if (moment < supposedAt || source === undefined || source === "obvious" || !isByTechnique(source)) continue;
      cited.set(source, (cited.get(source) ?? new Set<Fact>()).add(fact));
    }
  }
  for (const link of links) link.marks.push(...(cited.get(link.use) ?? []));
  return [...links.slice(1).sort((a, b) => a.use.moment - b.use.moment), links[0]];
}

function weightOf(chain: readonly SupposedLink[]): number {
  const disagrees = chain[chain.length - 1].use.option.refused.length > 0;
  return chain.reduce((sum, { use }) => sum + 1 + use.option.cost, disagrees ? FOR_DISAGREEING : 0);
}

/**
 * Supposes a fact and follows the techniques, breadth first, to a contradiction. The knowledge is left as it then
 * stands, for the caller to read and retract.
 */
export function chainFrom(finder: Finder, supposed: Fact): SupposedLink[] | undefined {
  const { knowledge } = finder;
  const supposedAt = knowledge.moment;
  knowledge.add(supposed);
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    const unspoken = finder.settle({ supposing: true });
    const options: TechniqueOption[] = [];
    for (const search of finder.searches) {
      const { cost } = search.taught.technique;
      if (cost > MOST_COST || (cost > PLAIN_COST && (options.length > 0 || unspoken !== undefined))) break;
      options.push(...search.all());
    }
    const endings = [...options.filter(isContradiction), ...(unspoken === undefined ? [] : [unspoken])];
    if (endings.length > 0) {
      const chains = endings.map((ending) => traceBack(finder, ending, supposedAt));
      return chains.filter(({ length }) => length <= LONGEST_CHAIN).sort((a, b) => weightOf(a) - weightOf(b))[0];
    }
    if (options.length === 0) return undefined;
    for (const option of options.sort((a, b) => a.cost - b.cost)) finder.takeIfPossible(option);
  }
  return undefined;
}

/** What a what-if supposes, and what it then shows. */
export interface Dilemma {
  readonly supposed: Fact;
  readonly conclusion: Fact;
  /** The notes that leave the site no third choice. */
  readonly notes: readonly Fact[];
}

/** At a site with two candidates left, it supposes the one and concludes the other. */
function dilemmaOf(knowledge: Knowledge, mark: Fact): Dilemma {
  const { layer, site, token, holds } = mark;
  const left = knowledge.candidates(layer, site);
  if (left.length !== 2 || layer.open || layer.provisional !== undefined || knowledge.stateOf(layer).isBinary)
    return { supposed: knowledge.usualForm(oppositeOf(mark)), conclusion: mark, notes: [] };
  const [wrong, right] = (left[0] === token) === holds ? [left[1], left[0]] : left;
  const notes = knowledge.known(layer, [site]);
  return { supposed: holding(layer, site, wrong), conclusion: holding(layer, site, right), notes };
}

/** A what-if of the fallback, as techniques would follow it. */
export interface Retraced {
  readonly option: FallbackOption;
  readonly dilemma: Dilemma;
  /** The lightest chain reads best. */
  readonly weight: number;
}

/** It costs what the techniques of its chain add up to, if that is less than the fallback took it for. */
export function retraced(finder: Finder, option: FallbackOption): Retraced | undefined {
  const { knowledge } = finder;
  const { moment } = knowledge;
  const dilemma = dilemmaOf(knowledge, option.marks[0]);
  const chain = chainFrom(finder, dilemma.supposed);
  knowledge.retractTo(moment);
  if (chain === undefined) return undefined;
  const cost = Math.min(option.cost, beyondTechniques(chain.reduce((sum, { use }) => sum + use.option.cost, 0)));
  return { option: { ...option, marks: [dilemma.conclusion], cost }, dilemma, weight: weightOf(chain) };
}
