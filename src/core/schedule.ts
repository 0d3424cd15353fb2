// What wakes the propagators, and a queue for each cost.
import { BY_PROPAGATOR, Lit, values } from "./assignment";
import { PAIR, PairLists, unset } from "./lists";
import { COSTLY, EVERYTHING, Propagator } from "./propagator";

/** For each literal, the propagators that its becoming true wakes: address and tag. */
export let wakers = unset<PairLists>();
let heads = unset<StaticArray<Propagator | null>>();
let tails = unset<StaticArray<Propagator | null>>();
let firstCostly: Propagator | null = null;
let lastCostly: Propagator | null = null;

export function clearSchedule(): void {
  wakers = new PairLists();
  heads = new StaticArray<Propagator | null>(COSTLY + 1);
  tails = new StaticArray<Propagator | null>(COSTLY + 1);
  firstCostly = lastCostly = null;
}

/** The propagator has been made at depth 0, and has set its watches. */
export function enlist(propagator: Propagator, guard: Lit): void {
  propagator.guard = guard;
  propagator.watch(guard, EVERYTHING);
  if (values[guard] > 0) wake(propagator, EVERYTHING);
  if (propagator.cost !== COSTLY) return;
  const last = lastCostly;
  if (last === null) firstCostly = propagator;
  else last.nextCostly = propagator;
  lastCostly = propagator;
}

export function wakeAll(lit: Lit, reason: i32): void {
  for (let at = wakers.start[lit], end = wakers.end[lit]; at < end; at += PAIR) {
    const address = load<i32>(at);
    const propagator = changetype<Propagator>(address);
    if (values[propagator.guard] <= 0 || (propagator.idempotent && reason === (address | BY_PROPAGATOR))) continue;
    wake(propagator, load<i32>(at, 4));
  }
}

export function hasCostlyQueued(): bool {
  return heads[COSTLY] !== null;
}

export function wakeCostly(): void {
  let each = firstCostly;
  while (each !== null) {
    if (values[each.guard] > 0) wake(each, EVERYTHING);
    each = each.nextCostly;
  }
}

export function takeQueued(highestCost: i32): Propagator | null {
  for (let cost = 0; cost <= highestCost; cost++) {
    const propagator = heads[cost];
    if (propagator === null) continue;
    heads[cost] = propagator.nextQueued;
    propagator.isQueued = false;
    return propagator;
  }
  return null;
}

export function dropQueued(): void {
  while (takeQueued(COSTLY) !== null);
}

function wake(propagator: Propagator, tag: i32): void {
  if (propagator.listens) propagator.notify(tag);
  if (propagator.isQueued) return;
  const cost = propagator.cost;
  propagator.isQueued = true;
  propagator.nextQueued = null;
  if (heads[cost] === null) heads[cost] = propagator;
  else changetype<Propagator>(tails[cost]).nextQueued = propagator;
  tails[cost] = propagator;
}
