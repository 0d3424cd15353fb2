// Choices are `width` literals for each position, one after the other. A set of a position's choices is the bits of an integer.
import { values } from "../assignment";
import { because, held } from "../inference";
import { Ints } from "../lists";

export function openChoices(lits: Ints, first: i32, width: i32): i32 {
  let open = 0;
  for (let index = 0; index < width; index++) open |= i32(values[lits[first + index]] >= 0) << index;
  return open;
}

/** The same for the moment that is being explained. */
export function pastChoices(lits: Ints, first: i32, width: i32): i32 {
  let open = 0;
  for (let index = 0; index < width; index++) if (!held(lits[first + index] ^ 1)) open |= 1 << index;
  return open;
}

export function blameStruck(lits: Ints, first: i32, struck: i32): void {
  for (let rest = struck; rest !== 0; rest &= rest - 1) because(lits[first + ctz(rest)] ^ 1);
}
