// Words a finding about a clue's legs, with only those limits that it needs.

import { HEADINGS, range } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { type Argument, MOST_DRAWN } from "../../technique.js";
import { numberList } from "../../wording.js";
import type { LoopView } from "../loop-view.js";
import type { Objection } from "./objections.js";
import { type LegClues, type Reach, someWay, type Way } from "./reach.js";

const MOST_WAYS_NAMED = 3;
const MOST_SENTENCES = 3;
/** "2 left" would read as what remains. */
const AFTER_A_LENGTH = ["up", "to the right", "down", "to the left"];
/** In words, what it weighs that an argument refuses one more way. */
const PER_REFUSAL = 1.5;

/** One clue in one position. */
export interface LegSite<T> {
  readonly view: LoopView;
  readonly clues: LegClues<T>;
  readonly clue: Clue<T>;
  readonly reaches: readonly Reach[];
  objectionTo(way: Way): Objection | undefined;
}

/** Something that is true of the leg on one side. */
interface Limit {
  readonly lengths: readonly number[];
  /** With the clue as its subject; empty if it says nothing. */
  readonly words: string;
}

/** From the weakest to the strongest. `any` are all the lengths that the grid could hold. */
function limitsOf({ lengths }: Reach, side: number, any: readonly number[]): Limit[] {
  const [heading, far] = [HEADINGS[side], AFTER_A_LENGTH[side]];
  const free = { lengths: any, words: "" };
  const [least, most] = [lengths[0], lengths[lengths.length - 1]];
  if (lengths.length === 0) return [free, { lengths, words: `goes ${heading} with nowhere to turn` }];
  if (most === 0) return [free, { lengths, words: `cannot go ${heading}` }];
  const exactly = numberList(lengths.filter((length) => length > 0));
  const room = { lengths: any.slice(0, most + 1), words: `has room for only ${most} ${far}` };
  if (least === 0) return [free, room, { lengths, words: `could turn only after ${exactly} ${far}` }];
  return [
    free,
    { lengths: any.slice(1), words: `already goes ${heading}` },
    { lengths: any.slice(least), words: `already goes ${least} ${far}` },
    room,
    { lengths, words: `has a leg of ${exactly} ${far}` },
  ];
}

/** "cannot go up or left", in place of two such phrases. */
function together(phrases: readonly string[]): string[] {
  const opening = (phrase: string): string =>
    /^(cannot go|has room for only|already goes) /.exec(phrase)?.[0] ?? phrase;
  return [...grouped(phrases, opening)].map(([start, group]) => {
    const endings = group.map((phrase) => phrase.slice(start.length));
    return start + listed(endings, start.startsWith("cannot") ? "or" : "and");
  });
}

export function wayName(way: Way): string {
  return way.flatMap((length, side) => (length > 0 ? `${length} ${HEADINGS[side]}` : [])).join(" with ");
}

interface Refusal {
  readonly way: Way;
  readonly objection: Objection;
}

/** The ways of some refusals: by one leg that sets them apart from the `kept` ways, or else one by one. */
function waysNamed(refused: readonly Refusal[], kept: readonly Way[]): string {
  const ways = refused.map(({ way }) => way);
  const { side: blamed } = refused[0].objection;
  const side = (blamed === undefined ? range(ways.length > 1 ? 4 : 0) : [blamed]).find((each) =>
    ways.every((way) => way[each] > 0 && !kept.some((other) => other[each] === way[each])),
  );
  if (side !== undefined) {
    const lengths = [...new Set(ways.map((way) => way[side]))].sort((a, b) => a - b);
    return `${blamed === undefined ? "Each way with a" : "A"} leg of ${numberList(lengths)} ${AFTER_A_LENGTH[side]}`;
  }
  if (ways.length > MOST_WAYS_NAMED) return `${ways.length} ways, such as ${wayName(ways[0])},`;
  return `Going ${listed(ways.map(wayName), "or")}`;
}

/** A sentence for each objection, or one for all if they are many. `ways` are all that are in question. */
function refusals(refused: readonly Refusal[], ways: readonly Way[]): string[] {
  let left = ways;
  const groups = [...grouped(refused, ({ objection }) => `${objection.side} ${objection.words()}`).values()];
  if (groups.length > MOST_SENTENCES && refused.length <= MOST_DRAWN) {
    const bySnag = [...grouped(refused, ({ objection }) => objection.snag())];
    return [
      `These fail: ${bySnag.map(([snag, group]) => `${listed(group.map(({ way }) => wayName(way)))} (${snag})`).join("; ")}`,
    ];
  }
  return groups.map((group) => {
    left = left.filter((way) => !group.some((refusal) => refusal.way === way));
    const [detail, ...others] = new Set(group.map(({ objection }) => objection.detail?.()));
    return `${waysNamed(group, left)} would ${(others.length === 0 && detail) || group[0].objection.words()}`;
  });
}

/** One way to argue: some limits, and the objections to the ways that keep them and would spoil the conclusion. */
interface Case {
  readonly limits: readonly Limit[];
  readonly refused: readonly Refusal[];
  readonly sentences: readonly string[];
}

/** Undefined if the limits are too weak. */
function caseFrom<T>(site: LegSite<T>, holds: (way: Way) => boolean, limits: readonly Limit[]): Case | undefined {
  const ways: Way[] = [];
  const refused: Refusal[] = [];
  const spoils = (way: Way): boolean => {
    ways.push(way);
    if (holds(way)) return false;
    const objection = site.objectionTo(way);
    if (objection !== undefined) refused.push({ way, objection });
    return objection === undefined;
  };
  if (
    someWay(
      site.clues,
      site.clue.value,
      limits.map(({ lengths }) => lengths),
      spoils,
    )
  )
    return undefined;
  const said = together(limits.map(({ words }) => words).filter((words) => words !== ""));
  const limited = said.length > 1 ? [`${said.slice(0, -1).join(", ")}, and ${said.at(-1)}`] : said;
  return { limits, refused, sentences: [...limited.map((words) => `It ${words}`), ...refusals(refused, ways)] };
}

function weightOf({ sentences, refused }: Case): number {
  const unnamed = sentences.some((sentence) => /^\d/.test(sentence)) ? refused.length : 0;
  return sentences.flatMap((sentence) => sentence.split(" ")).length + PER_REFUSAL * unnamed;
}

/** Why every way through the clue `holds`. It opens with the clue and its `predicate`, by default what it needs. */
export function whyEveryWay<T>(site: LegSite<T>, holds: (way: Way) => boolean, predicate?: string): Argument {
  const { view, clues, clue, reaches } = site;
  const any = range(Math.max(view.graph.width, view.graph.height) + 1);
  const choices = reaches.map((reach, side) => limitsOf(reach, side, any));
  let best = caseFrom(
    site,
    holds,
    choices.map((each) => each[each.length - 1]),
  ) as Case;
  // The vaguest limits go first, so that those which remain are the ones that catch the eye.
  for (const side of range(4).sort((a, b) => reaches[b].lengths.length - reaches[a].lengths.length)) {
    for (const limit of choices[side].toReversed()) {
      const weaker = caseFrom(site, holds, best.limits.with(side, limit));
      if (weaker !== undefined && weightOf(weaker) <= weightOf(best)) best = weaker;
    }
  }
  const { limits, refused, sentences } = best;
  const others = new Set(refused.flatMap(({ objection }) => objection.clues ?? []));
  return {
    because: [
      `${view.position.puzzle.nameOf(clue)} ${predicate ?? `needs ${clues.demand(clue.value)}`}`,
      ...sentences,
    ].join(". "),
    premises: [
      ...reaches.flatMap((reach, side) => (limits[side].words === "" ? [] : reach.premises())),
      ...refused.flatMap(({ objection }) => objection.premises()),
    ],
    clues: [...others].map((cell) => ({ layer: clues.layer, site: cell })),
  };
}
