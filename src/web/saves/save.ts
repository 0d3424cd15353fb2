// One piece of work in the browser's store, which every tab of the studio shares. Each has its own key, so one that does
// not fit harms no other.
import { notifyEverywhere } from "../studio/notices.js";
import { loadStored, removeStored, STORE_FAILED, store, storedKeys, storedText } from "../view/storage.js";

/** Other tabs see a write within this time. Until then one of them may write over it unawares. */
const SETTLING_MS = 10_000;
const MOST_TABS = 4;
const FROM_LATER_VERSION =
  "A newer gridwright saved this work, so nothing done here is stored. Close all tabs of the studio and open it again.";

interface Stamp {
  readonly version?: number;
  readonly savedAt?: number;
  /** For each of the last tabs that wrote, how many of its changes the value holds. */
  readonly revisions?: Readonly<Record<string, number>>;
}

/** Makes the next value from the latest, or gives undefined to leave it. It may be called again on a later one. */
export type Change<T> = (latest: T | undefined) => T | undefined;

/** Checks a stored record, since anything may be in a store, and gives its contents without the stamp. */
export type Parse<T> = (record: Partial<T>) => T | undefined;

interface Write<T> {
  readonly change: Change<T>;
  /** Which of this tab's changes it is, from 1. */
  readonly revision: number;
  /** Left out if the store refused it. */
  readonly storedAt?: number;
}

/** A tab never writes a value, only a change to the latest one, so a tab that is behind cannot overwrite. */
export class Save<T extends object> {
  private readonly tab = freshId();
  private revision = 0;
  private text: string | undefined;
  private stamp: Stamp = {};
  /** What the store refused is here alone, and lasts as long as the page. */
  private value: T | undefined;
  private writes: Write<T>[] = [];

  constructor(
    private readonly key: string,
    private readonly parse: Parse<T>,
  ) {}

  get savedAt(): number {
    this.read();
    return Number(this.stamp.savedAt) || 0;
  }

  get isStored(): boolean {
    return this.writes.every(({ storedAt }) => storedAt !== undefined);
  }

  /** The latest value. It stays the same object until it changes. */
  read(): T | undefined {
    const text = storedText(this.key);
    if (text === this.text) return this.value;
    const record = (loadStored(this.key) ?? {}) as Stamp & Partial<T>;
    this.text = text;
    this.stamp = record;
    this.value = record.version === 1 ? this.parse(record) : undefined;
    // The store has no lock, so another tab may have written without seeing this tab's last changes.
    const held = text === undefined ? Infinity : (record.revisions?.[this.tab] ?? 0);
    const writes = this.unsettled();
    const lost = writes.filter(({ revision, storedAt }) => storedAt === undefined || revision > held);
    this.writes = text === undefined ? [] : writes.filter((write) => !lost.includes(write));
    for (const write of lost) this.write(write, Date.now());
    return this.value;
  }

  update(change: Change<T>, savedAt = Date.now()): void {
    this.read();
    this.write({ change, revision: ++this.revision }, savedAt);
  }

  remove(): void {
    removeStored(this.key);
    [this.text, this.value, this.stamp, this.writes] = [undefined, undefined, {}, []];
  }

  private unsettled(): Write<T>[] {
    return this.writes.filter(({ storedAt }) => storedAt === undefined || Date.now() - storedAt < SETTLING_MS);
  }

  private write({ change, revision }: Write<T>, savedAt: number): void {
    const next = change(this.value);
    if (next === undefined) return;
    const others = Object.entries(this.stamp.revisions ?? {}).filter(([tab]) => tab !== this.tab);
    const revisions = Object.fromEntries([...others, [this.tab, revision]].slice(-MOST_TABS));
    const isLater = Number(this.stamp.version) > 1;
    const record = { version: 1, savedAt, revisions, ...next };
    this.value = next;
    if (!isLater && store(this.key, record)) {
      const now = Date.now();
      this.text = JSON.stringify(record);
      this.stamp = record;
      this.writes = [...this.unsettled(), { change, revision }].map((write) => ({ storedAt: now, ...write }));
      return;
    }
    if (this.isStored) notifyEverywhere(isLater ? FROM_LATER_VERSION : STORE_FAILED);
    this.stamp = { ...this.stamp, savedAt };
    this.writes.push({ change, revision });
  }
}

/** All the saves of one sort, each under the sort's key and its own name. The name "" stands for the key alone. */
export class Saves<T extends object> {
  private readonly byName = new Map<string, Save<T>>();

  constructor(
    private readonly key: string,
    readonly parse: Parse<T>,
  ) {}

  at(name: string): Save<T> {
    const save = this.byName.get(name) ?? new Save(name === "" ? this.key : `${this.key} ${name}`, this.parse);
    this.byName.set(name, save);
    return save;
  }

  /** Those that can be read, with their names. */
  all(): { name: string; value: T; savedAt: number }[] {
    const keys = storedKeys().filter((key) => `${key} `.startsWith(`${this.key} `));
    const names = new Set([...keys.map((key) => key.slice(this.key.length + 1)), ...this.byName.keys()]);
    return [...names].flatMap((name) => {
      const value = this.at(name).read();
      return value ? { name, value, savedAt: this.at(name).savedAt } : [];
    });
  }
}

/** Whether two pieces of plain data would be stored alike. */
export function isSame(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
