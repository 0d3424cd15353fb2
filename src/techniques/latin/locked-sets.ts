/** Something that must take one of some options, none of which can be taken twice. */
export interface Chooser<K, V> {
  readonly key: K;
  readonly options: readonly V[];
}

export interface LockedSet<K, V> {
  readonly keys: readonly K[];
  readonly options: readonly V[];
}

/** Each `size` choosers that have just `size` options between them, and so use them all up. */
export function lockedSets<K, V>(choosers: readonly Chooser<K, V>[], size: number): LockedSet<K, V>[] {
  const small = choosers.filter(({ options }) => options.length > 1 && options.length <= size);
  const found: LockedSet<K, V>[] = [];
  const extend = (from: number, keys: readonly K[], options: readonly V[]): void => {
    if (keys.length === size) {
      if (options.length === size) found.push({ keys, options });
      return;
    }
    for (let at = from; at <= small.length - size + keys.length; at++) {
      const joined = [...options, ...small[at].options.filter((option) => !options.includes(option))];
      if (joined.length <= size) extend(at + 1, [...keys, small[at].key], joined);
    }
  };
  extend(0, [], []);
  return found;
}
