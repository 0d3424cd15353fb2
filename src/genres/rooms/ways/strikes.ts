// The words for ways that are struck out.

import { grouped } from "../../../puzzle/grouped.js";
import { capitalised, listed } from "../../../puzzle/listed.js";
import { shaded } from "../../../rules/shading.js";
import { cellsNamed } from "../../../techniques/names.js";
import { spelt } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { factsOfWay, supposing, type Way } from "../../../techniques/shading/ways.js";
import { type Argument, MOST_DRAWN } from "../../../techniques/technique.js";
import type { Choice, Filling, Objection, Test } from "./trial.js";

/** An objection, with the part of a way that it is against. */
export interface Strike extends Way {
  readonly test: Test;
  readonly objection: Objection;
  readonly shape?: string;
}

/** Beyond this, the reasons are summed up by their kinds. */
const MOST_WORDS = 60;

export function strikesOut({ inside, outside, shape }: Strike, way: Filling): boolean {
  return (
    (shape === undefined || shape === way.piece?.shape) &&
    inside.every((cell) => way.inside.includes(cell)) &&
    outside.every((cell) => way.outside.includes(cell))
  );
}

/** "one way" or "three tetrominoes". */
export function someOf(noun: Choice["noun"], count: number): string {
  return `${spelt(count)} ${noun}${count <= 1 ? "" : noun === "way" ? "s" : "es"}`;
}

/** "an L" or "a T". */
export function aShape(shape: string): string {
  return `${shape === "T" ? "a" : "an"} ${shape}`;
}

/** The part of a way that a strike is against, such as "if r1c2 were shaded" or "if it were an L that covers r2c2". */
function supposition(position: Position, choice: Choice, strike: Strike): string {
  const { puzzle } = position;
  const { shape } = strike;
  const [way, other] = choice.ways.filter((each) => strikesOut(strike, each));
  const isOwn = (cell: number): boolean => choice.cells.includes(cell);
  const spoken = choice.opening ? strike : { inside: way.inside.filter(isOwn), outside: way.outside.filter(isOwn) };
  const marks = factsOfWay(viewOf(position, shaded), spoken);
  if (shape === undefined) return supposing(puzzle, marks);
  if (marks.length === 0) return `if it were ${aShape(shape)}`;
  if (other === undefined) return `if it were the ${shape} on ${cellsNamed(puzzle, way.piece?.cells ?? [])}`;
  const through = spoken.inside.length > 0 ? [`covers ${cellsNamed(puzzle, spoken.inside)}`] : [];
  const missing = spoken.outside.length > 0 ? [`misses ${cellsNamed(puzzle, spoken.outside)}`] : [];
  return `if it were ${aShape(shape)} that ${[...through, ...missing].join(" but ")}`;
}

function strikesWords(position: Position, choice: Choice, cited: readonly Strike[]): string[] {
  const wordsOf = (strike: Strike): string => strike.objection.words(supposition(position, choice, strike));
  const each = [...new Set(cited.map(wordsOf))];
  if (each.length <= 1 || each.join(" ").split(" ").length <= MOST_WORDS) return each;
  const tests = choice.ways.flatMap((way) => cited.find((strike) => strikesOut(strike, way))?.test ?? []);
  const kinds = [...grouped(tests, ({ harm }) => harm)].map(([harm, { length }]) => `${spelt(length)} would ${harm}`);
  return [`Of these, ${listed(kinds)}`, `For example, ${wordsOf(cited[cited.length - 1])}`];
}

function closingWords({ noun, ways, mayBeEmpty }: Choice, left: number, marks: Way | undefined): string[] {
  if (marks === undefined) return ways.length === 0 ? [] : [`That would leave no ${noun}`];
  if (mayBeEmpty) return [`That leaves no ${noun}`];
  if (left === 1) return ways.length === 1 ? [] : [`That leaves one ${noun}`];
  const count = marks.inside.length + marks.outside.length;
  const subject = left === ways.length ? "They" : `The ${someOf(noun, left)} that are left`;
  return [`${subject} agree on ${spelt(count)} ${count === 1 ? "cell" : "cells"}`];
}

/** That the ways which the strikes spare all have the marks; with no marks, that they spare none. */
export function siftingArgument(position: Position, choice: Choice, cited: readonly Strike[], marks?: Way): Argument {
  const view = viewOf(position, shaded);
  const left = choice.ways.filter((way) => !cited.some((strike) => strikesOut(strike, way)));
  const reasons = strikesWords(position, choice, cited);
  const [first, ...rest] = choice.opening
    ? [choice.opening(), ...reasons, ...closingWords(choice, left.length, marks)]
    : reasons;
  return {
    because: [first, ...rest.map(capitalised)].join(". "),
    premises: view.known([...new Set([...choice.read, ...cited.flatMap(({ objection }) => objection.cells)])]),
    cells: choice.cells,
    picture: {
      groups: [choice.cells],
      fillings: left.length > 1 && left.length <= MOST_DRAWN ? left.map((way) => factsOfWay(view, way)) : undefined,
      supposed: cited.length === 1 ? factsOfWay(view, cited[0]) : undefined,
      breaks: marks ? undefined : choice.cells,
    },
  };
}
