import type { Entry } from "../../round/entry.js";
import type { Submission } from "../../round/score.js";
import type { ScoringRules } from "../../round/scoring-rules.js";
import { isSavedHistory, type SavedHistory } from "../play/history.js";
import { forget, keep, kept } from "../studio/saves.js";

/** A proved round, as plain data. */
export interface Paper {
  readonly title: string;
  readonly notes: readonly string[];
  readonly minutes: number;
  readonly scoring: ScoringRules;
  readonly entries: readonly Entry[];
  /** Data URLs by path. */
  readonly pictures: Readonly<Record<string, string>>;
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
}

// The paper is large and never changes, so it is stored apart.
const PAPER = "gridwright round";
const SITTING = "gridwright sitting";

export const NOT_STARTED: Sitting = { submissions: [], grids: {} };

export function savedPaper(): Paper | undefined {
  const paper = kept<Paper>(PAPER);
  return Array.isArray(paper?.entries) ? (paper as Paper) : undefined;
}

export function savePaper(paper: Paper | undefined): void {
  forget(SITTING);
  forget(PAPER);
  if (paper) keep(PAPER, paper);
}

export function savedSitting(): Sitting {
  const { startedAt, finished, submissions, grids = {} } = kept<Sitting>(SITTING) ?? {};
  const isSound = Array.isArray(submissions) && Object.values(grids).every(isSavedHistory);
  return isSound ? { startedAt, finished, submissions, grids } : NOT_STARTED;
}

export function saveSitting(sitting: Sitting): void {
  keep(SITTING, sitting);
}

export function secondsGone({ startedAt = Date.now() }: Sitting): number {
  return (Date.now() - startedAt) / 1000;
}

/** When the last key is taken, extra time included. */
export function closingSeconds({ minutes, scoring }: Paper): number {
  return 60 * (minutes + (scoring.extraTime?.minutes ?? 0));
}
