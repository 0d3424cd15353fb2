import { sheetCount } from "./board.js";
import type { Puzzle } from "./puzzle.js";

/** Such as `r2c3`, or where a puzzle has several sheets, "r2c3 of grid 2". */
export function cellName(puzzle: Puzzle, cell: number): string {
  const { grid } = puzzle;
  return sheetCount(puzzle) === 1
    ? grid.name(cell)
    : `${grid.name(cell % grid.size)} of grid ${Math.floor(cell / grid.size) + 1}`;
}

/** A, B, … Z, AA, … for the columns from 0. */
export function columnLetter(index: number): string {
  return (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
