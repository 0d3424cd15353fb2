// The words for ways that are struck out.

import { grouped } from "../../../puzzle/grouped.js";
import { capitalised, listed } from "../../../puzzle/listed.js";
import { shaded } from "../../../rules/shading.js";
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
  /** All that the objection rests on. */
  readonly cells: readonly number[];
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
  return `${spelt(count)} ${noun}${count === 1 ? "" : noun === "way" ? "s" : "es"}`;
}

/** "an L" or "a T". */
export function aShape(shape: string): string {
  return `${shape === "T" ? "a" : "an"} ${shape}`;
}

function strikeWords(position: Position, { objection, inside, outside, shape }: Strike): string {
  const view = viewOf(position, shaded);
  const spoken = (cells: readonly number[]): number[] => cells.filter((cell) => objection.cells.includes(cell));
  const facts = factsOfWay(view, { inside: spoken(inside), outside: spoken(outside) });
  const marks = supposing(position.puzzle, facts.length > 0 ? facts : factsOfWay(view, { inside, outside }));
  if (shape === undefined) return objection.words(marks);
  const piece = `if it were ${aShape(shape)}`;
  return objection.words(inside.length + outside.length === 0 ? piece : `${piece} and ${marks.slice("if ".length)}`);
}

function strikesWords(position: Position, { ways }: Choice, cited: readonly Strike[]): string[] {
  const each = [...new Set(cited.map((strike) => strikeWords(position, strike)))];
  if (each.length <= 1 || each.join(" ").split(" ").length <= MOST_WORDS) return each;
  const tests = ways.flatMap((way) => cited.find((strike) => strikesOut(strike, way))?.test ?? []);
  const kinds = [...grouped(tests, ({ harm }) => harm)].map(([harm, { length }]) => `${spelt(length)} would ${harm}`);
  return [`Of these, ${listed(kinds)}`, `For example, ${strikeWords(position, cited[cited.length - 1])}`];
}

function closingWords({ noun, ways }: Choice, left: number, marks: Way | undefined): string[] {
  if (marks === undefined) return ways.length === 0 ? [] : [`That would leave no ${noun}`];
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
    premises: view.known([...new Set([...choice.read, ...cited.flatMap(({ cells }) => cells)])]),
    cells: choice.cells,
    picture: {
      groups: [choice.cells],
      fillings: left.length > 1 && left.length <= MOST_DRAWN ? left.map((way) => factsOfWay(view, way)) : undefined,
      supposed: cited.length === 1 ? factsOfWay(view, cited[0]) : undefined,
      breaks: marks ? undefined : choice.cells,
    },
  };
}
