import { isSavedHistory, type SavedHistory } from "../play/history.js";
import { Saves } from "./save.js";

export interface SavedGame {
  readonly history: SavedHistory;
  /** Once the puzzle has been solved, this stands, whatever becomes of the marks. */
  readonly seconds: number;
  readonly solved: boolean;
}

/** A game's name is its puzzle's `unsolvedText`. */
export const games = new Saves<SavedGame>("gridwright game", ({ history, seconds, solved }) =>
  isSavedHistory(history) ? { history, seconds: Number(seconds) || 0, solved: solved === true } : undefined,
);
