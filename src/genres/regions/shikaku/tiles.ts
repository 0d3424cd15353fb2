// The rectangles, as the techniques see them.

import { border } from "../../../puzzle/answers.js";
import type { Count } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";
import { cellScopes } from "../../../rules/scopes.js";
import { edgesOf } from "../../../techniques/areas/flood.js";
import type { Tile, Tiling } from "../../../techniques/pieces/tile-view.js";
import { areas, boxesOf, cellsOfBox } from "./boxes.js";
import { onlyRectangles } from "./rectangles.js";
import { everyRectangleNumbered, numberIsArea } from "./rules.js";

/** The cells of all the rectangles that are listed, together. Only a few huge numbers or ? on a large grid have more. */
const MOST_LISTED = 500_000;

export interface Rectangle extends Tile {
  readonly clue: Clue<Count>;
}

/** By cell, the rectangles that may cover it; undefined if they are too many. */
const rectanglesOver = oncePer((puzzle: Puzzle): Rectangle[][] | undefined => {
  const { grid } = puzzle;
  const over = grid.cells.map((): Rectangle[] => []);
  let room = MOST_LISTED;
  for (const clue of puzzle.clues(areas)) {
    for (const box of boxesOf(puzzle, clue, room)) {
      const cells = cellsOfBox(grid, box);
      room -= cells.length;
      if (room < 0) return undefined;
      const rectangle = { clue, cells, ...edgesOf(grid, cells) };
      for (const cell of cells) over[cell].push(rectangle);
    }
  }
  return over;
});

export const needs = [numberIsArea, everyRectangleNumbered, onlyRectangles];
export const tiling: Tiling<Rectangle> = {
  one: "rectangle",
  border,
  needs,
  over: (puzzle, cell) => rectanglesOver(puzzle)?.[cell] ?? [],
  nameAt(puzzle, cell) {
    const value = puzzle.values(areas)[cell];
    return value === undefined ? undefined : `the ${value} at ${puzzle.grid.name(cell)}`;
  },
};

export const eachNumber = (puzzle: Puzzle): readonly Clue<Count>[] =>
  rectanglesOver(puzzle) ? puzzle.clues(areas) : [];
export const eachCell = (puzzle: Puzzle): readonly Scope[] => (rectanglesOver(puzzle) ? cellScopes(puzzle) : []);
