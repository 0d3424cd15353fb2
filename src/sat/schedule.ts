import { PairLists } from "./arrays.js";
import type { Lit } from "./literal.js";
import { EVERYTHING, type Propagator } from "./propagator.js";

/** The cost of a propagator that looks at the whole grid. */
export const COSTLY = 2;

/** A propagator as the solver holds it. */
export class Slot {
  queued = false;
  next: Slot | undefined = undefined;
  readonly cost: number;
  readonly listens: boolean;
  readonly idempotent: boolean;

  constructor(
    readonly index: number,
    readonly propagator: Propagator,
    /** The propagator runs only while this is true, and it is part of every reason. */
    readonly guard: Lit,
  ) {
    this.cost = propagator.cost;
    this.listens = propagator.notify !== undefined;
    this.idempotent = propagator.idempotent === true;
  }
}

/** The propagators, what wakes them, and a queue for each cost. */
export class Schedule {
  slots: Slot[] = [];
  /** For each literal, the propagators that its becoming true wakes: slot and tag. */
  readonly watches = new PairLists();
  private costly: Slot[] = [];
  private readonly heads: (Slot | undefined)[] = [undefined, undefined, undefined];
  private readonly tails: (Slot | undefined)[] = [undefined, undefined, undefined];

  clear(literals: number): void {
    this.dropQueued();
    this.slots = [];
    this.costly = [];
    this.watches.clear(literals);
  }

  add(propagator: Propagator, guard: Lit, values: Int8Array): number {
    let watched = 0;
    const slot = new Slot(this.slots.length, propagator, guard);
    this.slots.push(slot);
    if (slot.cost === COSTLY) this.costly.push(slot);
    propagator.attach((lit, tag = 0) => {
      watched++;
      if (values[lit] === 0) this.watches.push(lit, slot.index, tag);
    });
    if (values[guard] === 0) this.watches.push(guard, slot.index, EVERYTHING);
    else if (values[guard] > 0) this.wake(slot, EVERYTHING);
    return watched;
  }

  /** `source` is the slot whose `imply` set the literal, or -1. */
  wakeAll(lit: Lit, source: number, values: Int8Array): void {
    const { data, start, length } = this.watches;
    for (let at = start[lit], end = at + length[lit]; at < end; at += 2) {
      const slot = this.slots[data[at]];
      if (values[slot.guard] > 0 && !(slot.idempotent && slot.index === source)) this.wake(slot, data[at + 1]);
    }
  }

  get hasCostlyQueued(): boolean {
    return this.heads[COSTLY] !== undefined;
  }

  wakeCostly(values: Int8Array): void {
    for (const slot of this.costly) if (values[slot.guard] > 0) this.wake(slot, EVERYTHING);
  }

  take(highestCost = COSTLY): Slot | undefined {
    for (let cost = 0; cost <= highestCost; cost++) {
      const slot = this.heads[cost];
      if (slot === undefined) continue;
      this.heads[cost] = slot.next;
      slot.queued = false;
      return slot;
    }
    return undefined;
  }

  dropQueued(): void {
    while (this.take() !== undefined);
  }

  private wake(slot: Slot, tag: number): void {
    if (slot.listens) slot.propagator.notify?.(tag);
    if (slot.queued) return;
    slot.queued = true;
    slot.next = undefined;
    const tail = this.tails[slot.cost];
    if (this.heads[slot.cost] === undefined || tail === undefined) this.heads[slot.cost] = slot;
    else tail.next = slot;
    this.tails[slot.cost] = slot;
  }
}
