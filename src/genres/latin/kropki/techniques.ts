import type { Rule } from "../../../puzzle/rule.js";
import { type Differing, latinNumbers } from "../../../rules/latin-squares.js";
import type { Pairing } from "../../../rules/number-pairs.js";
import { distinctIn, latinTechniques, restingOn } from "../../../techniques/latin/across-rules.js";
import { chainFillings, chainsOf } from "../../../techniques/latin/chains.js";
import { clashTechniques } from "../../../techniques/latin/clashing-neighbours.js";
import { clusterEffects } from "../../../techniques/latin/cluster-effects.js";
import { lockedCandidates } from "../../../techniques/latin/locked-candidates.js";
import { besideWritten, partnerless } from "../../../techniques/latin/pairs.js";
import type { Technique } from "../../../techniques/technique.js";
import { black, undotted, white } from "./dots.js";

/** The techniques of one dot. */
export function dotTechniques(dot: Pairing): Technique[] {
  const noPartner = {
    id: "no-half-or-double",
    name: "No half and no double",
    text: "An odd number whose double is too large never stands at a black dot: with nine numbers, that is 5, 7 and 9.",
    cost: 1.5,
  };
  return [
    besideWritten(dot, {
      id: "across-the-dot",
      name: "Across the dot",
      text: "A written number leaves at most two for the cell across a dot: one more or less for white, half or double for black.",
      cost: 1.3,
    }),
    ...(dot === black ? [partnerless(dot, noPartner, false)] : []),
    partnerless(dot, {
      id: "dot-partners",
      name: "Partners at a dot",
      text: "Each note at a dot needs a partner among the notes across it. Strike those that have none.",
      cost: 2.2,
    }),
  ];
}

export function kropkiTechniques(
  differing: readonly Differing[],
  dotRules: readonly Rule[],
  allDotsGiven: Rule,
): Technique[] {
  const rule = distinctIn(latinNumbers, differing);
  const chains = chainsOf(rule, [white, black], "dots", "dotted");
  return [
    ...restingOn([], differing, [...latinTechniques(rule), ...lockedCandidates(rule)]),
    ...restingOn(dotRules, differing, [chainFillings(chains), ...clusterEffects(chains)]),
    ...restingOn([allDotsGiven], differing, clashTechniques(rule, undotted)),
  ];
}
