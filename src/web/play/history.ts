/** A slot's name, and what it held before and after. "" is an empty slot. */
type Change = readonly [slot: string, before: string, after: string];

/** A history as it is stored. */
export interface SavedHistory {
  readonly version: 1;
  readonly moves: readonly (readonly Change[])[];
  /** How many of the moves are made; the others have been undone. */
  readonly made: number;
  /** For each open trial, how many moves had been made when it began. */
  readonly trials: readonly number[];
}

export function isSavedHistory(value: unknown): value is SavedHistory {
  const { version, moves, made, trials } = (value ?? {}) as Partial<SavedHistory>;
  const isChange = (change: unknown): boolean =>
    Array.isArray(change) && change.length === 3 && change.every((part) => typeof part === "string");
  const isUpTo = (count: unknown, most: number): boolean =>
    Number.isInteger(count) && Number(count) >= 0 && Number(count) <= most;
  return (
    version === 1 &&
    Array.isArray(moves) &&
    moves.every((move) => Array.isArray(move) && move.every(isChange)) &&
    isUpTo(made, moves.length) &&
    Array.isArray(trials) &&
    trials.every((start) => isUpTo(start, Number(made)))
  );
}

/** Named slots of text, with undo, redo and nested trials. Changes gather into a move until `commit`. */
export class History {
  private readonly slots = new Map<string, string>();
  private readonly moves: (readonly Change[])[];
  private readonly trials: number[];
  private made = 0;
  private pending: Change[] = [];

  constructor(saved?: SavedHistory) {
    this.moves = [...(saved?.moves ?? [])];
    this.trials = [...(saved?.trials ?? [])];
    while (this.made < (saved?.made ?? 0)) this.redo();
  }

  get canUndo(): boolean {
    return this.made > 0;
  }

  get canRedo(): boolean {
    return this.made < this.moves.length;
  }

  /** How many changes the move under way has made. */
  get uncommitted(): number {
    return this.pending.length;
  }

  get trialDepth(): number {
    return this.trials.length;
  }

  get(slot: string): string {
    return this.slots.get(slot) ?? "";
  }

  filled(): [slot: string, value: string][] {
    return [...this.slots].filter(([, value]) => value !== "");
  }

  set(slot: string, value: string): void {
    if (value === this.get(slot)) return;
    this.pending.push([slot, this.get(slot), value]);
    this.slots.set(slot, value);
  }

  /** Ends the move, and says whether it changed anything. */
  commit(): boolean {
    if (this.pending.length === 0) return false;
    this.moves.length = this.made++;
    this.moves.push(this.pending);
    this.pending = [];
    return true;
  }

  /** Takes back a move that has not been committed. */
  cancel(): void {
    this.revert(this.pending);
    this.pending = [];
  }

  undo(): void {
    this.commit();
    if (this.canUndo) this.revert(this.moves[--this.made]);
    while ((this.trials.at(-1) ?? 0) > this.made) this.trials.pop();
  }

  redo(): void {
    this.commit();
    if (this.canRedo) for (const [slot, , after] of this.moves[this.made++]) this.slots.set(slot, after);
  }

  beginTrial(): void {
    this.trials.push(this.made);
  }

  keepTrial(): void {
    this.trials.pop();
  }

  dropTrial(): void {
    const start = this.trials.pop() ?? this.made;
    while (this.made > start) this.undo();
  }

  /** For each slot that an open trial has changed, the depth of the last trial that did. */
  trialSlots(): Map<string, number> {
    const depths = new Map<string, number>();
    this.trials.forEach((start, index) => {
      for (const [slot] of [...this.moves.slice(start, this.made).flat(), ...this.pending]) depths.set(slot, index + 1);
    });
    return depths;
  }

  save(): SavedHistory {
    return { version: 1, moves: [...this.moves], made: this.made, trials: [...this.trials] };
  }

  private revert(move: readonly Change[]): void {
    for (const [slot, before] of move.toReversed()) this.slots.set(slot, before);
  }
}
