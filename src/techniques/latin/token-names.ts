import type { MarkLayer } from "../../puzzle/board.js";
import { listed } from "../../puzzle/listed.js";
import { spelt } from "../numerals.js";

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

/** "one cell", "three 2s", "two pluses". */
export function some(count: number, noun: string): string {
  return `${spelt(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}
