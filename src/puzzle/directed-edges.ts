// A file may list an edge with either cell first. In a layer of directed edges that order is the clue.
import type { ClueLayer } from "./clue-layer.js";
import { NOTHING } from "./kinds.js";

/** From the edge's first cell in reading order, from its second, or listed both ways. */
export const FORWARD = ">";
export const BACKWARD = "<";
export const BOTH_WAYS = "<>";

export function isDirected({ place, kind }: ClueLayer): boolean {
  return place === "edge" && kind.read(BOTH_WAYS) !== undefined;
}

/** An edge's token once it is listed in one more way. */
export function withWay(held: string, isForward: boolean): string {
  const way = isForward ? FORWARD : BACKWARD;
  return held === NOTHING || held === way ? way : BOTH_WAYS;
}

/** The edge's two cells in each order in which it is listed. */
export function listingsOf(token: string, [first, second]: readonly number[]): [number, number][] {
  const forward: [number, number][] = token === BACKWARD ? [] : [[first, second]];
  return token.includes(BACKWARD) ? [...forward, [second, first]] : forward;
}
