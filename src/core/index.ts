// What JavaScript can call. `sat/core.ts` has the same list with its types.
import {
  checked,
  clearAssignment,
  DECIDED,
  depth,
  fixed,
  Lit,
  reasons,
  trail,
  trailLength,
  values,
  variables,
} from "./assignment";
import { arenaUsed, clearClauses, watches } from "./clauses";
import { clearCounting, postCount } from "./counting";
import { clearEngine, propagated } from "./engine";
import { because, DEDUCED, depthOf, held, imply } from "./inference";
import { clearLearning } from "./learning";
import { IntList, Ints, uncleared, unset } from "./lists";
import { clearOrder } from "./order";
import { addOneOfEach, addPattern, clearPatterns, listSomeOfEach, pickLits } from "./patterns";
import { addClause, clearProblem, prefer, some } from "./problem";
import { Propagator } from "./propagator";
import { clearSchedule, enlist, wakers } from "./schedule";
import { clearScratch } from "./scratch";
import { clearSearch, conflictCount, core, decisionCount, exclude, search } from "./search";
import { addSuppositions, causes, clearSupposing, listCauses } from "./supposing";
import { clearWork } from "./work";

export { backtrack } from "./engine";
export { addChoices } from "./patterns";
export { addShortClause, and, newVariables, prefer, xor } from "./problem";
export * from "./propagators/index";
export { openSupposition, retractTo } from "./supposing";
export { limitTime, steps } from "./work";

const BYTES_PER_VARIABLE: f64 = 90;

/** The list that JavaScript fills before a call that takes one. */
let staged = unset<IntList>();

/** Forgets the problem and keeps the memory. It must be the first call. */
export function clear(): void {
  heap.reset();
  staged = new IntList(1024);
  clearAssignment();
  clearOrder();
  clearClauses();
  clearSchedule();
  clearScratch();
  clearWork();
  clearEngine();
  clearLearning();
  clearSearch();
  clearCounting();
  clearPatterns();
  clearSupposing();
  clearProblem();
}

export function newInts(length: i32): Ints {
  return uncleared<i32>(length);
}

/** Gives where to write a list of literals. */
export function stage(length: i32): Ints {
  staged.length = 0;
  staged.reserve(length);
  staged.length = length;
  return staged.items;
}

function stagedLits(): IntList {
  for (let i = 0; i < staged.length; i++) checked(staged[i]);
  return staged;
}

export function addStagedClause(extra: Lit): void {
  addClause(stagedLits(), checked(extra));
}

export function someStaged(): Lit {
  return some(stagedLits());
}

export function countStaged(least: f64, most: f64, guard: Lit): void {
  postCount(stagedLits(), least, most, checked(guard));
}

/** The list holds sites, which become their literals. */
export function pickStaged(lits: Ints): void {
  pickLits(staged, lits);
}

export function patternStaged(pattern: Ints, width: i32, guard: Lit): void {
  addPattern(pattern, width, stagedLits(), checked(guard));
}

export function oneOfEachStaged(times: i32, mayLack: bool, guard: Lit): void {
  addOneOfEach(staged, times, mayLack, checked(guard));
}

export function preferStaged(flip: i32, priority: f64): void {
  for (let i = 0; i < staged.length; i++) prefer(staged[i] ^ flip, priority);
}

export function someOfEachList(lits: Ints, start: Ints, sites: Ints): IntList {
  listSomeOfEach(lits, start, sites, staged);
  return staged;
}

/** Adds to the list those of the literals `first`, `first + stride` and so on, before `end`, that are true. */
export function stageTrue(first: Lit, end: Lit, stride: i32): void {
  for (let lit = first; lit < end; lit += stride) if (values[checked(lit)] > 0) staged.push(lit);
}

export function stagedList(): IntList {
  return staged;
}

export function excludeStaged(): void {
  exclude(stagedLits());
}

export function searchStaged(mostConflicts: f64, decides: bool): i32 {
  return search(stagedLits(), mostConflicts, decides);
}

export function supposeStaged(): bool {
  return addSuppositions(stagedLits());
}

export function addPropagator(propagator: Propagator, guard: Lit): void {
  enlist(propagator, guard);
}

export function watch(propagator: Propagator, lit: Lit, tag: i32): void {
  propagator.watch(lit, tag);
}

export function hostImply(lit: Lit, note: i32, isDeduced: bool): bool {
  return imply(checked(lit), note, isDeduced ? DEDUCED : 0);
}

export function hostHeld(lit: Lit): bool {
  return held(checked(lit));
}

export function hostBecause(lit: Lit): void {
  because(checked(lit));
}

export function value(lit: Lit): i32 {
  return values[checked(lit)];
}

export function fixedValue(lit: Lit): i32 {
  return fixed(checked(lit));
}

export function depthOfLit(lit: Lit): i32 {
  return depthOf(checked(lit));
}

export function isDecided(lit: Lit): bool {
  return reasons[checked(lit) >> 1] === DECIDED;
}

export function valuesAddress(): usize {
  return changetype<usize>(values);
}

export function trailAddress(): Ints {
  return trail;
}

export function assignedCount(): i32 {
  return trailLength;
}

export function variableCount(): i32 {
  return variables;
}

export function currentDepth(): i32 {
  return depth;
}

export function conflicts(): i32 {
  return conflictCount;
}

export function decisions(): i32 {
  return decisionCount;
}

export function propagations(): f64 {
  return f64(propagated);
}

export function footprint(): f64 {
  return f64(variables) * BYTES_PER_VARIABLE + 4 * f64(arenaUsed) + f64(watches.bytes) + f64(wakers.bytes);
}

export function coreList(): IntList {
  return core;
}

export function clashList(): IntList {
  return causes;
}

export function causeList(lit: Lit): IntList {
  listCauses(checked(lit));
  return causes;
}
