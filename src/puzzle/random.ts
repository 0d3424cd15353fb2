/** A stream of random numbers that depends on its seed alone, on every machine. It is not for secrets. */
export class Random {
  private readonly state = new Uint32Array([0x9e3779b9, 0x243f6a88, 0xb7e15162, 1]);

  /** Any text is a seed; each character is stirred into all 128 bits of the state. */
  constructor(seed: string) {
    for (let i = 0; i < seed.length; i++) {
      this.state[i % 3] ^= Math.imul(seed.charCodeAt(i) + 1, 0x85ebca6b);
      for (let round = 0; round < 4; round++) this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** From 0 up to but not including 1, by the small fast counting generator sfc32. */
  next(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) >>> 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = order[i];
      order[i] = order[j];
      order[j] = item;
    }
    return order;
  }
}

/** A few letters and digits that stand for a text in an id or a file name. */
export function shortDigest(text: string): string {
  return new Random(text).below(2 ** 32).toString(36);
}
