// The value of each literal, and when and why it got it.
import { refuseLiteral } from "./host";
import { IntList, Ints, resized, unset } from "./lists";

/** Twice a variable's number, plus one if it is negated. Variable 0 is always true. */
export type Lit = i32;
export const TRUE: Lit = 0;
export const FALSE: Lit = 1;

/** The two low bits of a reason say what the rest is: a clause, the other literal of a pair, or a propagator's address. */
export const BY_CLAUSE = 0;
export const BY_PAIR = 1;
export const BY_PROPAGATOR = 2;
export const DECIDED = 3;

export let variables = 0;
/** By literal: 1 true, -1 false, 0 open. */
export let values = unset<StaticArray<i8>>();
export let depths = unset<Ints>();
export let reasons = unset<Ints>();
/** What a propagator wants to hear again when it is asked for its reason. */
export let notes = unset<Ints>();
export let positions = unset<Ints>();
/** The sign that each variable had last, or is to be tried with first. */
export let phases = unset<StaticArray<u8>>();
export let trail = unset<Ints>();
export let trailLength = 0;
/** Where on the trail each depth begins, from depth 1. */
export let depthStarts = unset<IntList>();
export let depth = 0;

export function clearAssignment(): void {
  variables = trailLength = depth = 0;
  depthStarts = new IntList(256);
}

export function reserveAssignment(room: i32): void {
  values = resized(values, 2 * variables, 2 * room);
  depths = resized(depths, variables, room);
  reasons = resized(reasons, variables, room);
  notes = resized(notes, variables, room);
  positions = resized(positions, variables, room);
  phases = resized(phases, variables, room);
  trail = resized(trail, trailLength, room);
}

export function addVariable(): i32 {
  const variable = variables++;
  values[2 * variable] = values[2 * variable + 1] = 0;
  depths[variable] = 0;
  phases[variable] = 1;
  return variable;
}

/** Memory is read unchecked, so each literal that comes from outside passes here first. */
export function checked(lit: Lit): Lit {
  if (u32(lit) >= u32(2 * variables)) refuseLiteral(lit);
  return lit;
}

export function assign(lit: Lit, reason: i32): void {
  const variable = lit >> 1;
  values[lit] = 1;
  values[lit ^ 1] = -1;
  depths[variable] = depth;
  reasons[variable] = reason;
  positions[variable] = trailLength;
  trail[trailLength++] = lit;
}

/** Like `values`, but only for what holds in every solution. */
export function fixed(lit: Lit): i32 {
  return depths[lit >> 1] === 0 ? values[lit] : 0;
}

export function openDepth(): void {
  depthStarts.push(trailLength);
  depth++;
}

/** The caller has opened the literals of the deeper depths again. */
export function closeDepthsAbove(kept: i32): void {
  trailLength = depthStarts[kept];
  depth = depthStarts.length = kept;
}
