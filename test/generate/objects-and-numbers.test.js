import { expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { numberGenres } from "../../src/genres/numbers/index.js";
import { objectGenres } from "../../src/genres/objects/index.js";
import { check } from "../../src/puzzle/check.js";
import { orbit } from "../../src/puzzle/symmetry.js";
import { solve } from "../../src/solve/solve.js";

const genres = [...objectGenres, ...numberGenres];
const make = (id, options) =>
  generate(
    genres.find((genre) => genre.id === id),
    { seed: "test", ...options },
  );

test.each(genres.map(({ id }) => id))("%s is generated at its contest size", (id) => {
  const puzzle = make(id);
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution: puzzle.details.solution });
  expect(check(puzzle)).toEqual([]);
});

const symmetric = genres.filter(
  ({ recipe, clues }) => recipe?.symmetric && clues.some(({ field }) => field === "grid"),
);

test.each(symmetric.map(({ id }) => id))("%s can be symmetric", (id) => {
  const { grid, fields } = make(id, { symmetry: "half-turn" });
  for (const tokens of [fields.grid, fields.circles].filter(Boolean)) {
    const clues = grid.cells.filter((cell) => tokens[cell] !== ".");
    expect(new Set(clues.flatMap((cell) => orbit(grid, "half-turn", cell)))).toEqual(new Set(clues));
  }
});

test("Minesweeper takes a mine total, or hides it", () => {
  expect(make("minesweeper", { settings: { mines: "20" } }).fields.mines).toEqual(["20"]);
  expect(make("minesweeper", { settings: { mines: "hidden" } }).fields.mines).toBeUndefined();
});

test("Japanese Sums takes a digit list", () => {
  const { details } = make("japanese-sums", { size: [5, 5], settings: { digits: "1 2 4 7" } });
  expect(new Set(details.solution.flat())).toEqual(new Set(".1247"));
});

test("Scrabble uses all of a short list of words", () => {
  const { fields } = make("scrabble-letters", { size: [8, 8], settings: { words: "Bern, Basel\nLuzern Genève Sion" } });
  expect(fields.words).toEqual(["BASEL", "BERN", "GENÈVE", "LUZERN", "SION"]);
});

test("Magnets blocks one cell of a grid with an odd area", () => {
  expect(make("magnets", { size: [5, 5] }).fields.regions.filter((label) => label === "#")).toHaveLength(1);
});

test.each([
  ["skyscrapers", { size: [5, 6] }, /square/],
  ["tic-tac-logic", { size: [7, 8] }, /multiple of 2/],
  ["tic-tac-logic", { size: [4, 8] }, /only 6 different/],
  ["neighbors", { size: [10, 10] }, /multiple of 3/],
  ["minesweeper", { settings: { mines: "99" } }, /from 10 to 45/],
  ["japanese-sums", { settings: { digits: "many" } }, /such as 1-6/],
  ["japanese-sums-hitori", { settings: { digits: "1-4" } }, /longer than 5/],
  ["scrabble-letters", { settings: { theme: "cars" } }, /animals/],
  ["scrabble-letters", { settings: { words: "R2D2 DROID" } }, /"R2D2" is not a word/],
  ["scrabble-letters", { settings: { words: "ONE INCOMPREHENSIBLE" } }, /side of 16/],
  ["scrabble-letters", { settings: { words: "ONE TEN SKY" } }, /SKY shares no letter/],
])("%s refuses %j at once", (id, options, message) => {
  expect(() => make(id, options)).toThrow(message);
});
