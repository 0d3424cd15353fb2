import { oncePer } from "../../puzzle/memo.js";
import type { Entry } from "../../round/entry.js";
import type { ScoringRules } from "../../round/scoring-rules.js";
import { digest } from "../accounts/secrets.js";
import { Refusal } from "../errors.js";

export type PaperPuzzle = Entry & {
  /** What submissions and repairs call the puzzle. It outlasts a change of order or points, and is never shown. */
  readonly id: string;
  /** The keys that a player gets by reading the line next to a marked one. */
  readonly slips: readonly { readonly answer: string; readonly where: string }[];
  readonly suggestedPoints?: number;
  /** For the grid on screen, if it knows the genre: the puzzle's text with its key marks, and nothing of its solution. */
  readonly unsolved?: string;
};

/** A round that has passed preflight, as the database keeps it. It holds the keys. */
export interface Paper {
  readonly format: 1;
  readonly minutes: number;
  readonly scoring: ScoringRules;
  readonly scoringText: readonly string[];
  readonly series?: string;
  readonly host?: string;
  readonly authors?: readonly string[];
  readonly notes?: string;
  readonly puzzles: readonly PaperPuzzle[];
}

export function puzzleNumbered(paper: Paper, number: number): PaperPuzzle {
  const puzzle = paper.puzzles[number - 1];
  if (puzzle === undefined) throw new Refusal(400, `There is no puzzle ${number}.`);
  return puzzle;
}

export function hasSolutionPicture(puzzle: Entry): boolean {
  return puzzle.kind === "grid" || puzzle.solutionPicture !== undefined;
}

export function labelOf({ number, name }: PaperPuzzle): string {
  return `${number}. ${name}`;
}

/** Tells one puzzle from another on a page. A puzzle's id may not be shown, since guesses at the key can be tried against it. */
export const contentTag = oncePer((entry: Entry) =>
  digest(entry.kind === "grid" ? entry.text : entry.picture).slice(0, 8),
);
