import { listed } from "../../puzzle/listed.js";
import type { Ways } from "./ways.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Counts are spelt out, so that they are not taken for clues. */
export function spelt(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** "one cell", "three shaded cells". */
export function some(count: number, plural: string): string {
  return `${spelt(count)} ${count === 1 ? plural.replace(/s$/, "") : plural}`;
}

/** "a run of 3", "runs of 1 and 2". */
export function runsNamed(runs: readonly number[]): string {
  return runs.length === 0 ? "no run" : `${runs.length === 1 ? "a run" : "runs"} of ${listed(runs.map(String))}`;
}

/** "1 + 3 = 4", or just "4". */
export function addedUp(parts: readonly number[]): string {
  const sum = parts.reduce((a, b) => a + b, 0);
  return parts.length > 1 ? `${parts.join(" + ")} = ${sum}` : String(sum);
}

/** "in only one way", or "in only two ways, which agree on one open cell". */
export function inWays(ring: Ways): string {
  const { ways } = ring;
  return `in only ${some(ways.length, "ways")}${ways.length > 1 ? `, which ${agreeing(ring, ways)}` : ""}`;
}

/** "agree on three open cells". */
export function agreeing(ring: Ways, ways: readonly number[]): string {
  return `agree on ${some(ring.shared(ways).length, "open cells")}`;
}

export function theMiddle(count: number): string {
  return `the middle ${count === 1 ? "cell" : spelt(count)}`;
}
