import { contestSize, type Genre } from "../../puzzle/genre.js";
import { Grid } from "../../puzzle/grid.js";
import { oncePer } from "../../puzzle/memo.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { type Constraint, encodingOf, ownTechniques } from "../../puzzle/rule.js";
import type { Technique } from "../../techniques/technique.js";
import { hasCandidates, lastCandidate } from "./last-candidate.js";

/** A technique as one genre has it. */
export interface Taught {
  readonly technique: Technique;
  /** The genre's own rules that it rests on. Unless it has scopes of its own, it takes those of the first. */
  readonly rules: readonly Constraint[];
}

export interface TechniqueInfo {
  readonly id: string;
  readonly name: string;
  /** A sentence or two that teach it. */
  readonly text: string;
  /** 1 is seen at a glance, 2 to 3.5 is every solver's craft, 4 to 7 is advanced, and 8 to 10 is for experts. */
  readonly cost: number;
}

/** The techniques whose rules the genre has, easiest first. */
export const taughtIn = oncePer((genre: Genre): readonly Taught[] => {
  const constraints = [...genre.rules, ...(genre.lemmas ?? [])];
  const withNeeds = (technique: Technique, holders: readonly Constraint[]): Taught[] => {
    const needs = (technique.needs ?? []).map((need) =>
      constraints.filter((own) => encodingOf(own) === encodingOf(need)),
    );
    if (needs.some((matches) => matches.length === 0)) return [];
    return [{ technique, rules: [...new Set([...holders, ...needs.flat()])] }];
  };
  return [
    ...constraints.flatMap((holder) => ownTechniques(holder).flatMap((technique) => withNeeds(technique, [holder]))),
    ...(genre.techniques ?? []).flatMap((technique) => withNeeds(technique, [])),
    { technique: lastCandidate, rules: [] },
  ]
    .map(({ technique, rules }) => {
      const name = genre.techniqueNames?.[technique.id];
      return { technique: name === undefined ? technique : { ...technique, name }, rules };
    })
    .sort((a, b) => a.technique.cost - b.technique.cost);
});

/** The rules that no technique rests on. Their consequences are told in the rule's own words. */
export const untaughtIn = oncePer((genre: Genre): readonly Constraint[] => {
  const taught = new Set(taughtIn(genre).flatMap(({ rules }) => rules));
  const lemmas = (genre.lemmas ?? []).filter((lemma) => !lemma.forSearchOnly);
  return [...genre.rules.filter((rule) => rule.givens === undefined), ...lemmas].filter((rule) => !taught.has(rule));
});

/** The techniques that a genre's hints may name, easiest first. */
export function techniquesOf(genre: Genre): TechniqueInfo[] {
  const blank = new Puzzle(genre, Grid.of(...contestSize(genre)));
  const hasNotes = genre.answer.layers.some((layer) => hasCandidates(blank, layer));
  const infos = new Map<string, TechniqueInfo>();
  for (const { technique } of taughtIn(genre)) {
    const { id, name, text, cost, silent } = technique;
    if (!silent && !infos.has(id) && (hasNotes || id !== lastCandidate.id)) infos.set(id, { id, name, text, cost });
  }
  return [...infos.values()];
}
