/** Values that are computed from one owner at most once each. A key must always go with the same computation. */
export class Memo<Owner> {
  private readonly values = new Map<object, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(key: object, compute: (owner: Owner) => T): T {
    const known = this.values.get(key);
    if (known !== undefined || this.values.has(key)) return known as T;
    const value = compute(this.owner);
    this.values.set(key, value);
    return value;
  }
}

/**
 * Computes once for each object, for as long as that lives. An object with a `memo` keeps the value itself: in a
 * `WeakMap`, a value that points back at its key outlives the quick collections, and with it all that the key holds.
 */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const { memo } = key as { memo?: unknown };
    if (memo instanceof Memo) return memo.get(values, compute);
    const known = values.get(key);
    if (known !== undefined || values.has(key)) return known as Value;
    const value = compute(key);
    values.set(key, value);
    return value;
  };
}

const TOKENS_KEPT = 2048;
/** A longer one is rare, and may be a slice that keeps the whole text of its file alive. */
const LONGEST_KEPT = 12;

/** Computes once for each of the usual tokens, since a few of them make up all puzzles. */
export function oncePerToken<Value>(compute: (token: string) => Value): (token: string) => Value {
  const values = new Map<string, Value>();
  return (token) => {
    const known = values.get(token);
    if (known !== undefined || values.has(token)) return known as Value;
    const value = compute(token);
    if (values.size >= TOKENS_KEPT) values.clear();
    if (token.length <= LONGEST_KEPT) values.set(token, value);
    return value;
  };
}
