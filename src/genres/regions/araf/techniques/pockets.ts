// The parts into which a region cuts the rest of the grid.

import { counted } from "../../../../puzzle/counted.js";
import { exitsOf, type Plot } from "../../../../techniques/areas/plots.js";
import { addition } from "../../../../techniques/numerals.js";
import type { Position } from "../../../../techniques/position.js";
import { areaOf } from "./fit.js";
import type { Way } from "./pairing.js";
import { cellsIn } from "./words.js";

/** With more numbers, nobody would add them up. */
const MOST_ADDED = 8;

/** A part that cannot be divided by itself. */
export interface Pocket {
  readonly plots: readonly Plot[];
  /** Follows "would leave". */
  words(position: Position): string;
}

/** Half of its numbers are the larger ones of their regions, and half the smaller. */
function flawOf({ pair, may }: Way, plots: readonly Plot[]): string | undefined {
  const values = plots.flatMap((plot) => pair.pairing.numbersIn(plot).map(({ value }) => value)).sort((a, b) => a - b);
  if (values.length % 2 === 1) return `${counted(values.length, "number")}, which cannot be paired off`;
  if (values.length === 0 || values.length > MOST_ADDED) return undefined;
  const least = values.slice(0, values.length / 2).map((value) => value + 1);
  const most = values.slice(values.length / 2).map((value) => value - 1);
  const sum = (areas: readonly number[]): number => areas.reduce((total, area) => total + area);
  const [area, kept] = [areaOf(plots), areaOf(plots.filter((plot) => !may.has(plot)))];
  if (area < sum(least)) return `fewer cells than the ${addition(least)} that its numbers need`;
  return kept > sum(most) ? `more cells than the ${addition(most)} that its numbers allow` : undefined;
}

/** The smallest first. */
export function pocketsOf(way: Way): Pocket[] {
  const seen = new Set(way.must);
  const parts: Plot[][] = [];
  for (const first of [...way.must].flatMap(({ gates }) => [...gates.keys()])) {
    if (seen.has(first)) continue;
    const part = [first];
    seen.add(first);
    for (const plot of part) for (const next of exitsOf(plot)) if (!seen.has(next) && seen.add(next)) part.push(next);
    parts.push(part);
  }
  return parts
    .sort((a, b) => a.length - b.length)
    .flatMap((plots) => {
      const flaw = flawOf(way, plots);
      if (flaw === undefined) return [];
      return {
        plots,
        words: ({ grid }: Position) => `the part at ${grid.name(Math.min(...cellsIn(plots)))} cut off with ${flaw}`,
      };
    });
}
