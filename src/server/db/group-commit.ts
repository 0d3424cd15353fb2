const LARGEST_GROUP = 500;

interface Waiting<Item> {
  readonly item: Item;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Writes the items that arrive together in one commit, so that a slow disk makes groups larger instead of making the
 * queue longer. `add` resolves only once its item's commit has succeeded.
 */
export class GroupCommit<Item> {
  private readonly waiting: Waiting<Item>[] = [];

  constructor(private readonly commit: (items: Item[]) => Promise<unknown>) {}

  add(item: Item): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ item, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  private flush(): void {
    while (this.waiting.length > 0) {
      const group = this.waiting.splice(0, LARGEST_GROUP);
      this.commit(group.map(({ item }) => item)).then(
        () => {
          for (const { resolve } of group) resolve();
        },
        (error) => {
          for (const { reject } of group) reject(error);
        },
      );
    }
  }
}
