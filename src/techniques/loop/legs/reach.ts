// How far the loop can run straight from a cell, and the pairs of legs that this leaves a clue.

import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, ORTHOGONAL } from "../../../puzzle/grid.js";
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

/** The edges from a cell to the frame. Sides count clockwise from the top. */
export function linksFrom(grid: Grid, cell: number, side: number): number[] {
  return grid.ray(cell, ORTHOGONAL[side]).map((next, at, ray) => grid.edgeBetween(ray[at - 1] ?? cell, next));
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
  const { graph } = view;
  const [ahead, left, right] = [0, 1, 3].map((turn) => ORTHOGONAL[(side + turn) % 4]);
  const [links, flanks]: number[][] = [[graph.edgeTowards(from, ahead)], []];
  const lengths = view.state(links[0]) > 0 ? [] : [0];
  for (let cell = from, length = 1; view.state(links[length - 1]) >= 0; length++) {
    cell = graph.step(cell, ahead);
    const turns = [graph.edgeTowards(cell, left), graph.edgeTowards(cell, right)];
    const turning = Math.max(view.state(turns[0]), view.state(turns[1]));
    links.push(graph.edgeTowards(cell, ahead));
    if (turning !== 0) flanks.push(...turns.filter((link) => view.state(link) === turning));
    if (turning >= 0 && view.state(links[length]) <= 0) lengths.push(length);
    if (turning > 0) break;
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
