// Drafts that clause learning alone is slow on, and the lemmas that settle them.
import { expect, test } from "vitest";
import { genreNamed } from "../../src/format/read.js";
import { readPuzzle, solve, writePuzzle } from "../../src/index.js";
import { Grid } from "../../src/puzzle/grid.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { Random } from "../../src/puzzle/random.js";
import { groupsOf } from "../../src/puzzle/shapes.js";
import { boardsOf, modelOf } from "../support/boards.js";

/** A `grid` field with tokens at some cells, which are counted in reading order. */
function gridOf(width, height, tokens) {
  const rows = Grid.of(width, height).rows.map((row) => row.map((cell) => tokens[cell] ?? ".").join(" "));
  return `grid:\n${rows.join("\n")}`;
}

function draft(genre, width, height, tokens) {
  return readPuzzle(`genre: ${genre}\n${gridOf(width, height, tokens)}`);
}

/** Gives how many there are. */
function expectLemmasKeepSolutions(puzzle) {
  const count = [...boardsOf(modelOf(puzzle, puzzle.genre.rules))].length;
  expect([...boardsOf(modelOf(puzzle))], writePuzzle(puzzle)).toHaveLength(count);
  return count;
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
    expect(expectLemmasKeepSolutions(puzzle)).toBeGreaterThan(0);
  }
});

test.each([
  ["too little land", "none", { 44: 38 }],
  ["one corner to spare", "multiple", { 11: 12, 18: 9, 72: 10, 77: 6 }],
  ["little sea", "multiple", { 8: 8, 39: 28, 43: 40 }],
  ["two large islands", "multiple", { 22: 23, 77: 22 }],
])("a 10x10 Nurikabe with %s takes few conflicts", (_, status, numbers) => {
  expect(solve(draft("nurikabe", 10, 10, numbers), { maxConflicts: 5000 }).status).toBe(status);
});

test.each([{ 0: 25 }, { 0: 24 }, { 12: 22 }, { 0: 10, 24: 10 }, { 0: 1, 24: 19 }])(
  "a 5x5 Nurikabe with little sea keeps its solutions (%j)",
  (numbers) => {
    expect(expectLemmasKeepSolutions(draft("nurikabe", 5, 5, numbers))).toBeGreaterThan(0);
  },
);

test("Araf's lemmas lose no solution", () => {
  const random = new Random("araf drafts");
  let solvable = 0;
  for (let round = 0; round < 200; round++) {
    const pairs = random.between(1, 3);
    const cells = random.shuffled(Grid.of(4, 3).cells).slice(0, 2 * pairs);
    const numbers = Object.fromEntries(cells.map((cell) => [cell, random.below(2 + 24 / pairs)]));
    if (expectLemmasKeepSolutions(draft("araf", 4, 3, numbers)) > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(20);
});

test.each([
  [
    "araf",
    "none",
    `grid:
    . . . .  . . . . . .
    . . . .  . . 4 1 . .
    . . . .  . . . . 5 .
    . . . 14 . . . . 8 .
    . . . 17 . . . . . .
    5 2 . .  . 1 . . . .
    . 2 5 .  . 4 . . 8 .
    . . . .  2 . . 5 . 8
    6 . 8 5  . 2 5 . . .
    . . . 4  . 2 . . 6 .`,
  ],
  [
    "battleships",
    "multiple",
    `top: . 3 . 1 6 . 3 3 3 . . 5
    left: 3 . . 5 . 3 4 2 5 2 7 0
    fleet: 5 4 4 3 3 3 2 2 2 2 1 1 1 1 1
    ${gridOf(12, 12, { 19: "w", 48: "o", 95: "o", 109: "e" })}`,
  ],
  [
    "yajilin",
    "multiple",
    `grid:
    . .  .  . .  .  .  .  . .  .  .  . .  .  .
    . .  1w . .  2e .  .  . .  .  .  . .  .  .
    . 2s .  . .  .  .  .  . .  .  .  . .  .  .
    . .  .  . .  .  .  .  . .  .  .  . .  .  .
    . .  .  . .  .  .  .  . .  2s .  . .  .  .
    . .  .  . 1s .  .  .  . 0w .  .  . .  .  .
    . .  .  . 1n .  .  .  . .  .  .  . .  3w .
    . .  1s . .  .  1w .  . .  .  .  . .  .  .
    . .  .  . .  .  .  .  . .  .  .  . .  .  .
    . .  .  . 2e 1n .  .  . .  2s .  . .  .  .
    . .  .  . .  .  0e .  . .  .  .  . .  .  .
    . .  .  . .  1e .  .  . .  .  .  . .  .  0s
    . .  .  . .  2n 1e .  . .  .  .  . 1n .  .
    . .  .  . .  .  .  .  . .  .  1w . .  .  .
    . .  1n . .  .  .  2n . .  .  .  . .  .  .
    . .  .  . 2n .  .  .  . .  .  .  . .  .  .`,
  ],
])("a half-made %s takes few conflicts", (genre, status, text) => {
  expect(solve(readPuzzle(`genre: ${genre}\n${text}`), { maxConflicts: 1500 }).status).toBe(status);
});

test("a variant that drops a rule does not inherit the lemmas that follow from it", () => {
  const base = genreNamed("nurikabe");
  const pooled = { ...base, rules: base.rules.filter(({ id }) => id !== "no-2x2") };
  expect(pooled.rules).toHaveLength(base.rules.length - 1);
  const { grid, fields } = readPuzzle("genre: nurikabe\ngrid:\n1 . . .\n. . . .\n. . . .\n. . . .");
  const scopesIn = (genre) => genre.lemmas.flatMap((lemma) => lemma.scopes(new Puzzle(genre, grid, fields)));
  expect(scopesIn(base)).not.toEqual([]);
  expect(scopesIn(pooled)).toEqual([]);
});
