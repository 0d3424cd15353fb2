/** Values that are computed from one owner at most once each. A key must always go with the same computation. */
export class Memo<Owner> {
  private readonly values = new Map<object, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(key: object, compute: (owner: Owner) => T): T {
    const known = this.values.get(key);
    if (known !== undefined) return known as T;
    const value = compute(this.owner);
    this.values.set(key, value);
    return value;
  }
}

/** Computes once for each object, for as long as that lives. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
