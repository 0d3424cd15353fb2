// Every clause, in one buffer, and the lists through which propagation finds them.
import { Lit, values, variables } from "./assignment";
import { IntList, Ints, PAIR, PairLists, resized, uncleared, unset } from "./lists";

/** A stored clause is its length, its glue, the conflict at which it was last used, then its literals. */
export const GLUE = 1;
export const LAST_USED = 2;
export const HEADER = 3;

/** The glue of a clause that is never deleted. A learnt clause's glue is the number of depths that it spans. */
export const PERMANENT = 0;
/** The glue of a clause that is not watched: a propagator's reason, or a deleted clause. */
export const DISPOSABLE = -1;
/** In a watch list, stands in place of the reference for a clause of two literals, which lives there alone. */
export const BINARY = -1;

const GLUE_ALWAYS_KEPT = 2;
const GLUE_KEPT_WHILE_USED = 6;
const FIRST_ROOM = 1 << 17;
/** The most that one array can hold. */
const MOST_ROOM = (1 << 28) - 16;

export let arena = unset<Ints>();
export let arenaUsed = 0;
export let garbage = 0;
/** For each literal, the clauses to visit when it turns false: another of their literals, and their reference. */
export let watches = unset<PairLists>();
/** Room to put one clause together. */
export let draft = unset<IntList>();
let learnt = unset<IntList>();
let stale = unset<IntList>();

export function clearClauses(): void {
  arena = uncleared<i32>(FIRST_ROOM);
  arenaUsed = garbage = 0;
  watches = new PairLists();
  draft = new IntList(1024);
  learnt = new IntList();
  stale = new IntList();
}

export function storeClause(lits: IntList, glue: i32, now: i32): i32 {
  const ref = arenaUsed;
  const length = lits.length;
  const end = ref + HEADER + length;
  if (end > arena.length) arena = resized(arena, ref, max(end, min(2 * end, MOST_ROOM)));
  arena[ref] = length;
  arena[ref + GLUE] = glue;
  arena[ref + LAST_USED] = now;
  for (let i = 0; i < length; i++) arena[ref + HEADER + i] = lits[i];
  arenaUsed = end;
  if (glue === DISPOSABLE) garbage += HEADER + length;
  else attach(ref);
  return ref;
}

export function storeBinary(a: Lit, b: Lit): void {
  watches.push(a, b, BINARY);
  watches.push(b, a, BINARY);
}

/** Drops the clauses that were stored last. None of them may be watched, or be a reason. */
export function dropClausesFrom(ref: i32): void {
  arenaUsed = ref;
}

/** Marks for deletion the half of the learnt clauses that has gone unused for longest. */
export function forgetHalf(recently: i32, now: i32): void {
  stale.length = 0;
  for (let i = 0; i < learnt.length; i++) {
    const ref = learnt[i];
    const glue = arena[ref + GLUE];
    if (glue > GLUE_KEPT_WHILE_USED || (glue > GLUE_ALWAYS_KEPT && arena[ref + LAST_USED] < recently)) stale.push(ref);
  }
  const half = stale.length >> 1;
  // The median is found by bisection, which needs no memory.
  let median = 0;
  for (let above = now + 1; above - median > 1; ) {
    const middle = median + ((above - median) >> 1);
    if (staleBefore(middle) <= half) median = middle;
    else above = middle;
  }
  for (let i = 0, ties = half - staleBefore(median); i < stale.length; i++) {
    const lastUsed = arena[stale[i] + LAST_USED];
    if (lastUsed < median || (lastUsed === median && ties-- > 0)) arena[stale[i] + GLUE] = DISPOSABLE;
  }
}

function staleBefore(time: i32): i32 {
  let count = 0;
  for (let i = 0; i < stale.length; i++) if (arena[stale[i] + LAST_USED] < time) count++;
  return count;
}

/** Drops garbage, satisfied clauses and false literals. References move, so call it only at a fixpoint of depth 0. */
export function compact(): void {
  keepOnlyOpenBinaries();
  learnt.length = 0;
  let to = 0;
  for (let from = 0, end = 0; from < arenaUsed; from = end) {
    end = from + HEADER + arena[from];
    const glue = arena[from + GLUE];
    const lastUsed = arena[from + LAST_USED];
    if (glue === DISPOSABLE) continue;
    let length = 0;
    let at = from + HEADER;
    for (; at < end && values[arena[at]] <= 0; at++) {
      if (values[arena[at]] === 0) arena[to + HEADER + length++] = arena[at];
    }
    if (at < end) continue;
    if (length === 2) {
      storeBinary(arena[to + HEADER], arena[to + HEADER + 1]);
      continue;
    }
    arena[to] = length;
    arena[to + GLUE] = glue;
    arena[to + LAST_USED] = lastUsed;
    attach(to);
    to += HEADER + length;
  }
  arenaUsed = to;
  garbage = 0;
}

function attach(ref: i32): void {
  const first = arena[ref + HEADER];
  const second = arena[ref + HEADER + 1];
  watches.push(first, second, ref);
  watches.push(second, first, ref);
  if (arena[ref + GLUE] > PERMANENT) learnt.push(ref);
}

function keepOnlyOpenBinaries(): void {
  for (let lit = 0; lit < 2 * variables; lit++) {
    let to = watches.start[lit];
    const end = values[lit] === 0 ? watches.end[lit] : to;
    for (let at = to; at < end; at += PAIR) {
      if (load<i32>(at, 4) !== BINARY || values[load<i32>(at)] !== 0) continue;
      store<i64>(to, load<i64>(at));
      to += PAIR;
    }
    watches.end[lit] = to;
  }
}
