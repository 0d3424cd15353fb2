// The ways in which a line can make its sum, at three depths of looking.
import { MOST_DISTINCT_NUMBERS, sumTable } from "../../../propagators/sum-sets.js";
import { MARKED } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import type { Options } from "../../../techniques/latin/ways.js";

/** Where a line's shaded cells lie, and the numbers between them as bits, with the 1 lowest. */
export interface Layout {
  readonly from: number;
  readonly to: number;
  readonly set: number;
}

/** Whether a layout suits what the cells of its line may hold. */
export type Sieve = (layout: Layout, options: Options) => boolean;

function bitOf(token: string): number {
  return token === MARKED ? 0 : 1 << (Number(token) - 1);
}

export function numbersIn(set: number): number[] {
  return range(MOST_DISTINCT_NUMBERS, 1).filter((number) => set & (1 << (number - 1)));
}

/** Undefined if the line has too many numbers to list their sets. */
export function layoutsOf(sum: number, length: number): Layout[] | undefined {
  const numbers = range(length - 2, 1);
  if (numbers.length > MOST_DISTINCT_NUMBERS) return undefined;
  return range(length - 1).flatMap((from) =>
    range(length - 1 - from).flatMap((width) =>
      sumTable(numbers, width, sum).sets.map((set) => ({ from, to: from + width + 1, set })),
    ),
  );
}

export function isBetween({ from, to }: Layout, at: number): boolean {
  return at > from && at < to;
}

export function isShaded({ from, to }: Layout, at: number): boolean {
  return at === from || at === to;
}

export function allows(layout: Layout, at: number, token: string): boolean {
  if (isShaded(layout, at) || token === MARKED) return isShaded(layout, at) && token === MARKED;
  return isBetween(layout, at) === ((layout.set & bitOf(token)) !== 0);
}

export const byShading: Sieve = (layout, options) =>
  options.every((tokens, at) => tokens.some((token) => (token === MARKED) === isShaded(layout, at)));

export const byWrittenNumbers: Sieve = (layout, options) =>
  byShading(layout, options) && options.every((tokens, at) => tokens.length > 1 || allows(layout, at, tokens[0]));

/** Each cell has something left to hold, and each number a cell. */
export const byNotes: Sieve = (layout, options) => {
  const left = options.map((tokens, at) => tokens.filter((token) => allows(layout, at, token)));
  return left.every(({ length }) => length > 0) && new Set(left.flat()).size === options.length - 1;
};
