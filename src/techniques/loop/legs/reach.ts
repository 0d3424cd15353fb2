// How far the loop can run straight from a cell, and the pairs of legs that this leaves a clue.

import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Fact } from "../../fact.js";
import type { LoopView } from "../loop-view.js";

/** What a layer's clues ask of their two legs. */
export interface LegClues<T> {
  readonly layer: ClueLayer<T>;
  /** It does not matter which leg comes first. `isStraight` if they lie opposite. */
  fits(value: T, first: number, second: number, isStraight: boolean): boolean;
  /** No longer leg fits. */
  longest(value: T): number;
  /** Follows "needs": "two legs of 3". */
  demand(value: T): string;
}

/** By four times a cell plus a side, the edge that leaves the cell there, or `OFF`. */
const linksBySide = oncePer((grid: Grid) =>
  ([] as number[]).concat(...grid.cells.map((cell) => grid.edgesRound(cell))),
);

function strideOf({ width }: Grid, side: number): number {
  return side % 2 === 0 ? (side - 1) * width : 2 - side;
}

/** The edges from a cell to the frame. Sides count clockwise from the top. */
export function linksFrom(grid: Grid, cell: number, side: number): number[] {
  const [bySide, stride] = [linksBySide(grid), strideOf(grid, side)];
  const links: number[] = [];
  for (let at = cell; bySide[4 * at + side] !== OFF; at += stride) links.push(bySide[4 * at + side]);
  return links;
}

/** What the marks on one side of a cell allow. */
export interface Reach {
  /** The lengths that a leg may have, rising, with 0 if there need be none. */
  readonly lengths: readonly number[];
  /** The edges ahead, up to the first that the leg cannot take. */
  readonly links: readonly number[];
  premises(): Fact[];
}

export function reachOf(view: LoopView, from: number, side: number): Reach {
  const bySide = linksBySide(view.graph);
  const stride = strideOf(view.graph, side);
  const links = [bySide[4 * from + side]];
  const flanks: number[] = [];
  let onward = view.state(links[0]);
  const lengths = onward > 0 ? [] : [0];
  for (let cell = from + stride, turning = 0; onward >= 0 && turning <= 0; cell += stride) {
    const left = bySide[4 * cell + ((side + 1) % 4)];
    const right = bySide[4 * cell + ((side + 3) % 4)];
    turning = Math.max(view.state(left), view.state(right));
    onward = view.state(bySide[4 * cell + side]);
    if (turning !== 0) flanks.push(left, right);
    if (turning >= 0 && onward <= 0) lengths.push(links.length);
    links.push(bySide[4 * cell + side]);
  }
  return { lengths, links, premises: () => view.known([...links, ...flanks]) };
}

/** A way through a cell: the length of the leg on each side, two of which are 0. */
export type Way = readonly number[];

/** Whether any way that the lengths allow and that fits the clue passes a test. */
export function someWay<T>(
  { fits }: LegClues<T>,
  value: T,
  lengths: readonly (readonly number[])[],
  test: (way: Way) => boolean,
): boolean {
  for (let first = 0; first < 3; first++) {
    for (let second = first + 1; second < 4; second++) {
      if (lengths.some((own, side) => side !== first && side !== second && own[0] !== 0)) continue;
      for (const one of lengths[first]) {
        for (const other of lengths[second]) {
          if (one === 0 || other === 0 || !fits(value, one, other, second - first === 2)) continue;
          const way = [0, 0, 0, 0];
          [way[first], way[second]] = [one, other];
          if (test(way)) return true;
        }
      }
    }
  }
  return false;
}

export function waysWithin<T>(clues: LegClues<T>, value: T, lengths: readonly (readonly number[])[]): Way[] {
  const ways: Way[] = [];
  someWay(clues, value, lengths, (way) => ways.push(way) < 0);
  return ways;
}

/** The edges of a way that lie on the grid. */
export function linksOfWay(grid: Grid, cell: number, way: Way): number[] {
  return way.flatMap((length, side) => (length === 0 ? [] : linksFrom(grid, cell, side).slice(0, length)));
}
