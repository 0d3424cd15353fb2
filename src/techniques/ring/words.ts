import { listed } from "../../puzzle/listed.js";
import { spelt } from "../numerals.js";
import type { Ways } from "./ways.js";

/** "one cell", "three shaded cells". */
export function soMany(count: number, plural: string): string {
  return `${spelt(count)} ${count === 1 ? plural.replace(/s$/, "") : plural}`;
}

/** "a run of 3", "runs of 1 and 2". */
export function runsNamed(runs: readonly number[]): string {
  return runs.length === 0 ? "no run" : `${runs.length === 1 ? "a run" : "runs"} of ${listed(runs.map(String))}`;
}

/** "in only one way", or "in only two ways, which agree on one open cell". */
export function inWays(ring: Ways): string {
  const { ways } = ring;
  return `in only ${soMany(ways.length, "ways")}${ways.length > 1 ? `, which ${agreeing(ring, ways)}` : ""}`;
}

/** "agree on three open cells". */
export function agreeing(ring: Ways, ways: readonly number[]): string {
  return `agree on ${soMany(ring.shared(ways).length, "open cells")}`;
}

export function theMiddle(count: number): string {
  return `the middle ${count === 1 ? "cell" : spelt(count)}`;
}
