// Games and drafts in the browser's store. Each has its own key, so one that does not fit harms no other.
import { readPuzzle } from "../../format/read.js";
import { MAX_SIDE } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { isSavedHistory, type SavedHistory } from "../play/history.js";
import { loadStored, removeStored, STORE_FAILED, store, storedKeys } from "../view/storage.js";
import { dataOf, type PuzzleData, puzzleFrom } from "../worker/puzzle-data.js";
import { playLink, unsolvedText } from "./links.js";
import { notify } from "./notices.js";

const GAME = "gridwright game ";
const DRAFT = "gridwright draft ";

/** What the store refused. It lasts as long as the page. */
const unstored = new Map<string, unknown>();

export function keep(key: string, value: object): void {
  const stamped = { version: 1, savedAt: Date.now(), ...value };
  if (store(key, stamped)) unstored.delete(key);
  else {
    if (!unstored.has(key)) notify(STORE_FAILED);
    unstored.set(key, stamped);
  }
}

/** What `keep` was given. Its fields are to be checked, since anything may be in a store. */
export function kept<T>(key: string): Partial<T & { savedAt: number }> | undefined {
  const value = (unstored.get(key) ?? loadStored(key)) as (T & { version?: number; savedAt: number }) | undefined;
  return value?.version === 1 ? value : undefined;
}

export function forget(key: string): void {
  unstored.delete(key);
  removeStored(key);
}

export interface SavedGame {
  readonly history: SavedHistory;
  readonly seconds: number;
  readonly solved: boolean;
}

export function saveGame(puzzle: Puzzle, game: SavedGame): void {
  keep(GAME + unsolvedText(puzzle), game);
}

export function savedGame(puzzle: Puzzle): SavedGame | undefined {
  const { history, seconds, solved } = kept<SavedGame>(GAME + unsolvedText(puzzle)) ?? {};
  return isSavedHistory(history) ? { history, seconds: Number(seconds) || 0, solved: solved === true } : undefined;
}

export function saveDraft(id: string, puzzle: Puzzle): void {
  keep(DRAFT + id, { puzzle: dataOf(puzzle) });
}

export function savedDraft(id: string): Puzzle | undefined {
  const data = kept<{ puzzle: PuzzleData }>(DRAFT + id)?.puzzle;
  return data?.size.every((side) => side >= 1 && side <= MAX_SIDE) ? puzzleFrom(data) : undefined;
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

/** Stores a new draft, and gives the fragment that opens it. */
export function startDraft(puzzle: Puzzle): string {
  const id = freshId();
  saveDraft(id, puzzle.withDetails({ solution: undefined, answer: undefined, solutions: undefined }));
  return `#/set/${id}`;
}

export interface Work {
  readonly key: string;
  readonly puzzle: Puzzle;
  readonly link: string;
  /** Left out for a draft. */
  readonly game?: SavedGame;
}

function workAt(key: string): Work[] {
  try {
    if (key.startsWith(GAME)) {
      const puzzle = readPuzzle(key.slice(GAME.length));
      const game = savedGame(puzzle);
      return game ? [{ key, puzzle, game, link: playLink(puzzle) }] : [];
    }
    const id = key.slice(DRAFT.length);
    const puzzle = savedDraft(id);
    return puzzle ? [{ key, puzzle, link: `#/set/${id}` }] : [];
  } catch {
    // It may need a plug-in that is not loaded today, so it is left in the store.
    return [];
  }
}

/** The latest games and drafts, and whether there are more. */
export function latestWork(count: number): { work: Work[]; hasMore: boolean } {
  const keys = [...new Set([...storedKeys(), ...unstored.keys()])]
    .filter((key) => key.startsWith(GAME) || key.startsWith(DRAFT))
    .map((key) => ({ key, savedAt: kept(key)?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt);
  return { work: keys.slice(0, count).flatMap(({ key }) => workAt(key)), hasMore: keys.length > count };
}
