import { range } from "../../puzzle/grid.js";
import type { RingClue, RingTest } from "../../rules/ring-clues.js";
import { runsIn, WHOLE_RING } from "./bits.js";

/** All that a clue allows, wherever it stands. */
export interface Meaning {
  /** The fillings of the ring, as bits. */
  readonly ways: readonly number[];
  /** The lists of run lengths. A plain clue has one. */
  readonly readings: readonly (readonly number[])[];
  /** The lengths that a run may have, in ascending order. */
  readonly lengths: readonly number[];
  /** The numbers of runs, in ascending order. */
  readonly counts: readonly number[];
  /** The least and the most cells in runs. */
  readonly least: number;
  readonly most: number;
}

export function distinct(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The different lists of run lengths that some ways have. */
export function readingsOf(ways: readonly number[]): number[][] {
  return distinct(ways.map((way) => Number(runsIn(way).join("")))).map((key) =>
    key === 0 ? [] : [...String(key)].map(Number),
  );
}

const MEANINGS_KEPT = 1024;
const meanings = new WeakMap<RingTest, Map<string, Meaning>>();

export function meaningOf(fits: RingTest, clue: RingClue): Meaning {
  const byClue = meanings.get(fits) ?? new Map<string, Meaning>();
  const key = clue.join("");
  const known = byClue.get(key);
  if (known !== undefined) return known;
  const ways = range(WHOLE_RING + 1).filter((way) => fits(clue, runsIn(way)));
  const readings = readingsOf(ways);
  const meaning: Meaning = {
    ways,
    readings,
    lengths: distinct(readings.flat()),
    counts: distinct(readings.map((runs) => runs.length)),
    least: Math.min(...readings.map(total)),
    most: Math.max(...readings.map(total)),
  };
  if (byClue.size >= MEANINGS_KEPT) byClue.clear();
  meanings.set(fits, byClue.set(key, meaning));
  return meaning;
}

/** The lengths that a further run may have, once runs of the `finished` lengths are made. */
export function lengthsAfter({ readings }: Meaning, finished: readonly number[]): number[] {
  return distinct(
    readings.flatMap((runs) => {
      const rest = [...runs];
      for (const length of finished) {
        if (!rest.includes(length)) return [];
        rest.splice(rest.indexOf(length), 1);
      }
      return rest;
    }),
  );
}
