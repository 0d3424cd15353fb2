import { Board } from "../puzzle/board.js";
import { checkBoard } from "../puzzle/check.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Workshop } from "../puzzle/recipe.js";

/** A repair that lets an older rival back in goes round in circles. So many are kept in mind. */
const RIVALS_KEPT = 6;
const MICROSECONDS_PER_CELL = 1.5;

/** The rivals to keep in mind once another has been met, the newest first. */
export function withRival(rivals: readonly Board[], rival: Board | undefined): readonly Board[] {
  return rival === undefined ? rivals : [rival, ...rivals].slice(0, RIVALS_KEPT);
}

/** Whether each of the rivals breaks a rule of a changed puzzle. */
export function refutesAll(workshop: Workshop, puzzle: Puzzle, rivals: readonly Board[]): boolean {
  return rivals.every(({ marks }) => {
    workshop.spend(MICROSECONDS_PER_CELL * puzzle.grid.size);
    return checkBoard(new Board(puzzle, marks)).length > 0;
  });
}
