// Working space that all propagators share, as only one runs at a time. Each array has a place for every node.
import { Ints, uncleared, unset } from "./lists";

/** The newest stamp. */
export let stamp = 0;
/** Holds stamps, so that it needs no clearing. */
export let seen = unset<Ints>();
export let stack = unset<Ints>();
export let cursor = unset<Ints>();
export let entered = unset<Ints>();
export let low = unset<Ints>();
export let witness = unset<Ints>();
export let severed = unset<Ints>();
export let near = unset<Ints>();
export let far = unset<Ints>();

export function clearScratch(): void {
  stamp = 0;
  seen = uncleared<i32>(0);
}

export function reserveScratch(nodes: i32): void {
  if (nodes < seen.length) return;
  const length = max(512, nodes * 2);
  seen = new StaticArray<i32>(length);
  stack = uncleared<i32>(length);
  cursor = uncleared<i32>(length);
  entered = uncleared<i32>(length);
  low = uncleared<i32>(length);
  witness = uncleared<i32>(length);
  severed = uncleared<i32>(length);
  near = uncleared<i32>(length);
  far = uncleared<i32>(length);
}

/** The first of `count` numbers above all that `seen` holds. */
export function freshStamps(count: i32): i32 {
  stamp += count;
  return stamp - count + 1;
}

/** Keeps stamps from overflowing. It is safe only between the runs of propagators. */
export function rewindStamps(): void {
  if (stamp < 1 << 29) return;
  seen.fill(0);
  stamp = 0;
}
