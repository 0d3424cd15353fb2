// The numbers and the loop, as Slitherlink's techniques read them.

import { gridLine } from "../../../puzzle/answers.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { number } from "../../../puzzle/kinds.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { nodesOn } from "../../../rules/arms.js";
import { closedLoop } from "../../../rules/loop.js";
import type { Fact } from "../../../techniques/fact.js";
import { type LoopView, loopThrough } from "../../../techniques/loop/loop-view.js";

export const numbers = inCells(number());
export const [singleLoop, noEnds] = closedLoop(gridLine);
export const loop = loopThrough(nodesOn(gridLine), gridLine);

/** In the order of `gridLinesRound`. */
export const SIDE_NAMES = ["top", "right", "bottom", "left"];

export interface Numbered extends Clue<number> {
  readonly sides: readonly number[];
  /** Such as "the 3 at r4c5". */
  readonly name: string;
}

function findNumbered(puzzle: Puzzle): Map<number, Numbered> {
  const withSides = (clue: Clue<number>): Numbered => ({
    ...clue,
    sides: puzzle.grid.gridLinesRound(clue.site),
    name: puzzle.nameOf(clue),
  });
  return new Map(puzzle.clues(numbers).map((clue) => [clue.site, withSides(clue)]));
}

export function numberAt(puzzle: Puzzle, cell: number): Numbered | undefined {
  return puzzle.once(findNumbered, findNumbered).get(cell);
}

export function everyNumber(puzzle: Puzzle): Numbered[] {
  return [...puzzle.once(findNumbered, findNumbered).values()];
}

/** One way to decide some open grid lines, as those that it draws. */
export type Way = readonly number[];

export function linesAmong(view: LoopView, way: Way, links: readonly number[]): number {
  return links.filter((link) => view.state(link) > 0 || way.includes(link)).length;
}

/** The ways to decide the `open` grid lines that satisfy the clues. */
export function waysFor(view: LoopView, open: readonly number[], clues: readonly Numbered[]): Way[] {
  const missing = clues.map(({ sides, value }) => value - linesAmong(view, [], sides));
  return range(1 << open.length)
    .map((bits) => open.filter((_, at) => (bits >> at) & 1))
    .filter((way) => clues.every(({ sides }, at) => way.filter((link) => sides.includes(link)).length === missing[at]));
}

/** What all the ways have in common, if there are any. */
export function sharedBy(view: LoopView, open: readonly number[], ways: readonly Way[]): Fact[] {
  if (ways.length === 0) return [];
  return [
    ...view.drawn(open.filter((link) => ways.every((way) => way.includes(link)))),
    ...view.crossed(open.filter((link) => !ways.some((way) => way.includes(link)))),
  ];
}
