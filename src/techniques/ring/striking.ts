// Going through a clue's ways, and striking out those that another rule forbids.
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { type Argument, broken, type Finding, type Technique } from "../technique.js";
import { type Lesson, MOST_DRAWN, type RingReader, ringTechnique, type Ways } from "./ways.js";
import { spelt } from "./words.js";

/** Nobody goes through more ways than this. */
const MOST_TRIED = 24;
const COST_PER_WAY = 0.12;

/** Why one way cannot be. */
export interface Objection {
  /** The words after "would", in three parts. Objections that differ only in the middle one are told together. */
  readonly would: readonly [string, string, string];
  readonly premises: readonly Fact[];
  readonly breaks: readonly number[];
  readonly clues?: Argument["clues"];
}

/** Finds fault with a way or not. The words are put off. */
export type WayTest = (way: number) => (() => Objection) | undefined;

/** The tests that one rule has for a clue's ways: one for each neighbouring clue, say. */
export type Objector = (position: Position, ring: Ways) => readonly WayTest[];

export interface Sifting {
  readonly kept: readonly number[];
  readonly struck: readonly { readonly way: number; objection(): Objection }[];
}

export function sift(ring: Ways, tests: readonly WayTest[]): Sifting {
  const kept: number[] = [];
  const struck: Sifting["struck"][number][] = [];
  for (const way of ring.ways) {
    let objection: ReturnType<WayTest>;
    for (const test of tests) objection ??= test(way);
    if (objection === undefined) kept.push(way);
    else struck.push({ way, objection });
  }
  return { kept, struck };
}

function siftingWords(name: string, objections: readonly Objection[], kept: number): string {
  const count = objections.length + kept;
  const kinds = [...grouped(objections, ({ would }) => would[0] + would[2]).values()].map((group) => {
    const [before, , after] = group[0].would;
    const places = [...new Set(group.map(({ would }) => would[1]))];
    const middle = places.some((place) => place.includes(" and ")) ? places.join(", or ") : listed(places, "or");
    return { size: group.length, would: `would ${before} ${middle}${after}` };
  });
  if (count === 1) return `the only way to fit ${name} ${kinds[0].would}`;
  const ways = `${spelt(count)} ways to fit ${name}`;
  if (kept === 0 && kinds.length === 1)
    return `${count === 2 ? "both" : "all"} ${ways.replace(/^two /, "")} ${kinds[0].would}`;
  const parts = kinds.map(({ size, would }) => `${spelt(size)} ${would}`);
  const told = `of the ${ways}, ${parts.length > 1 ? `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}` : parts[0]}`;
  if (kept === 0) return told;
  return `${told}. ${kept === 1 ? "That leaves one way" : `The other ${spelt(kept)} agree in part`}`;
}

export function argueSifting(ring: Ways, { kept, struck }: Sifting, name = ring.name()): Argument {
  const objections = struck.map(({ objection }) => objection());
  return {
    because: siftingWords(name, objections, kept.length),
    premises: [...ring.known(), ...objections.flatMap(({ premises }) => premises)],
    clues: [...new Set(objections.flatMap(({ clues = [] }) => clues))],
    picture: {
      fillings: kept.map((way) => ring.drawn(way)),
      supposed: struck.length === 1 ? ring.drawn(struck[0].way) : undefined,
      breaks: [...new Set(objections.flatMap(({ breaks }) => breaks))],
    },
  };
}

export function isWorthTrying({ ways }: Ways): boolean {
  return ways.length > 0 && ways.length <= MOST_TRIED;
}

export function siftingCost({ ways }: Ways): number {
  return COST_PER_WAY * ways.length;
}

function conclude(ring: Ways, tests: readonly WayTest[]): Finding | undefined {
  const sifting = sift(ring, tests);
  const { kept, struck } = sifting;
  if (struck.length === 0 || kept.length > MOST_DRAWN) return undefined;
  const argue = (): Argument => argueSifting(ring, sifting);
  if (kept.length === 0) return { ...broken(argue), extraCost: siftingCost(ring) };
  const marks = ring.shared(kept);
  return marks.length > ring.shared(ring.ways).length ? { marks, extraCost: siftingCost(ring), argue } : undefined;
}

/** Strikes out ways for one reason at a time. */
export function struckOut(reader: RingReader, lesson: Lesson, objector: Objector): Technique {
  return ringTechnique(reader, lesson, (ring, position) =>
    ring.ways.length > 1 && isWorthTrying(ring)
      ? objector(position, ring).flatMap((test) => conclude(ring, [test]) ?? [])
      : undefined,
  );
}

const MOST_REASONS = 3;

function remembered(test: WayTest): WayTest {
  const results = new Map<number, ReturnType<WayTest>>();
  return (way) => {
    if (!results.has(way)) results.set(way, test(way));
    return results.get(way);
  };
}

/** As few of the objectors' tests as still give something, or undefined if it takes too many to tell. */
export function fewestTests(
  position: Position,
  ring: Ways,
  objectors: readonly Objector[],
  suffice: (tests: readonly WayTest[]) => boolean,
): WayTest[] | undefined {
  let tests = objectors.flatMap((objector) => objector(position, ring)).map(remembered);
  if (!suffice(tests)) return undefined;
  for (const test of [...tests].reverse()) {
    const others = tests.filter((other) => other !== test);
    if (suffice(others)) tests = others;
  }
  return tests.length > MOST_REASONS ? undefined : tests;
}

/** Strikes out some ways for one reason and some for another. */
export function struckOutTogether(reader: RingReader, lesson: Lesson, objectors: readonly Objector[]): Technique {
  return ringTechnique(reader, lesson, (ring, position) => {
    if (ring.ways.length < 2 || !isWorthTrying(ring)) return undefined;
    const tests = fewestTests(position, ring, objectors, (some) => conclude(ring, some) !== undefined);
    const finding = tests && conclude(ring, tests);
    return finding && { ...finding, extraCost: siftingCost(ring) + Math.max(0, tests.length - 2) };
  });
}
