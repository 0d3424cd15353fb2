import type { MarkLayer } from "../../puzzle/board.js";
import { listed } from "../../puzzle/listed.js";

const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A token with no article: "4", "park". */
export function bare(layer: MarkLayer, token: string): string {
  return layer.describe(token).replace(/^(an?|the) /, "");
}

/** "2, 3 and 5". */
export function bareList(layer: MarkLayer, tokens: readonly string[], joint = "and"): string {
  return listed(
    tokens.map((token) => bare(layer, token)),
    joint,
  );
}

/** A count in words, so that it is not taken for a number in the grid. */
export function spelt(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

/** "one cell", "three 2s", "two pluses". */
export function some(count: number, noun: string): string {
  return `${spelt(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}
