// Conflict analysis: from a false clause to a learnt one, or from a failed assumption to a core.
import {
  assign,
  BY_CLAUSE,
  BY_PAIR,
  DECIDED,
  depth,
  depthStarts,
  depths,
  Lit,
  reasons,
  trail,
  trailLength,
  variables,
} from "./assignment";
import { arena, GLUE, HEADER, LAST_USED, storeBinary, storeClause } from "./clauses";
import { backtrack } from "./engine";
import { explicitReason } from "./inference";
import { IntList, Ints, unset } from "./lists";
import { bump, decay } from "./order";
import { isLate, isPauseDue } from "./work";

/** What `learn` answers. */
export const LEARNT = 0;
export const REFUTED = 1;
export const STOPPED = 2;

const IN_CLAUSE: u8 = 1;
const REDUNDANT: u8 = 2;
const NEEDED: u8 = 3;
const DEEPEST_MINIMISATION = 24;

let learnt = unset<IntList>();
let seen = unset<StaticArray<u8>>();
let touched = unset<IntList>();
let depthStamps = unset<Ints>();
let stamp = 0;
let unresolved = 0;

export function clearLearning(): void {
  learnt = new IntList(256);
  touched = new IntList(256);
  seen = new StaticArray<u8>(0);
  stamp = 0;
}

/**
 * Learns from a conflict, jumps back and asserts the learnt clause. On a large grid the reasons of one conflict can
 * take long to spell out, so it stops if it is late; those found so far are kept for another try.
 */
export function learn(conflict: i32, now: i32): i32 {
  // A propagator may notice a conflict late, so the clause need not touch the present depth.
  const deepest = deepestOf(conflict);
  if (deepest === 0) return REFUTED;
  backtrack(deepest);
  reserve();
  const isResolved = resolveToFirstUip(conflict, now);
  if (isResolved) {
    // This waits for the end of the analysis, so that one that is stopped and redone leaves the search on its course.
    for (let i = 0; i < touched.length; i++) bump(touched[i], 1);
    minimise();
  }
  forget();
  if (!isResolved) return STOPPED;
  assertLearnt(stampDepths(), now);
  decay();
  return LEARNT;
}

/** Lists the assumptions that together make the assumption `failed` false, itself included. */
export function listCore(failed: Lit, core: IntList): void {
  reserve();
  core.push(failed);
  if (depths[failed >> 1] === 0) return;
  mark(failed >> 1, IN_CLAUSE);
  for (let at = trailLength - 1; at >= depthStarts[0]; at--) {
    const lit = trail[at];
    if (seen[lit >> 1] === 0) continue;
    const reason = explicitReason(lit >> 1);
    const ref = reason >> 2;
    if (reason === DECIDED) core.push(lit);
    else if ((reason & 3) === BY_PAIR) include(ref);
    else for (let i = 1; i < arena[ref]; i++) include(arena[ref + HEADER + i]);
  }
  forget();
}

function include(lit: Lit): void {
  if (depths[lit >> 1] > 0) mark(lit >> 1, IN_CLAUSE);
}

function deepestOf(ref: i32): i32 {
  let deepest = 0;
  for (let at = ref + HEADER, end = at + arena[ref]; at < end; at++) deepest = max(deepest, depths[arena[at] >> 1]);
  return deepest;
}

function resolveToFirstUip(conflict: i32, now: i32): bool {
  learnt.length = 1;
  unresolved = 0;
  let reason = conflict << 2;
  let skip = 0;
  let position = trailLength;
  while (true) {
    const ref = reason >> 2;
    if ((reason & 3) === BY_PAIR) visit(ref);
    else {
      if (arena[ref + GLUE] > 0) arena[ref + LAST_USED] = now;
      for (let at = ref + HEADER + skip, end = ref + HEADER + arena[ref]; at < end; at++) visit(arena[at]);
    }
    position--;
    while (seen[trail[position] >> 1] === 0) position--;
    if (--unresolved === 0) break;
    seen[trail[position] >> 1] = 0;
    reason = explicitReason(trail[position] >> 1);
    skip = 1;
    if (isPauseDue() && isLate()) return false;
  }
  learnt[0] = trail[position] ^ 1;
  return true;
}

function visit(lit: Lit): void {
  const variable = lit >> 1;
  const own = depths[variable];
  if (seen[variable] !== 0 || own === 0) return;
  mark(variable, IN_CLAUSE);
  if (own === depth) unresolved++;
  else learnt.push(lit);
}

function minimise(): void {
  stampDepths();
  let kept = 1;
  for (let i = 1; i < learnt.length; i++) if (!followsFromClause(learnt[i] >> 1, 0)) learnt[kept++] = learnt[i];
  learnt.length = kept;
}

/** Only reasons that are already spelt out are used: asking a propagator costs more than the literal saved. */
function followsFromClause(variable: i32, nesting: i32): bool {
  const reason = reasons[variable];
  const ref = reason >> 2;
  if ((reason & 3) === BY_PAIR) return isCovered(ref >> 1, nesting);
  if ((reason & 3) !== BY_CLAUSE) return false;
  for (let at = ref + HEADER + 1, end = ref + HEADER + arena[ref]; at < end; at++) {
    if (!isCovered(arena[at] >> 1, nesting)) return false;
  }
  return true;
}

function isCovered(variable: i32, nesting: i32): bool {
  const own = depths[variable];
  if (own === 0) return true;
  if (seen[variable] !== 0) return seen[variable] !== NEEDED;
  if (depthStamps[own] !== stamp || nesting > DEEPEST_MINIMISATION) return false;
  const covered = followsFromClause(variable, nesting + 1);
  mark(variable, covered ? REDUNDANT : NEEDED);
  return covered;
}

/** Stamps the depths that the learnt clause spans, and counts them. */
function stampDepths(): i32 {
  stamp++;
  let count = 0;
  for (let i = 0; i < learnt.length; i++) {
    const own = depths[learnt[i] >> 1];
    if (depthStamps[own] !== stamp) count++;
    depthStamps[own] = stamp;
  }
  return count;
}

function assertLearnt(glue: i32, now: i32): void {
  const length = learnt.length;
  if (length === 1) {
    backtrack(0);
    assign(learnt[0], DECIDED);
    return;
  }
  let deepest = 1;
  for (let i = 2; i < length; i++) if (depths[learnt[i] >> 1] > depths[learnt[deepest] >> 1]) deepest = i;
  const second = learnt[deepest];
  learnt[deepest] = learnt[1];
  learnt[1] = second;
  backtrack(depths[second >> 1]);
  if (length === 2) {
    storeBinary(learnt[0], second);
    assign(learnt[0], (second << 2) | BY_PAIR);
  } else assign(learnt[0], storeClause(learnt, glue, now) << 2);
}

function mark(variable: i32, state: u8): void {
  if (seen[variable] === 0) touched.push(variable);
  seen[variable] = state;
}

function forget(): void {
  while (touched.length > 0) seen[touched.pop()] = 0;
}

function reserve(): void {
  const needed = max(variables, depth) + 1;
  if (needed <= seen.length) return;
  seen = new StaticArray<u8>(needed + (needed >> 1));
  depthStamps = new StaticArray<i32>(seen.length);
}
