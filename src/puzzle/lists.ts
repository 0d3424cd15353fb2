/** As `flatMap`, where undefined gives nothing. V8 does not optimise its own, which is some ten times as slow. */
export function gathered<T, U>(items: readonly T[], find: (item: T, at: number) => U | readonly U[] | undefined): U[] {
  const all: U[] = [];
  for (let at = 0; at < items.length; at++) {
    const found = find(items[at], at);
    if (Array.isArray(found)) for (let i = 0; i < found.length; i++) all.push(found[i]);
    else if (found !== undefined) all.push(found as U);
  }
  return all;
}

/** Up to this length, scanning a list is quicker than keeping a set beside it. */
const SHORT = 48;

/** Numbers in the order in which they came, each once. It is for the many small searches, where a `Set` is slow to make. */
export class DistinctList {
  readonly items: number[] = [];
  private set: Set<number> | undefined = undefined;

  constructor(first: readonly number[] = []) {
    for (let at = 0; at < first.length; at++) if (!this.has(first[at])) this.add(first[at]);
  }

  has(item: number): boolean {
    const { items, set } = this;
    if (set !== undefined) return set.has(item);
    for (let at = items.length - 1; at >= 0; at--) if (items[at] === item) return true;
    return false;
  }

  /** It must be new. */
  add(item: number): void {
    this.items.push(item);
    if (this.set !== undefined) this.set.add(item);
    else if (this.items.length > SHORT) this.set = new Set(this.items);
  }

  dropLast(): void {
    const item = this.items.pop();
    if (item !== undefined) this.set?.delete(item);
  }
}
