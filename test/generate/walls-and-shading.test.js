import { expect, test } from "vitest";
import { exampleOf, readPuzzle } from "../../src/format/read.js";
import { generate } from "../../src/generate/generate.js";
import { shadingGenres } from "../../src/genres/shading/index.js";
import { tapaGenres } from "../../src/genres/tapa/index.js";
import { check } from "../../src/puzzle/check.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { orbit } from "../../src/puzzle/symmetry.js";
import { solve } from "../../src/solve/solve.js";

const genres = [...tapaGenres, ...shadingGenres];
const genreOf = (id) => genres.find((genre) => genre.id === id);
const make = (id, options) => generate(genreOf(id), { seed: "test", ...options });

test.each(genres.map(({ id }) => id))("%s is generated at its contest size", (id) => {
  const puzzle = make(id);
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution: puzzle.details.solution });
  expect(check(puzzle)).toEqual([]);
});

test.each(genres.filter(({ recipe }) => recipe.symmetric).map(({ id }) => id))("%s can be symmetric", (id) => {
  const { grid, fields } = make(id, { size: [7, 6], symmetry: "half-turn" });
  const clues = grid.cells.filter((cell) => fields.grid[cell] !== ".");
  expect(new Set(clues.flatMap((cell) => orbit(grid, "half-turn", cell)))).toEqual(new Set(clues));
});

test.each([
  ["tapa-borders", ["bold-edge", "missing-edge"]],
  ["tapa-compass", ["compass"]],
  ["tapa-loop", ["loop"]],
  ["tapa-unique-clues", ["clues-differ"]],
  ["nurikabe-snake", ["no-unshaded-2x2", "no-branch", "no-ring"]],
])("the example of %s, and a generated one, need the variant's rules", (id, own) => {
  const base = { ...genreOf(id), rules: genreOf(id).rules.filter((rule) => !own.includes(rule.id)), lemmas: [] };
  for (const { grid, fields } of [exampleOf(genreOf(id)), make(id, { size: [7, 7] })]) {
    expect(solve(new Puzzle(base, grid, fields)).status).toBe("multiple");
  }
});

test("Tapa Distiller takes the number of grids", () => {
  expect(make("tapa-distiller", { size: [5, 5], settings: { grids: "2" } }).details.solution).toHaveLength(10);
});

test.each([
  ["tapa-distiller", { settings: { grids: "many" } }, /from 2 to 4/],
  ["tapa-unique-clues", { size: [15, 15] }, /23 different clues/],
  ["hydra", { size: [10, 2] }, /at least 4/],
])("%s refuses what cannot be had", (id, options, message) => {
  expect(() => make(id, options)).toThrow(message);
});

test.each([
  ["a Coral run longer than any line", "genre: coral\nsize: 3x3\ntop: 999999999 . ."],
  ["a Hydra neck longer than the grid", "genre: hydra\ngrid:\n1 . 999999999"],
  ["a Hydra with no tail", "genre: hydra\ngrid:\n3 . 3"],
  ["arrows with no star", "genre: tapa-compass\ngrid:\ne . ."],
  ["a Filler 9", "genre: tapa-filler\ngrid:\n. . .\n. 9 .\n. . ."],
  [
    "nine lone ?s",
    `genre: tapa-unique-clues\ngrid:\n${`${". . . ".repeat(3)}\n${". ? . ".repeat(3)}\n${". . . ".repeat(3)}\n`.repeat(3)}`,
  ],
])("%s has no solution", (_, text) => {
  expect(solve(readPuzzle(text), { maxConflicts: 5000 }).status).toBe("none");
});

test("a Coral line with too many orders to walk has its runs counted", () => {
  const puzzle = readPuzzle("genre: coral\nsize: 42x3\nleft: 1,2,3,4,5,6 . .");
  const { status, solution, other } = solve(puzzle);
  expect([status, check(puzzle, solution), check(puzzle, other)]).toEqual(["multiple", [], []]);
});
