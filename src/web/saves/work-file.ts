// All of a user's work as one JSON file. `restore.ts` reads it.
import { NOT_STARTED, type Paper, type Sitting } from "../practise/sitting.js";
import { drafts, type SavedDraft } from "./drafts.js";
import { games, type SavedGame } from "./games.js";
import { papers, sittings } from "./rounds.js";

export const WORK_FORMAT = "gridwright work";
export const WORK_VERSION = 1;

export interface WorkFile {
  readonly format: typeof WORK_FORMAT;
  readonly version: typeof WORK_VERSION;
  readonly games: readonly (SavedGame & { puzzle: string; savedAt: number })[];
  readonly drafts: readonly (SavedDraft & { id: string; savedAt: number })[];
  readonly rounds: readonly { id: string; savedAt: number; paper: Paper; sitting: Sitting }[];
}

export function hasWork(): boolean {
  return [games, drafts, papers].some((saves) => saves.all().length > 0);
}

/** It holds what the store refused too, and what needs a plug-in that is not loaded. */
export function workFile(): WorkFile {
  return {
    format: WORK_FORMAT,
    version: WORK_VERSION,
    games: games.all().map(({ name, savedAt, value }) => ({ puzzle: name, savedAt, ...value })),
    drafts: drafts.all().map(({ name, savedAt, value }) => ({ id: name, savedAt, ...value })),
    rounds: papers.all().map(({ name, savedAt, value }) => ({
      id: name,
      savedAt,
      paper: value,
      sitting: sittings.at(name).read() ?? NOT_STARTED,
    })),
  };
}

/** The id of a draft or round that was restored beside another of the same id. Copies count from 1. */
export function idOfCopy(id: string, copy: number): string {
  return copy === 0 ? id : `${id}-restored-${copy}`;
}

export function isRestoredCopy(id: string): boolean {
  return /-restored-\d+$/.test(id);
}
