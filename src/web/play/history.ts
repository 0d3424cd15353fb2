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
  /** The same for each trial that was undone or dropped. Redoing a move of it opens it again. */
  readonly undoneTrials?: readonly number[];
}

export const NO_MOVES: SavedHistory = { version: 1, moves: [], made: 0, trials: [] };

export function isSavedHistory(value: unknown): value is SavedHistory {
  const { version, moves, made, trials, undoneTrials = [] } = (value ?? {}) as Partial<SavedHistory>;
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
    trials.every((start) => isUpTo(start, Number(made))) &&
    Array.isArray(undoneTrials) &&
    undoneTrials.every((start) => isUpTo(start, moves.length))
  );
}

/** Named slots of text, with undo, redo and nested trials. Changes gather into a move until `commit`. */
export class History {
  private readonly slots = new Map<string, string>();
  private moves: (readonly Change[])[] = [];
  private trials: number[] = [];
  private undoneTrials: number[] = [];
  private made = 0;
  private pending: Change[] = [];

  constructor(saved = NO_MOVES) {
    this.load(saved);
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
    this.undoneTrials = [];
    this.pending = [];
    return true;
  }

  /** Keeps what the slots hold as the start, which no undo takes back. It is not saved. */
  forgetMoves(): void {
    this.moves = [];
    this.pending = [];
    this.made = 0;
  }

  /** Takes back a move that has not been committed. */
  cancel(): void {
    this.revert(this.pending);
    this.pending = [];
  }

  undo(): void {
    this.commit();
    if (this.canUndo) this.revert(this.moves[--this.made]);
    while ((this.trials.at(-1) ?? 0) > this.made) this.setTrialAside();
  }

  redo(): void {
    this.commit();
    if (!this.canRedo) return;
    this.apply(this.moves[this.made++]);
    while ((this.undoneTrials[0] ?? Infinity) < this.made) this.trials.push(...this.undoneTrials.splice(0, 1));
  }

  beginTrial(): void {
    if (this.undoneTrials[0] === this.made) this.undoneTrials.shift();
    this.trials.push(this.made);
  }

  /** Only the moves that stand are kept. Those that were undone still belong to a trial. */
  keepTrial(): void {
    if (this.trials.pop() !== undefined && this.canRedo) this.undoneTrials.unshift(this.made);
  }

  dropTrial(): void {
    while (this.made > (this.trials.at(-1) ?? this.made)) this.undo();
    this.setTrialAside();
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
    const undone = this.undoneTrials.length > 0 && { undoneTrials: [...this.undoneTrials] };
    return { version: 1, moves: [...this.moves], made: this.made, trials: [...this.trials], ...undone };
  }

  /** Becomes another history. A move that is under way goes on. */
  load({ moves, made, trials, undoneTrials = [] }: SavedHistory): void {
    const underWay = this.pending.splice(0);
    this.moves = [...moves];
    this.made = made;
    this.trials = [...trials];
    this.undoneTrials = [...undoneTrials];
    this.slots.clear();
    for (const move of moves.slice(0, made)) this.apply(move);
    for (const [slot, , after] of underWay) this.set(slot, after);
  }

  private setTrialAside(): void {
    const start = this.trials.pop();
    if (start !== undefined && start < this.moves.length) this.undoneTrials.unshift(start);
  }

  private apply(move: readonly Change[]): void {
    for (const [slot, , after] of move) this.slots.set(slot, after);
  }

  private revert(move: readonly Change[]): void {
    for (const [slot, before] of move.toReversed()) this.slots.set(slot, before);
  }
}
