// The search: assumptions, decisions, restarts and budgets.
import { assign, DECIDED, depth, depths, Lit, trailLength, values, variables } from "./assignment";
import { arenaUsed, compact, draft, forgetHalf, garbage, PERMANENT, storeClause } from "./clauses";
import { backtrack, costlyFrom, deepen, FIXPOINT, fruitlessRuns, PAUSED, propagate, restCostlyUntil } from "./engine";
import { learn, listCore, REFUTED, STOPPED } from "./learning";
import { IntList, unset } from "./lists";
import { takeMostActive } from "./order";
import { addClause, isConsistent, refute } from "./problem";
import { hasCostlyQueued } from "./schedule";
import { clearTarget, dropTarget, favoured, forgetRecord, offerTarget } from "./target";
import { isLate } from "./work";

/** What `search` answers. */
const UNKNOWN = 0;
const SAT = 1;
const UNSAT = 2;

/** After so many conflicts, those that a skipped propagator would have spared cost more than its runs. */
const LONG_SEARCH = 200;
/** A shorter search does as well with the signs that the variables had last. */
const CONFLICTS_BEFORE_TARGET = 500;
const CONFLICTS_PER_RESTART = 64;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 300;
const GARBAGE_ALLOWED = 1 << 20;
const NONE = -1;

export let conflictCount = 0;
export let decisionCount = 0;
/** After `UNSAT`: assumptions that cannot all hold. */
export let core = unset<IntList>();
let assumed = unset<IntList>();
/** Decisions since the last conflict. */
let calm = 0;
/** A conflict that is yet to be analysed, and its depth. It stands as long as nothing has backtracked. */
let unlearnt = 0;
let unlearntDepth = NONE;
/** The count of conflicts at the last solution or change of assumptions. */
let askedAt = 0;
let restarts = 0;
let restartAt = 0;
let reductions = 0;
let reduceAt = 0;

export function clearSearch(): void {
  core = new IntList();
  assumed = new IntList();
  conflictCount = decisionCount = restarts = reductions = calm = 0;
  unlearntDepth = NONE;
  restartAt = CONFLICTS_PER_RESTART;
  reduceAt = FIRST_REDUCTION;
  clearTarget();
  beginQuestion();
}

/** Without `decides` it only draws the consequences of the assumptions. */
export function search(assumptions: IntList, mostConflicts: f64, decides: bool): i32 {
  const lastConflict = f64(conflictCount) + mostConflicts;
  keepSharedAssumptions(assumptions, decides);
  core.length = 0;
  while (isConsistent) {
    const conflict = unlearntDepth === depth ? unlearnt : propagate();
    unlearntDepth = NONE;
    if (conflict === PAUSED) {
      if (isLate()) return UNKNOWN;
    } else if (conflict !== FIXPOINT) {
      if (isStruggling()) offerTarget();
      const result = learn(conflict, conflictCount + 1);
      if (result === STOPPED) {
        putOff(conflict);
        return UNKNOWN;
      }
      calm = 0;
      if (decides && depth > assumed.length) restCostlyUntil(depth + costlyRest());
      if (result === REFUTED) refute();
      if (f64(++conflictCount) >= lastConflict && isConsistent) return UNKNOWN;
    } else if (conflictCount >= restartAt || isUntidy()) {
      restart();
    } else if (depth < assumed.length) {
      if (!assume(assumed[depth])) return UNSAT;
    } else if (!decides) {
      return UNKNOWN;
    } else if (!decide()) {
      beginQuestion();
      return SAT;
    }
  }
  return UNSAT;
}

/**
 * Straight after `SAT`, forbids that `lits`, which are all true, hold together. Unlike `addClause` it keeps the trail,
 * so the search goes on from this solution and need not find its way back to it.
 */
export function exclude(lits: IntList): void {
  draft.length = 0;
  for (let i = 0; i < lits.length; i++) {
    lits[i] ^= 1;
    const own = depths[lits[i] >> 1];
    if (own === 0) continue;
    // The two that backtracking opens first must be the watched ones.
    let at = draft.length;
    draft.push(0);
    for (let above = min(at - 1, 1); above >= 0 && depths[draft[above] >> 1] < own; at = above--) {
      draft[at] = draft[above];
    }
    draft[at] = lits[i];
  }
  if (draft.length < 3) addClause(lits);
  else putOff(storeClause(draft, PERMANENT, 0));
}

function beginQuestion(): void {
  dropTarget();
  askedAt = conflictCount;
}

/** A large grid meets many conflicts by its size alone, and a target would undo the parts that are solved. */
function isStruggling(): bool {
  return conflictCount - askedAt >= max(CONFLICTS_BEFORE_TARGET, variables >> 4);
}

function putOff(conflict: i32): void {
  unlearnt = conflict;
  unlearntDepth = depth;
}

/** Each assumption has a depth of its own, so a call that begins like the last one keeps that part of the trail. */
function keepSharedAssumptions(assumptions: IntList, keepsDecisions: bool): void {
  let shared = 0;
  while (shared < min(assumed.length, assumptions.length) && assumed[shared] === assumptions[shared]) shared++;
  if (!keepsDecisions || shared < max(assumed.length, assumptions.length)) {
    backtrack(shared);
    beginQuestion();
  }
  assumed.length = shared;
  for (let i = shared; i < assumptions.length; i++) assumed.push(assumptions[i]);
}

function assume(lit: Lit): bool {
  if (values[lit] < 0) {
    listCore(lit, core);
    return false;
  }
  deepen();
  if (values[lit] === 0) assign(lit, DECIDED);
  return true;
}

/**
 * For how many depths the propagators of the whole grid wait. It grows while there is no conflict, or a large open
 * grid would take quadratic time, and while they find nothing that the other constraints miss.
 */
function costlyRest(): i32 {
  return max(calm >> 1, conflictCount < LONG_SEARCH ? fruitlessRuns >> 2 : 0);
}

function decide(): bool {
  if (trailLength === variables) {
    restCostlyUntil(0);
    return hasCostlyQueued();
  }
  if (depth >= costlyFrom) restCostlyUntil(depth + 1 + costlyRest());
  calm++;
  decisionCount++;
  const variable = takeMostActive();
  deepen();
  assign(favoured(variable), DECIDED);
  return true;
}

function isUntidy(): bool {
  return conflictCount >= reduceAt || (garbage > GARBAGE_ALLOWED && garbage * 2 > arenaUsed);
}

/** The sequence 1 1 2 1 1 2 4 …, which is within a logarithm of the best restart schedule for any problem. */
function luby(index: i32): i32 {
  const top = 1 << (31 - clz(index));
  return index === 2 * top - 1 ? top : luby(index - top + 1);
}

function restart(): void {
  if (!isUntidy()) {
    backtrack(assumed.length);
    restartAt = conflictCount + CONFLICTS_PER_RESTART * luby(++restarts);
    return;
  }
  backtrack(0);
  if (conflictCount >= reduceAt) {
    const interval = FIRST_REDUCTION + REDUCTION_GROWTH * ++reductions;
    forgetHalf(conflictCount - 2 * interval, conflictCount);
    reduceAt = conflictCount + interval;
    forgetRecord();
  }
  compact();
}
