// Drafts that clause learning alone is slow on, and the lemmas that settle them.
import { expect, test } from "vitest";
import { readPuzzle, solve } from "../../src/index.js";
import { Grid } from "../../src/puzzle/grid.js";
import { groupsOf } from "../../src/puzzle/shapes.js";
import { boardsOf, modelOf } from "../support/boards.js";

/** A puzzle with tokens at some cells, which are counted in reading order. */
function draft(genre, width, height, tokens) {
  const rows = Grid.of(width, height).rows.map((row) => row.map((cell) => tokens[cell] ?? ".").join(" "));
  return readPuzzle(`genre: ${genre}\ngrid:\n${rows.join("\n")}`);
}

function countWith(puzzle, constraints) {
  return [...boardsOf(modelOf(puzzle, constraints))].length;
}

test.each([
  [1, 1],
  [5, 1],
  [2, 4],
  [3, 3],
  [4, 3],
])("Nurikabe's lemmas lose no solution of any %ix%i puzzle that has one", (width, height) => {
  const grid = Grid.of(width, height);
  for (let land = 0; land < 1 << grid.size; land++) {
    const isSea = (cell) => ((land >> cell) & 1) === 0;
    if (groupsOf(grid.neighbours, isSea).length > 1 || grid.blocks.some((block) => block.every(isSea))) continue;
    const islands = groupsOf(grid.neighbours, (cell) => !isSea(cell));
    const puzzle = draft("nurikabe", width, height, Object.fromEntries(islands.map((each) => [each[0], each.length])));
    expect(countWith(puzzle), `land ${land}`).toBe(countWith(puzzle, puzzle.genre.rules));
  }
});

test.each([
  ["too little land", "none", { 44: 38 }],
  ["one corner to spare", "multiple", { 11: 12, 18: 9, 72: 10, 77: 6 }],
  ["two large islands", "multiple", { 22: 23, 77: 22 }],
])("a 10x10 Nurikabe with %s takes few conflicts", (_, status, numbers) => {
  expect(solve(draft("nurikabe", 10, 10, numbers), { maxConflicts: 5000 }).status).toBe(status);
});
