import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { allRingRuns } from "../../../rules/ring-clues.js";
import type { Position } from "../../../techniques/position.js";
import { runsIn } from "../../../techniques/ring/bits.js";
import { readingsOf } from "../../../techniques/ring/meaning.js";
import type { Ring } from "../../../techniques/ring/ring.js";
import {
  argueSifting,
  type Objection,
  type Objector,
  sift,
  struckOut,
  type WayTest,
} from "../../../techniques/ring/striking.js";
import { type RingReader, ringTechnique, type Ways } from "../../../techniques/ring/ways.js";
import { broken, type Technique } from "../../../techniques/technique.js";
import { wall } from "../tapa.js";
import { wallTechniques } from "../techniques/wall.js";

const LARGEST_GROUP = 4;

/** Some clues that between them use up some values. */
interface Claim {
  readonly holders: readonly Ring[];
  readonly values: readonly string[];
}

function written(runs: readonly number[]): string {
  return runs.join() || "0";
}

/** Each set of values, up to a size, to which as many of the other clues are confined. */
function claimsAgainst(position: Position, reader: RingReader<Ring>, ring: Ways, largest: number): Claim[] {
  const scopes = reader.scopes(position.puzzle);
  // With more clues than values there is no solution, and no use in comparing them all.
  if (scopes.length > allRingRuns().length) return [];
  const others = scopes
    .filter(({ site }) => site !== ring.scope.site)
    .flatMap((scope) => reader.read(position, scope) ?? [])
    .map((other) => ({ other, values: readingsOf(other.ways).map(written) }))
    .filter(({ values }) => values.length > 0 && values.length <= largest);
  return [...grouped(others, ({ values }) => values.join(" ")).values()]
    .flatMap(([{ values }]) => {
      const holders = others.filter((each) => each.values.every((value) => values.includes(value)));
      return holders.length === values.length ? { values, holders: holders.map(({ other }) => other) } : [];
    })
    .sort((a, b) => a.values.length - b.values.length);
}

function objectionOf({ holders, values }: Claim, value: string): Objection {
  const [{ meaning }] = holders;
  const names = listed(holders.map((holder) => holder.name()));
  const would: Objection["would"] =
    holders.length > 1
      ? ["take", `“${value}”`, ` from ${names}, which need ${listed(values.map((each) => `“${each}”`))} between them`]
      : ["repeat", meaning.readings.length > 1 ? `the “${value}” that ${names} must be` : names, ""];
  return {
    would,
    premises: holders.flatMap((holder) => (holder.meaning.readings.length > values.length ? holder.known() : [])),
    breaks: holders.map(({ scope }) => scope.clue.site),
    clues: holders.map(({ scope }) => scope),
  };
}

function testOf(claims: readonly Claim[]): WayTest {
  return (way) => {
    const value = written(runsIn(way));
    const claim = claims.find(({ values }) => values.includes(value));
    return claim && (() => objectionOf(claim, value));
  };
}

export function uniqueTechniques(reader: RingReader<Ring>, ringRule: Constraint, allDiffer: Constraint): Technique[] {
  const needs = [ringRule, allDiffer];
  const taken =
    (largest: number): Objector =>
    (position, ring) =>
      ring.partners !== undefined || ring.scope.clue.value.every((part) => /\d/.test(part))
        ? []
        : [testOf(claimsAgainst(position, reader, ring, largest))];
  const single = {
    id: "value-taken",
    name: "That value is taken",
    text: "Keep a list of the values that are in use. A clue with a ? or * cannot be filled in a way that gives it one of them.",
    cost: 2.3,
    needs,
  };
  const group = {
    id: "values-used-up",
    name: "Clues that use up their values",
    text: "If two clues can only be the same two values, or three the same three, they use them up. No other clue can have one.",
    cost: 4.5,
    needs,
  };
  return [
    struckOut(reader, single, taken(1)),
    ringTechnique(reader, { ...single, cost: 1.5 }, (ring, position) => {
      if (ring.ways.length !== 1) return undefined;
      const sifting = sift(ring.ways, taken(1)(position, ring));
      return sifting.kept.length > 0 ? undefined : broken(() => argueSifting(ring, sifting));
    }),
    struckOut(reader, group, taken(LARGEST_GROUP)),
    ...wallTechniques(reader, [ringRule], wall, { own: { objector: taken(LARGEST_GROUP), needs: [allDiffer] } }),
  ];
}
