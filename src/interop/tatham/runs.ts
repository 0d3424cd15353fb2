// The ways in which descriptions list cells, with letters for runs of empty ones.

import { cellsIn, gap, withGaps } from "../../codecs/fields.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import type { Game } from "./game.js";

/** The numbers from 0, as one sign each. */
export const COUNT_SIGNS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function exactly<T>(items: T[], length: number, what: string): T[] {
  if (items.length === length) return items;
  throw new PuzzleError(`the game ID has ${items.length} ${what}, but its size calls for ${length}`);
}

export function letterValue(letter: string): number {
  return Number.parseInt(letter, 36) - 9;
}

/** Cells from the parts that a pattern finds. A description far too long is refused before it is spelt out. */
export function expand(text: string, part: RegExp, length: number, cells: (part: string) => string[]): string[] {
  if (text.length > 5 * length) throw new PuzzleError("the game ID is too long for its size");
  return exactly((text.match(part) ?? []).flatMap(cells), length, "cells");
}

export function numberOrRun(part: string): string[] {
  return /\d/.test(part) ? [Number(part) === 0 ? NOTHING : part] : gap(letterValue(part));
}

export function upTo(highest: number, tokens: readonly string[]): (string | undefined)[] {
  return tokens.map((token) => (Number(token) >= 1 && Number(token) <= highest ? token : undefined));
}

/** The form of a description that is only numbers above 0 and runs. */
export const POSITIVE_NUMBERS = /^(?!.*(?<!\d)0)[\da-z_]+$/;

/** Numbers of any length, with `_` between two that follow each other. */
export function readNumbers(text: string, length: number): string[] {
  return expand(text, /\d+|[a-z]/g, length, numberOrRun);
}

export function writeNumbers(numbers: readonly (string | undefined)[]): string {
  const parted = numbers.map((number, at) => (number && numbers[at + 1] ? `${number}_` : number));
  return withGaps(parted, "a");
}

/** A game's `read` and `write`, if it has one sign for each clue in a cell. `tokens` are ours, by sign. */
export function signCells(tokens: Readonly<Record<string, string>>): Pick<Game, "read" | "write"> {
  const signOf = (token: string): string | undefined => Object.keys(tokens).find((sign) => tokens[sign] === token);
  return {
    read: (description, grid) => ({
      grid: expand(description, /./g, grid.size, (sign) => (sign in tokens ? [tokens[sign]] : gap(letterValue(sign)))),
    }),
    write: (puzzle) => withGaps(cellsIn(puzzle).map(signOf), "a"),
  };
}

export function digits(signs: string): Record<string, string> {
  return Object.fromEntries(Array.from(signs, (sign) => [sign, sign]));
}

/** For `refuses`, where every clue shapes the puzzle: the first that is no number from 1 to `highest`. */
export function clueBeyond(highest: number, puzzle: Puzzle): string | undefined {
  const tokens = cellsIn(puzzle);
  const cell = upTo(highest, tokens).findIndex((number, at) => number === undefined && tokens[at] !== NOTHING);
  return cell < 0 ? undefined : `the ${tokens[cell]} at ${puzzle.grid.name(cell)}`;
}
