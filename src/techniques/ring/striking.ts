// Going through a clue's ways, and striking out those that another rule forbids.
import { OFF } from "../../puzzle/grid.js";
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Fact } from "../fact.js";
import { spelt } from "../numerals.js";
import type { Position } from "../position.js";
import { type Argument, broken, type Finding, MOST_DRAWN, type Picture, type Technique } from "../technique.js";
import { type Lesson, type RingReader, ringTechnique, type Ways } from "./ways.js";
import { agreeing } from "./words.js";

/** Nobody goes through more ways than this. */
const MOST_TRIED = 24;
/** Among this many, one can still pick out the few that give a cell a certain mark. */
const MOST_SORTED = 48;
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

export function sift(ways: readonly number[], tests: readonly WayTest[]): Sifting {
  const kept: number[] = [];
  const struck: Sifting["struck"][number][] = [];
  for (const way of ways) {
    let objection: ReturnType<WayTest>;
    for (const test of tests) objection ??= test(way);
    if (objection === undefined) kept.push(way);
    else struck.push({ way, objection });
  }
  return { kept, struck };
}

/** "of the five ways to fit the 3 at r2c2, two would …", where `kept` more ways meet no objection. */
export function strikingWords(name: string, objections: readonly Objection[], kept: number): string {
  const count = objections.length + kept;
  const kinds = [...grouped(objections, ({ would }) => would[0] + would[2]).values()].map((group) => {
    const [before, , after] = group[0].would;
    const places = [...new Set(group.map(({ would }) => would[1]))].sort();
    const middle = places.some((place) => place.includes(" and ")) ? places.join(", or ") : listed(places, "or");
    return { size: group.length, would: `would ${before} ${middle}${after}` };
  });
  if (count === 1) return `the only way to fit ${name} ${kinds[0].would}`;
  const ways = `${spelt(count)} ways to fit ${name}`;
  if (kept === 0 && kinds.length === 1)
    return `${count === 2 ? "both" : "all"} ${ways.replace(/^two /, "")} ${kinds[0].would}`;
  const parts = kinds.map(({ size, would }) => `${spelt(size)} ${would}`);
  return `of the ${ways}, ${parts.length > 1 ? `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}` : parts[0]}`;
}

/** An argument that rests on a clue's ways and the objections to some of them. */
export function fromObjections(
  ring: Ways,
  objections: readonly Objection[],
  because: string,
  picture: Picture,
): Argument {
  return {
    because,
    premises: [...ring.known(), ...objections.flatMap(({ premises }) => premises)],
    clues: [...new Set([...(ring.partners ?? []), ...objections.flatMap(({ clues = [] }) => clues)])],
    picture: { ...picture, breaks: [...new Set(objections.flatMap(({ breaks }) => breaks))] },
  };
}

export function argueSifting(ring: Ways, { kept, struck }: Sifting, name = ring.name()): Argument {
  const objections = struck.map(({ objection }) => objection());
  const left = (): string =>
    kept.length === 1 ? "That leaves one way" : `The other ${spelt(kept.length)} ${agreeing(ring, kept)}`;
  const because = strikingWords(name, objections, kept.length) + (kept.length === 0 ? "" : `. ${left()}`);
  // With none kept, the ways that fail are the argument.
  const shown = kept.length > 0 || struck.length === 1 ? kept : struck.map(({ way }) => way);
  return fromObjections(ring, objections, because, {
    fillings: shown.length > MOST_DRAWN ? undefined : shown.map((way) => ring.drawn(way)),
    supposed: struck.length === 1 ? ring.drawn(struck[0].way) : undefined,
  });
}

export function isWorthTrying({ ways }: Ways): boolean {
  return ways.length > 0 && ways.length <= MOST_TRIED;
}

export function siftingCost({ ways }: Ways): number {
  return COST_PER_WAY * ways.length;
}

/** The ways that give one open cell one mark, where they are few. */
interface Minority {
  readonly ways: readonly number[];
  readonly mark: Fact;
  /** What is known once they are struck out. */
  readonly otherwise: Fact;
}

function minoritiesOf(ring: Ways): Minority[] {
  return ring.cells.flatMap((cell, place) => {
    if (cell === OFF || ring.cells.indexOf(cell) < place) return [];
    const groups = [...grouped(ring.ways, (way) => ring.tokenAt(way, place)).values()];
    if (groups.length !== 2) return [];
    const markIn = ([way]: readonly number[]): Fact[] => ring.drawn(way).filter(({ site }) => site === cell);
    return groups.flatMap((ways, at) =>
      ways.length > MOST_DRAWN ? [] : { ways, mark: markIn(ways)[0], otherwise: markIn(groups[1 - at])[0] },
    );
  });
}

/** To settle one cell it is enough to go through the ways that would settle it otherwise. */
function settleOneCell(ring: Ways, tests: readonly WayTest[], { ways, mark, otherwise }: Minority): Finding[] {
  if (!ways.every((way) => tests.some((test) => test(way)))) return [];
  const argue = (): Argument => {
    const { grid } = ring.puzzle;
    const name = `${ring.name()} with ${grid.name(mark.site % grid.size)} ${mark.layer.describe(mark.token)}`;
    return argueSifting(ring, sift(ways, tests), name);
  };
  return [
    { marks: [otherwise], extraCost: COST_PER_WAY * (ways.length + Math.min(ring.ways.length, MOST_TRIED) / 2), argue },
  ];
}

function conclude(ring: Ways, tests: readonly WayTest[], minorities: () => readonly Minority[]): Finding[] {
  const cellByCell = (): Finding[] => minorities().flatMap((minority) => settleOneCell(ring, tests, minority));
  if (!isWorthTrying(ring)) return cellByCell();
  const sifting = sift(ring.ways, tests);
  const { kept, struck } = sifting;
  if (struck.length === 0) return [];
  const whole = { extraCost: siftingCost(ring), argue: (): Argument => argueSifting(ring, sifting) };
  if (kept.length === 0) return [{ ...broken(whole.argue), ...whole }];
  const marks = ring.shared(kept);
  const gain = marks.length - ring.shared(ring.ways).length;
  if (gain === 0) return [];
  const singly = kept.length > MOST_DRAWN || (marks.length === 1 && kept.length > 1) ? cellByCell() : [];
  return singly.length > 0 || kept.length > MOST_DRAWN ? singly : [{ marks, ...whole }];
}

/** What follows for a clue from some tests of its ways. */
function concluder(ring: Ways): (tests: readonly WayTest[]) => Finding[] {
  let minorities: Minority[] | undefined;
  const found = (): Minority[] => {
    minorities ??= minoritiesOf(ring);
    return minorities;
  };
  return (tests) => conclude(ring, tests, found);
}

function hasChoice({ ways }: Ways): boolean {
  return ways.length > 1 && ways.length <= MOST_SORTED;
}

/** Strikes out ways for one reason at a time. */
export function struckOut(reader: RingReader, lesson: Lesson, objector: Objector): Technique {
  return ringTechnique(reader, lesson, (ring, position) => {
    if (!hasChoice(ring)) return undefined;
    const follows = concluder(ring);
    return objector(position, ring).flatMap((test) => follows([remembered(test)]));
  });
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
    if (!hasChoice(ring)) return undefined;
    const follows = concluder(ring);
    const tests = fewestTests(position, ring, objectors, (some) => follows(some).length > 0);
    if (tests === undefined) return undefined;
    const forReasons = Math.max(0, tests.length - 2);
    return follows(tests).map((finding) => ({ ...finding, extraCost: (finding.extraCost ?? 0) + forReasons }));
  });
}
