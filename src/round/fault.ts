import { PuzzleError } from "../puzzle/puzzle-error.js";

/** Something wrong with a round, or worth a warning. */
export interface Finding {
  /** Names the file, the line and the cause. */
  readonly message: string;
  /** The number of the puzzle that it is about, from 1. */
  readonly entry?: number;
  /** Something could not be read at all, as against a puzzle that is read but unsound. */
  readonly malformed?: boolean;
}

/** A round that cannot be used. It lists every fault that was found. */
export class RoundError extends PuzzleError {
  constructor(readonly faults: readonly Finding[]) {
    const messages = faults.map((fault) => fault.message);
    super(messages.length === 1 ? messages[0] : [`the round has ${messages.length} faults:`, ...messages].join("\n  "));
    this.name = "RoundError";
  }
}
