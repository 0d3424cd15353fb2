import { clueLookOf } from "../../looks/look-of.js";
import { likelyTokens } from "../../looks/tokens.js";
import { MARKED } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { COMPASS, range } from "../../puzzle/grid.js";
import { HIDDEN, NOTHING, regionLabel } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";

const LONE_SIGNS = [..."abcdefghijklmnopqrstuvwxyz", ...COMPASS, ..."<>^*+-"];

export function hasNumber(token: string): boolean {
  return /\d/.test(token);
}

export function holdsLabels(layer: ClueLayer): boolean {
  return clueLookOf(layer).outline === "regions" || layer.kind.read === regionLabel.read;
}

/** The clean tokens to try in a layer: those that its look lists, and those of the example with other numbers. */
export function vocabularyOf(blank: Puzzle, layer: ClueLayer, shown: readonly string[]): string[] {
  const { grid, genre } = blank;
  const clean = (texts: readonly string[]): string[] =>
    texts.flatMap((text) => {
      const value = text === NOTHING ? undefined : layer.kind.read(text);
      return value === undefined ? [] : layer.kind.write(value);
    });
  const listed = likelyTokens(blank, layer, 0);
  const largest = Math.max(
    2 * Math.max(grid.width, grid.height),
    ...shown.map((token) => 2 * Number(/\d+/.exec(token) ?? 0)),
  );
  const numbers = range(Math.min(largest, 2 * grid.size) + 1).map(String);
  const renumbered = shown
    .filter((token) => /^\D*\d+\D*$/.test(token))
    .flatMap((token) => numbers.map((number) => token.replace(/\d+/, number)));
  const marks = genre.answer.layers.flatMap((marked) => marked.tokens(blank));
  const guessed = listed.length > 0 ? [] : [...numbers, ...LONE_SIGNS];
  return [...new Set(clean([...listed, ...shown, ...renumbered, ...marks, ...guessed, HIDDEN, MARKED]))];
}
