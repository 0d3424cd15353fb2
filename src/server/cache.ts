/** Remembers the latest version of the most recently used things. Callers that ask at once share one computation. */
export class Cache<Value> {
  private readonly entries = new Map<string | number, { version: string; value: Promise<Value> }>();

  constructor(private readonly capacity: number) {}

  get(key: string | number, version: string, compute: () => Promise<Value>): Promise<Value> {
    const known = this.entries.get(key);
    const entry = known?.version === version ? known : { version, value: compute() };
    if (entry !== known) entry.value.catch(() => this.entries.get(key) === entry && this.entries.delete(key));
    this.entries.delete(key);
    this.entries.set(key, entry);
    const [oldest] = this.entries.keys();
    if (this.entries.size > this.capacity) this.entries.delete(oldest);
    return entry.value;
  }
}
