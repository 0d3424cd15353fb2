import { yesOrNo } from "../../../puzzle/answers.js";
import { sheetCount } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { clueCopyLook } from "./looks.js";

export const copy = yesOrNo("copy", "cell", clueCopyLook, "a clue cell", "not a clue cell");

/** Where each grid's cells begin. */
export function offsets(puzzle: Puzzle): number[] {
  return range(sheetCount(puzzle)).map((sheet) => sheet * puzzle.grid.size);
}

/** The number of the grid that a cell is in, from 1. */
export function gridNumber({ grid }: Puzzle, cell: number): number {
  return Math.floor(cell / grid.size) + 1;
}
