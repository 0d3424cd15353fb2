// Sets of different numbers that make a total. A set is the bits of an integer, one for each number on offer.

/** Time and memory double with each number that there is to choose from. */
export const MOST_DISTINCT_NUMBERS = 12;

const TABLES_KEPT = 1000;

export interface SumTable {
  readonly sets: readonly number[];
  /** For any set, the numbers that can join it on the way to one of `sets`. */
  readonly joiners: Int32Array;
}

const tables = new Map<string, SumTable>();

/** The sets of `length` of the numbers that add up to `total`. */
export function sumTable(numbers: readonly number[], length: number, total: number): SumTable {
  const key = `${length} ${total} ${numbers}`;
  const known = tables.get(key);
  if (known !== undefined) return known;
  const sets: number[] = [];
  const choose = (from: number, set: number, missing: number, rest: number): void => {
    if (missing === 0 && rest === 0) sets.push(set);
    for (let index = from; missing > 0 && index + missing <= numbers.length; index++) {
      choose(index + 1, set | (1 << index), missing - 1, rest - numbers[index]);
    }
  };
  choose(0, 0, length, total);
  const joiners = new Int32Array(1 << numbers.length);
  for (const set of sets) for (let part = set; part !== 0; part = (part - 1) & set) joiners[set ^ part] |= part;
  if (tables.size >= TABLES_KEPT) tables.clear();
  tables.set(key, { sets, joiners });
  return { sets, joiners };
}

function isSingle(set: number): boolean {
  return (set & (set - 1)) === 0;
}

/**
 * What a person sees at a glance of `length` cells that may hold the numbers `allowed`: which sets still fit, and where
 * a number that all of them have must go. It fills `useful` with what is left for each cell; false if no set fits.
 */
export function narrowBySets(
  sets: readonly number[],
  length: number,
  allowed: Int32Array,
  useful: Int32Array,
): boolean {
  let placed = 0;
  let somewhere = 0;
  let twice = 0;
  for (let at = 0; at < length; at++) {
    if (isSingle(allowed[at])) placed |= allowed[at];
    twice |= somewhere & allowed[at];
    somewhere |= allowed[at];
    useful[at] = 0;
  }
  let possible = 0;
  let needed = -1;
  for (const set of sets) {
    let fits = (set & placed) === placed && (set & somewhere) === set;
    for (let at = 0; fits && at < length; at++) fits = (allowed[at] & set) !== 0;
    if (!fits) continue;
    possible |= set;
    needed &= set;
    // Of two cells, each takes what the other leaves.
    for (let at = 0; length === 2 && at < 2; at++) {
      const other = allowed[1 - at] & set;
      useful[at] |= isSingle(other) ? set ^ other : set;
    }
  }
  for (let at = 0; at < length; at++) {
    const own = allowed[at];
    if (length === 2) useful[at] &= own;
    else useful[at] = isSingle(own) ? own : own & needed & ~twice || own & possible & ~placed;
  }
  return possible !== 0;
}
