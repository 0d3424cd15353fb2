import type { MarkLayer } from "../puzzle/board.js";
import { type Fact, holding, lacking } from "./fact.js";
import type { Position } from "./position.js";

/**
 * What follows if each of the cells holds one of its `allowed` tokens. Where that settles some cells outright, the
 * pencil notes of the others are left for a step of their own.
 */
export function limitedTo(
  position: Position,
  layer: MarkLayer,
  cells: readonly number[],
  allowed: (at: number) => ReadonlySet<string>,
): Fact[] {
  const marks = cells.flatMap((cell, at) => {
    if (position.token(layer, cell) !== "") return [];
    const tokens = allowed(at);
    if (tokens.size === 1) return holding(layer, cell, [...tokens][0]);
    return position.candidates(layer, cell).flatMap((token) => (tokens.has(token) ? [] : lacking(layer, cell, token)));
  });
  return marks.some(({ holds }) => holds) ? marks.filter(({ holds }) => holds) : marks;
}
