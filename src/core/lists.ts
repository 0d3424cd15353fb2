// The core frees nothing piece by piece: `clear` gives back all its memory at once.

export type Ints = StaticArray<i32>;

/** An array that holds whatever its memory held. Pages that are never written cost nothing. */
export function uncleared<T>(length: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(__new(usize(length) * sizeof<T>(), idof<StaticArray<T>>()));
}

export function filled(length: i32, value: i32): Ints {
  const array = uncleared<i32>(length);
  for (let i = 0; i < length; i++) array[i] = value;
  return array;
}

/** An array of a new length with the first `used` items of another. */
export function resized<T>(array: StaticArray<T>, used: i32, length: i32): StaticArray<T> {
  const copy = uncleared<T>(length);
  memory.copy(changetype<usize>(copy), changetype<usize>(array), usize(used) * sizeof<T>());
  return copy;
}

/** The value of a module's variable until `clear` gives it one. */
export function unset<T>(): T {
  return changetype<T>(0);
}

export class IntList {
  length: i32 = 0;
  items: Ints;

  constructor(room: i32 = 16) {
    this.items = uncleared<i32>(max(room, 2));
  }

  @inline
  @operator("[]")
  at(index: i32): i32 {
    return this.items[index];
  }

  @inline
  @operator("[]=")
  set(index: i32, value: i32): void {
    this.items[index] = value;
  }

  @inline
  push(value: i32): void {
    const length = this.length;
    if (length === this.items.length) this.reserve(2 * length);
    this.items[length] = value;
    this.length = length + 1;
  }

  @inline
  pop(): i32 {
    return this.items[--this.length];
  }

  reserve(room: i32): void {
    if (room > this.items.length) this.items = resized(this.items, this.length, max(room, 2 * this.items.length));
  }

  copy(): Ints {
    return resized(this.items, this.length, this.length);
  }
}

/** The bytes of a pair of integers. */
export const PAIR: usize = 8;
const FIRST_ROOM: usize = 4 * PAIR;
const BLOCK_BYTES: usize = 1 << 16;

/** One growable list of integer pairs for each literal. A list runs from the address `start` up to `end`. */
export class PairLists {
  start: StaticArray<usize> = uncleared<usize>(0);
  end: StaticArray<usize> = uncleared<usize>(0);
  private limit: StaticArray<usize> = uncleared<usize>(0);
  private free: usize = 0;
  private freeEnd: usize = 0;
  /** How much has been handed out. */
  bytes: usize = 0;

  reserve(used: i32, lists: i32): void {
    this.start = resized(this.start, used, lists);
    this.end = resized(this.end, used, lists);
    this.limit = resized(this.limit, used, lists);
  }

  @inline
  open(list: i32): void {
    this.start[list] = 0;
    this.end[list] = 0;
    this.limit[list] = 0;
  }

  @inline
  push(list: i32, first: i32, second: i32): void {
    let at = this.end[list];
    if (at === this.limit[list]) at = this.relocate(list);
    store<i32>(at, first);
    store<i32>(at, second, 4);
    this.end[list] = at + PAIR;
  }

  /** Gives the list's new end. */
  private relocate(list: i32): usize {
    const from = this.start[list];
    const used = this.end[list] - from;
    const room = used === 0 ? FIRST_ROOM : 2 * used;
    if (this.free + room > this.freeEnd) {
      const block = max(BLOCK_BYTES, room);
      this.free = heap.alloc(block);
      this.freeEnd = this.free + block;
    }
    const to = this.free;
    for (let at: usize = 0; at < used; at += PAIR) store<i64>(to + at, load<i64>(from + at));
    this.free = to + room;
    this.bytes += room;
    this.start[list] = to;
    this.limit[list] = to + room;
    return to + used;
  }
}
