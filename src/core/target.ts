// The longest assignment without a conflict that a long search has reached. Deciding as it did keeps the search near a solution.
import { depth, depthStarts, Lit, phases, trail, variables } from "./assignment";
import { unset } from "./lists";

const AIMED: u8 = 2;

/** By variable: 0, or `AIMED` plus its sign. */
let signs = unset<StaticArray<u8>>();
let isSet = false;
let record = 0;

export function clearTarget(): void {
  signs = new StaticArray<u8>(0);
  dropTarget();
}

/** For when the search has found what it was after, or is asked for something else. */
export function dropTarget(): void {
  if (isSet) signs.fill(0);
  isSet = false;
  record = 0;
}

/** Lets a shorter assignment take over, as the longest may lead nowhere. */
export function forgetRecord(): void {
  record = 0;
}

/** At a conflict, takes what stood before the last decision as the target if it is a record. */
export function offerTarget(): void {
  if (depth === 0 || depthStarts[depth - 1] <= record) return;
  if (signs.length < variables) signs = new StaticArray<u8>(2 * variables);
  isSet = true;
  record = depthStarts[depth - 1];
  for (let at = 0; at < record; at++) signs[trail[at] >> 1] = AIMED | u8(trail[at] & 1);
}

/** The literal with which to decide a variable. */
export function favoured(variable: i32): Lit {
  const isAimed = isSet && variable < signs.length && signs[variable] !== 0;
  return (variable << 1) | (isAimed ? signs[variable] & 1 : phases[variable]);
}
