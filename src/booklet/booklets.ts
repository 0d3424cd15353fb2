import type { Genre } from "../puzzle/genre.js";
import type { ProvedRound } from "../round/entry.js";

export interface BookletOptions {
  /** Encrypts `puzzles.pdf`. */
  readonly password?: string;
  readonly genres?: readonly Genre[];
}

export type BookletName = "instructions.pdf" | "puzzles.pdf" | "solutions.pdf" | "answers.csv";

/** The bytes of each file. Throws a `RoundError` if something cannot be printed, such as a character that the font lacks. */
export async function booklets(
  round: ProvedRound,
  _options: BookletOptions = {},
): Promise<Record<BookletName, Uint8Array>> {
  throw new Error(`${round.name}: booklets need the renderer.`);
}
