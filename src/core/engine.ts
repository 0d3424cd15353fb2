// Propagation and backtracking.
import {
  assign,
  BY_PAIR,
  closeDepthsAbove,
  depth,
  depthStarts,
  Lit,
  openDepth,
  phases,
  reasons,
  trail,
  trailLength,
  values,
} from "./assignment";
import { arena, BINARY, DISPOSABLE, draft, HEADER, storeClause, watches } from "./clauses";
import { failure, run } from "./inference";
import { IntList, PAIR, unset } from "./lists";
import { restore } from "./order";
import { COSTLY } from "./propagator";
import { dropQueued, hasCostlyQueued, takeQueued, wakeAll, wakeCostly, wakers } from "./schedule";
import { countWork, isPauseDue } from "./work";

/** What `propagate` answers when it has no conflicting clause to give. */
export const FIXPOINT = -1;
export const PAUSED = -2;

export let propagated: i64 = 0;
/** The costly propagators stay queued at depths below this. */
export let costlyFrom = 0;
/** Goes up with each run of a costly propagator that finds nothing, and is halved by one that does. */
export let fruitlessRuns = 0;
/** For each depth, whether it was left with costly propagators still queued. */
let leftUnchecked = unset<IntList>();
let head = 0;

export function clearEngine(): void {
  propagated = 0;
  costlyFrom = fruitlessRuns = head = 0;
  leftUnchecked = new IntList(256);
}

export function restCostlyUntil(wakingDepth: i32): void {
  costlyFrom = wakingDepth;
}

export function deepen(): void {
  leftUnchecked.push(i32(hasCostlyQueued()));
  openDepth();
}

export function backtrack(kept: i32): void {
  if (kept >= depth) return;
  const keep = depthStarts[kept];
  for (let at = trailLength - 1; at >= keep; at--) {
    const lit = trail[at];
    values[lit] = 0;
    values[lit ^ 1] = 0;
    phases[lit >> 1] = u8(lit & 1);
    restore(lit >> 1);
  }
  closeDepthsAbove(kept);
  head = keep;
  costlyFrom = 0;
  dropQueued();
  if (leftUnchecked[kept] !== 0) wakeCostly();
  leftUnchecked.length = kept;
}

/** Draws all consequences. Gives a clause that has become false, `FIXPOINT`, or `PAUSED` when the clock is to be read. */
export function propagate(): i32 {
  while (true) {
    while (head < trailLength && !isPauseDue()) {
      const lit = trail[head++];
      const conflict = visitClauses(lit ^ 1);
      if (conflict !== FIXPOINT) return conflict;
      if (wakers.end[lit] !== 0) wakeAll(lit, reasons[lit >> 1]);
    }
    if (isPauseDue()) return PAUSED;
    const propagator = takeQueued(depth < costlyFrom ? COSTLY - 1 : COSTLY);
    if (propagator === null) return FIXPOINT;
    const known = trailLength;
    const holds = run(propagator);
    if (propagator.cost === COSTLY)
      fruitlessRuns = holds && trailLength === known ? fruitlessRuns + 1 : fruitlessRuns >> 1;
    if (!holds) return failure;
  }
}

function visitClauses(falsified: Lit): i32 {
  const value = values;
  const lits = arena;
  const end = watches.end[falsified];
  let kept = watches.start[falsified];
  let scanned = 0;
  propagated++;
  for (let at = kept; at < end; ) {
    let unit = load<i32>(at);
    const ref = load<i32>(at, 4);
    store<i64>(kept, load<i64>(at));
    at += PAIR;
    kept += PAIR;
    if (value[unit] > 0) continue;
    if (ref !== BINARY) {
      const first = ref + HEADER;
      unit = lits[first] ^ lits[first + 1] ^ falsified;
      store<i32>(kept - PAIR, unit);
      if (value[unit] > 0) continue;
      const last = first + lits[ref];
      let other = first + 2;
      while (other < last && value[lits[other]] < 0) other++;
      scanned += other - first;
      lits[first] = unit;
      if (other < last) {
        const watched = lits[other];
        lits[first + 1] = watched;
        lits[other] = falsified;
        kept -= PAIR;
        watches.push(watched, unit, ref);
        continue;
      }
      lits[first + 1] = falsified;
    }
    if (value[unit] === 0) {
      assign(unit, ref === BINARY ? (falsified << 2) | BY_PAIR : ref << 2);
      continue;
    }
    for (; at < end; at += PAIR, kept += PAIR) store<i64>(kept, load<i64>(at));
    watches.end[falsified] = kept;
    countWork(1);
    return ref === BINARY ? pairAsClause(unit, falsified) : ref;
  }
  watches.end[falsified] = kept;
  // On a large grid a learnt clause can have thousands of literals.
  countWork(1 + (scanned >> 7));
  return FIXPOINT;
}

function pairAsClause(a: Lit, b: Lit): i32 {
  draft[0] = a;
  draft[1] = b;
  draft.length = 2;
  return storeClause(draft, DISPOSABLE, 0);
}
