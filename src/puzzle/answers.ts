import { type Answer, MARKED, type MarkLayer } from "./board.js";
import { capitals, NOTHING } from "./kinds.js";
import type { DeclaredMarkLook } from "./look.js";
import type { Place } from "./place.js";

const NO_OR_YES = [NOTHING, MARKED];

/** A layer whose sites are marked or not. `yes` and `no` end the sentence "r2c3 is …". */
export function yesOrNo(name: string, place: Place, look: DeclaredMarkLook, yes: string, no: string): MarkLayer {
  return { name, place, look, tokens: () => NO_OR_YES, describe: (token) => (token === MARKED ? yes : no) };
}

/** A layer with a fixed list of tokens. Each one's meaning ends the sentence "r2c3 is …". */
export function markLayer(
  name: string,
  place: Place,
  look: DeclaredMarkLook,
  meanings: Readonly<Record<string, string>>,
): MarkLayer {
  const tokens = Object.keys(meanings).sort((a, b) => Number(b === NOTHING) - Number(a === NOTHING));
  return { name, place, look, tokens: () => tokens, describe: (token) => meanings[token] ?? token };
}

export const shade = yesOrNo("shade", "cell", { kind: "shade" }, "shaded", "unshaded");
export const line = yesOrNo("line", "edge", { kind: "line" }, "part of the loop", "not part of the loop");
/** A line along the grid lines, from corner to corner. */
export const gridLine = yesOrNo("line", "grid-line", { kind: "line" }, "a line", "crossed out");
export const border = yesOrNo("border", "edge", { kind: "border" }, "a border", "not a border");

/** The answer of a genre whose `solution` is just the tokens of one layer. */
export function written(layer: MarkLayer): Answer {
  return {
    layers: [layer],
    write: (board) => board.tokens(layer),
    read(tokens, puzzle) {
      const listed = layer.tokens(puzzle);
      const clean = new Map(listed.map((token) => [capitals(token), token]));
      for (const token of listed) clean.set(token, token);
      return { [layer.name]: tokens.map((token) => clean.get(token) ?? clean.get(capitals(token)) ?? token) };
    },
  };
}
