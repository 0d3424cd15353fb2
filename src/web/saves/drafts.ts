import { dataOf, type PuzzleData, unsolved } from "../../format/puzzle-data.js";
import { MAX_SIDE } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { freshId, Saves } from "./save.js";

export interface SavedDraft {
  readonly puzzle: PuzzleData;
  /** Text that was typed and is no clue yet, by its field and site, as in `grid 12`. */
  readonly typed: Readonly<Record<string, string>>;
  /** The marked cells and drawn marks, if there are any. */
  readonly wishes?: Readonly<Record<string, string>>;
}

export function withWishes(draft: SavedDraft, wishes: SavedDraft["wishes"]): SavedDraft {
  return Object.keys(wishes ?? {}).length > 0 ? { ...draft, wishes } : draft;
}

export const drafts = new Saves<SavedDraft>("gridwright draft", ({ puzzle, typed = {}, wishes }) => {
  const fits = Array.isArray(puzzle?.size) && puzzle.size.every((side) => side >= 1 && side <= MAX_SIDE);
  return fits ? withWishes({ puzzle, typed }, wishes) : undefined;
});

export function draftLink(id: string): string {
  return `#/set/${id}`;
}

/** Stores a new draft, and gives the fragment that opens it. */
export function startDraft(puzzle: Puzzle): string {
  const id = freshId();
  drafts.at(id).update(() => ({ puzzle: dataOf(unsolved(puzzle)), typed: {} }));
  return draftLink(id);
}
