import type { Entry } from "../../round/entry.js";
import type { Submission } from "../../round/score.js";
import type { ScoringRules } from "../../round/scoring-rules.js";
import type { SavedHistory } from "../play/history.js";

/** A proved round, as plain data. */
export interface Paper {
  readonly title: string;
  readonly notes: readonly string[];
  readonly minutes: number;
  readonly scoring: ScoringRules;
  readonly entries: readonly Entry[];
  /** Data URLs by path. */
  readonly pictures: Readonly<Record<string, string>>;
  /** What was left out of its bundle, or may be a mistake. */
  readonly warnings?: readonly string[];
}

/** One go at a paper. As at a contest, the clock runs on while the page is closed. */
export interface Sitting {
  /** In milliseconds since 1970. */
  readonly startedAt?: number;
  /** When the player finished, in seconds since the start. */
  readonly finished?: number;
  readonly submissions: readonly Submission[];
  /** By the puzzle's number. */
  readonly grids: Readonly<Record<number, SavedHistory>>;
  /** What stands in each puzzle's key field, by its number, until it is submitted. */
  readonly typed?: Readonly<Record<number, string>>;
}

export const NOT_STARTED: Sitting = { submissions: [], grids: {} };

export function secondsGone({ startedAt = Date.now() }: Sitting): number {
  return (Date.now() - startedAt) / 1000;
}

/** When the last key is taken, extra time included. */
export function closingSeconds({ minutes, scoring }: Paper): number {
  return 60 * (minutes + (scoring.extraTime?.minutes ?? 0));
}

/** A sitting whose time has run out is finished too. That follows from the clock, so no tab has to write it. */
export function finishedIfOver(paper: Paper, sitting: Sitting): Sitting {
  const isOver = sitting.finished === undefined && secondsGone(sitting) >= closingSeconds(paper);
  return isOver ? { ...sitting, finished: closingSeconds(paper) } : sitting;
}

/** Submits keys, given by their puzzles' numbers. */
export function withKeys(sitting: Sitting, keys: Readonly<Record<number, string>>, seconds: number): Sitting {
  const sent = Object.entries(keys).map(([puzzle, key]) => ({ puzzle: Number(puzzle), key, seconds }));
  const typed = Object.entries(sitting.typed ?? {}).filter(([puzzle, key]) => keys[Number(puzzle)] !== key);
  return { ...sitting, submissions: [...sitting.submissions, ...sent], typed: Object.fromEntries(typed) };
}
