import type { ProvedRound } from "../round/entry.js";
import { RoundError } from "../round/fault.js";
import { answersCsv } from "./answers-csv.js";
import { instructionPages } from "./instructions.js";
import { Press } from "./press.js";
import { puzzlePages } from "./puzzles.js";
import { solutionPages } from "./solutions.js";
import { unprintable } from "./unprintable.js";

export interface BookletOptions {
  /** Encrypts `puzzles.pdf` with AES-256. */
  readonly password?: string;
}

export type BookletName = "instructions.pdf" | "puzzles.pdf" | "solutions.pdf" | "answers.csv";

/** The bytes of each file. Throws a `RoundError` if something cannot be printed, such as a character that the font lacks. */
export async function booklets(
  round: ProvedRound,
  options: BookletOptions = {},
): Promise<Record<BookletName, Uint8Array>> {
  const { password } = options;
  const faults = unprintable(round, round.entries);
  if (faults.length > 0) throw new RoundError(faults);
  const instructions = new Press(round, "instructions");
  const puzzles = new Press(round, "puzzles", password);
  const solutions = new Press(round, "solutions");
  return {
    "instructions.pdf": await instructions.print(instructionPages(instructions)),
    "puzzles.pdf": await puzzles.print(puzzlePages(puzzles)),
    "solutions.pdf": await solutions.print(solutionPages(solutions)),
    "answers.csv": answersCsv(round.entries),
  };
}
