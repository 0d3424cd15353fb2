const LARGEST_GROUP = 500;
/** After a commit, the next waits this many times as long as it took, within these bounds. */
const REST = { times: 4, leastMs: 15, mostMs: 60 };

interface Waiting<Item> {
  readonly item: Item;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Writes the items that arrive close together in one commit, so that a rush or a slow disk makes groups larger instead
 * of making the queue longer. `add` resolves only once its item's commit has succeeded.
 */
export class GroupCommit<Item> {
  private readonly waiting: Waiting<Item>[] = [];
  private restsUntil = 0;

  constructor(private readonly commit: (items: Item[]) => Promise<unknown>) {}

  add(item: Item): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ item, resolve, reject }) > 1) return;
      // Node takes one new connection in each turn of its loop, so waiting for just one turn would gather nobody.
      setTimeout(() => this.flush(), Math.max(0, this.restsUntil - performance.now()));
    });
  }

  private flush(): void {
    while (this.waiting.length > 0) void this.write(this.waiting.splice(0, LARGEST_GROUP));
  }

  private async write(group: readonly Waiting<Item>[]): Promise<void> {
    const start = performance.now();
    try {
      await this.commit(group.map(({ item }) => item));
      for (const { resolve } of group) resolve();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    const end = performance.now();
    this.restsUntil = end + Math.min(REST.mostMs, Math.max(REST.leastMs, REST.times * (end - start)));
  }
}
