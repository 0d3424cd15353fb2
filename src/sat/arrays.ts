type NumberArray = Int8Array | Uint8Array | Int32Array | Float64Array;

/**
 * A longer copy of a typed array, with zeros in the new part. Buffers start empty: V8 throws optimised code away when
 * it first meets a growth, so that had better come early.
 */
export function grown<T extends NumberArray>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

/** One growable list of integer pairs for each literal, all in one buffer, so that a new list costs no allocation. */
export class PairLists {
  data = new Int32Array(0);
  start = new Int32Array(0);
  /** The number of integers in each list: two for each pair. */
  length = new Int32Array(0);
  private room = new Int32Array(0);
  /** How much of `data` has been handed out. */
  size = 0;

  reserve(lists: number): void {
    this.start = grown(this.start, lists);
    this.length = grown(this.length, lists);
    this.room = grown(this.room, lists);
  }

  clear(lists: number): void {
    this.length.fill(0, 0, lists);
    this.room.fill(0, 0, lists);
    this.size = 0;
  }

  push(list: number, first: number, second: number): void {
    const length = this.length[list];
    if (length === this.room[list]) this.relocate(list, length);
    const at = this.start[list] + length;
    this.data[at] = first;
    this.data[at + 1] = second;
    this.length[list] = length + 2;
  }

  private relocate(list: number, length: number): void {
    const room = length === 0 ? 8 : length * 2;
    const to = this.size;
    if (to + room > this.data.length) this.data = grown(this.data, Math.ceil((to + room) * 1.5));
    const data = this.data;
    const from = this.start[list];
    for (let i = 0; i < length; i++) data[to + i] = data[from + i];
    this.start[list] = to;
    this.room[list] = room;
    this.size = to + room;
  }
}
