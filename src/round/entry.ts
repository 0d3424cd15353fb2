import { readPuzzle } from "../format/read.js";
import { bareKey, isRightKey, keyStyleOf } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Round } from "./round.js";
import { type Contest, sumOf } from "./score.js";

/** A puzzle of a known genre that has been proved unique. */
export interface ProvedGrid {
  readonly kind: "grid";
  readonly genre: string;
  /** The puzzle file, with its key marks, **key and solution**. `puzzleOf` reads it. */
  readonly text: string;
  readonly answer: string;
}

/** A guest puzzle, which is taken on trust. Pictures are paths into the round's `files`. */
export interface GuestPicture {
  readonly kind: "picture";
  readonly picture: string;
  readonly solutionPicture?: string;
  /** In millimetres. */
  readonly width?: number;
  readonly answer: string;
}

export type Content = ProvedGrid | GuestPicture;

/** A puzzle of a round, after preflight. It is plain data, fit for JSON, and holds the answer. */
export type Entry = Content & {
  /** From 1. */
  readonly number: number;
  readonly points: number;
  /** The genre's name, rules and key instruction in the round's wording. */
  readonly name: string;
  readonly rules: string;
  readonly keyText: string;
  readonly title?: string;
  readonly author?: string;
  readonly note?: string;
  readonly alsoAccept: readonly string[];
  readonly example?: Content;
};

/** A round that has passed preflight. */
export interface ProvedRound extends Round {
  readonly entries: readonly Entry[];
}

const puzzles = new WeakMap<ProvedGrid, Puzzle>();

/** The puzzle with its key marks, key and solution. */
export function puzzleOf(grid: ProvedGrid): Puzzle {
  const puzzle = puzzles.get(grid) ?? readPuzzle(grid.text);
  puzzles.set(grid, puzzle);
  return puzzle;
}

/** The puzzle as a player may see it: with its key marks, but with no key or solution. */
export function unsolvedPuzzleOf(grid: ProvedGrid): Puzzle {
  // A note or source may name the seed or link that gives the solution away.
  const hidden = { solution: undefined, answer: undefined, id: undefined, source: undefined, note: undefined };
  return puzzleOf(grid).withDetails({ ...hidden, progress: undefined });
}

/** Whether what a player typed counts as the entry's key. */
export function isRightAnswer(entry: Entry, typed: string): boolean {
  const bare = bareKey(typed);
  if ([entry.answer, ...entry.alsoAccept].some((key) => bareKey(key) === bare)) return true;
  return entry.kind === "grid" && isRightKey(puzzleOf(entry), entry.answer, typed);
}

/** Whether a key of the entry's style could look like this. It tells nothing of the solution. */
export function hasKeyForm(entry: Entry, typed: string): boolean {
  return entry.kind === "picture" || keyStyleOf(puzzleOf(entry)).form.test(bareKey(typed));
}

export function totalPoints(entries: readonly Entry[]): number {
  return sumOf(entries.map((entry) => entry.points));
}

/** What `scoreAttempt` needs to score this round. */
export function contestOf({ scoring, spec, entries }: ProvedRound): Contest {
  return {
    rules: scoring,
    minutes: spec.minutes,
    puzzles: entries.map((entry) => ({ points: entry.points, isRight: (key) => isRightAnswer(entry, key) })),
  };
}
