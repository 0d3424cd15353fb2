// puzz.link's code of a number with an arrow.

import type { Grid } from "../puzzle/grid.js";
import { HIDDEN } from "../puzzle/kinds.js";
import { firstFew } from "../puzzle/listed.js";
import type { Body } from "./body.js";
import { BLOCKED } from "./regions.js";

const ARROWS = ["", "n", "s", "w", "e"];

/** A number with no arrow is read as just the number. With no number either, it is `#`. */
export function readArrowCode(sign: string, body: Body): string {
  const code = sign === "-" ? body.number(1, 5) : body.digit(sign, 10);
  const isHidden = sign !== "-" && code < 5 && body.rest.startsWith(".") && body.sign() !== undefined;
  const count = isHidden ? HIDDEN : body.number(sign === "-" ? 3 : code < 5 ? 1 : 2, 16);
  return code % 5 === 0 && isHidden ? BLOCKED : `${count}${ARROWS[code % 5]}`;
}

/** Undefined for a number that is too large. */
export function writeArrowCode(token: string): string | undefined {
  if (token === BLOCKED) return "0.";
  const arrow = ARROWS.indexOf(token.slice(-1));
  const count = token.startsWith(HIDDEN) ? "." : Number(token.slice(0, -1)).toString(16);
  return [`${arrow}${count}`, `${arrow + 5}${count}`, `-${arrow}${count}`][count.length - 1];
}

/** A number with no arrow counts nothing, and puzz.link accepts no solution of a puzzle that has one. */
export function withoutArrowless(
  body: Body,
  grid: Grid,
  tokens: readonly string[],
  blankOf: (token: string) => string,
): string[] {
  const isBare = (token: string): boolean => /\d$/.test(token);
  const names = tokens.flatMap((token, cell) => (isBare(token) ? `${token} at ${grid.name(cell)}` : []));
  if (names.length > 0)
    body.remarks.push(`a number has no arrow, so its cell is taken as a blank clue (${firstFew(names)})`);
  return tokens.map((token) => (isBare(token) ? blankOf(token) : token));
}
