// What a propagator may do while it runs, and while it explains. `sat/propagator.ts` describes each.
import {
  assign,
  BY_PAIR,
  BY_PROPAGATOR,
  DECIDED,
  depth,
  depths,
  Lit,
  notes,
  positions,
  reasons,
  TRUE,
  trail,
  trailLength,
  values,
} from "./assignment";
import { DISPOSABLE, draft, storeClause } from "./clauses";
import { unset } from "./lists";
import { Propagator } from "./propagator";
import { rewindStamps } from "./scratch";
import { countWork } from "./work";

/** A propagator's address leaves this bit of a reason free. With it, the propagator is woken by its own conclusion. */
export const DEDUCED = 4;

/** The clause that has become false, after a propagator has answered false. */
export let failure = 0;
/** Whether the literal that is being explained was set with `DEDUCED`. */
export let isDeduced = false;
let running = unset<Propagator>();
let horizon = 0;

export function run(propagator: Propagator): bool {
  running = propagator;
  countWork(4 << (3 * propagator.cost));
  rewindStamps();
  return propagator.propagate();
}

export function imply(lit: Lit, note: i32, flags: i32 = 0): bool {
  const value = values[lit];
  const reason = changetype<i32>(running) | BY_PROPAGATOR | flags;
  if (value === 0) {
    notes[lit >> 1] = note;
    assign(lit, reason);
  } else if (value < 0) failure = explained(reason, lit, note, trailLength);
  return value >= 0;
}

export function follow(lit: Lit, cause: Lit): bool {
  const value = values[lit];
  if (value > 0) return true;
  if (value === 0 && running.guard === TRUE) {
    assign(lit, ((cause ^ 1) << 2) | BY_PAIR);
    return true;
  }
  beginDeduction();
  because(cause);
  return deduce(lit);
}

/** The causes are then named with `because`, and `deduce` ends it. */
export function beginDeduction(): void {
  draft.length = 1;
  because(running.guard);
}

export function deduce(lit: Lit): bool {
  const value = values[lit];
  if (value > 0) return true;
  if (value === 0 && depth === 0) {
    assign(lit, DECIDED);
    return true;
  }
  draft[0] = lit;
  const ref = storeClause(draft, DISPOSABLE, 0);
  if (value === 0) assign(lit, ref << 2);
  else failure = ref;
  return value === 0;
}

export function held(lit: Lit): bool {
  return values[lit] > 0 && positions[lit >> 1] < horizon;
}

export function depthOf(lit: Lit): i32 {
  return depths[lit >> 1];
}

export function because(lit: Lit): void {
  if (depths[lit >> 1] !== 0) draft.push(lit ^ 1);
}

/** The reason of a variable as a clause or a pair, asking its propagator if that has not been done yet. */
export function explicitReason(variable: i32): i32 {
  const reason = reasons[variable];
  if ((reason & 3) !== BY_PROPAGATOR) return reason;
  const position = positions[variable];
  const spelt = explained(reason, trail[position], notes[variable], position) << 2;
  reasons[variable] = spelt;
  return spelt;
}

function explained(reason: i32, lit: Lit, note: i32, before: i32): i32 {
  const propagator = changetype<Propagator>(reason & ~7);
  horizon = before;
  isDeduced = (reason & DEDUCED) !== 0;
  countWork(4 << (3 * propagator.cost));
  draft[0] = lit;
  draft.length = 1;
  because(propagator.guard);
  propagator.explain(lit, note);
  return storeClause(draft, DISPOSABLE, 0);
}
