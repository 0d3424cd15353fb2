import { describe, expect, test } from "vitest";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { check, generate, genres, readPuzzle, solve } from "../../src/index.js";
import { Board } from "../../src/puzzle/board.js";
import { sceneOf } from "../../src/render/scene.js";
import { toolsOf } from "../../src/web/set/tools.js";
import { bruteForce, sitesOf, solverSolutions } from "../support/boards.js";
import { cluesOf } from "../support/clues.js";

const puzzleOf = (genre, text, options) => readPuzzle(text.replaceAll(" / ", "\n"), { genre, ...options });
const countOf = (genre, text) => solve(puzzleOf(genre, text), { count: 100 }).count;
const faultsOf = (genre, text) => check(puzzleOf(genre, text)).map(({ message }) => message);
const made = (id, options) =>
  generate(
    genres.find((genre) => genre.id === id),
    { seed: "division", ...options },
  );

test.each([
  ["shikaku", "grid: / ? . . ?", 3],
  ["shikaku", "grid: / ? . / . ?", 2],
  ["shikaku", "grid: / 3 . / . 1", 0],
  ["shikaku", "grid: / 0 2", 0],
  ["shikaku", "grid: / 999999999 .", 0],
  ["shikaku", "size: 2x2", 0],
  ["araf", "grid: / 0 999999999", 1],
  ["araf", "grid: / 1 3", 1],
  ["araf", "grid: / 2 . 3", 0],
  ["araf", "grid: / 1 9 1", 0],
  ["araf", "grid: / 1 9 . . 1 9", 3],
  ["spiral-galaxies", "size: 3x3 / centres: r2c2", 1],
  ["spiral-galaxies", "size: 2x1 / centres: r1c1 r1c1-r1c2", 0],
  ["spiral-galaxies", "size: 2x2", 0],
])("the %s %j has %i solutions", (genre, text, count) => expect(countOf(genre, text)).toBe(count));

test("with several ?, the solver finds just what the checker passes", () => {
  const puzzle = puzzleOf("shikaku", "grid: / ? . . / . . ? / . ? .");
  const trial = [Board.start(puzzle), sitesOf(puzzle)];
  expect(solverSolutions(...trial)).toEqual(bruteForce(...trial));
});

test("a lone ? fills the largest grid", () => {
  const blank = puzzleOf("shikaku", "size: 100x100");
  expect(solve(blank.withToken(blank.genre.clues[0], 5050, "?")).status).toBe("unique");
});

test.each([
  ["shikaku", "grid: / 4 . / . . / solution: / e . / . .", /stops or bends/],
  ["shikaku", "grid: / 2 2 / solution: / . .", /shares a region/],
  ["araf", "grid: / 1 9 / . . / solution: / e . / . .", /same region on both sides/],
  ["araf", "grid: / 2 9 / solution: / . .", /2 cells, which is not between 2 and 9/],
  ["spiral-galaxies", "size: 3x1 / centres: r1c1 r1c3 / solution: / . e .", /lacks the cell opposite r1c2/],
])("the checker of %s names what is wrong: %#", (genre, text, message) => {
  expect(faultsOf(genre, text).join()).toMatch(message);
});

test.each([
  ["shikaku/3/2/4h.g-10", "shikaku", "grid: / 4 . . / ? . 16"],
  ["araf/3/1/1g9", "araf", "grid: / 1 . 9"],
  ["tentaisho/3/2/g8eg", "spiral-galaxies", "size: 3x2 / centres: r1c1-r1c2 r1c1-r2c2"],
])("%s, both ways", (link, genre, text) => {
  expect(cluesOf(readAny(`p?${link}`)[0].puzzle)).toEqual(cluesOf(puzzleOf(genre, text)));
  expect(exportPuzzle(puzzleOf(genre, text), "puzzlink")).toBe(`https://puzz.link/p?${link}`);
});

describe("Spiral Galaxies", () => {
  const galaxies = (text) => puzzleOf("spiral-galaxies", text);

  test("a circle has one clean token, however it is written", () => {
    const { fields } = galaxies("size: 4x4 / centres: R1C2-r2c1 r3c2-r3c1 r4c4-r3c4");
    expect(fields.centres).toEqual(["r1c1-r2c2", "r3c1-r3c2", "r3c4-r4c4"]);
  });

  test.each([
    ["r1c1-r1c3", /two that meet at an edge or a corner/],
    ["r1c1-r1c1", /two that meet at an edge or a corner/],
    ["r3c3-r3c4", /outside the grid/],
    ["r1c1-r2c2 r1c2-r2c1", /listed twice/],
  ])("the circles %s are an error", (list, message) => {
    expect(() => galaxies(`size: 3x3 / centres: ${list}`)).toThrow(message);
  });

  test("a galaxy may enclose others", () => {
    const ring = "size: 5x3 / centres: r2c2 r2c3 r2c4 / solution: / . s . s . / e es e es . / . . . . .";
    expect(check(galaxies(ring))).toEqual([]);
  });

  test("a link's black circles are read with a warning, and its holes are refused", () => {
    const [{ puzzle, warnings }] = readAny("p?tentaisho/2/1/gf");
    expect([puzzle.fields.centres, warnings.join()]).toEqual([["r1c1-r1c2"], expect.stringContaining("black")]);
    expect(() => readAny("p?tentaisho/2/1/e8")).toThrow(/cuts cells out/);
  });

  test("a click sets a circle in a cell, on an edge or on a corner, and takes away those in its way", () => {
    const blank = galaxies("size: 4x3");
    const [{ apply }] = toolsOf(blank);
    const click = (puzzle, [x, y]) => apply(puzzle, sceneOf(puzzle).layout, { path: [{ x, y }], erases: false });
    const after = (...points) => points.reduce(click, blank).fields.centres;
    expect(after([0.4, 0.6], [2.1, 0.5], [3, 1.9])).toEqual(["r1c1", "r1c2-r1c3", "r2c3-r3c4"]);
    expect(after([0.5, 0.5], [0.5, 0.5])).toEqual([]);
    expect(after([0.5, 0.5], [1, 1])).toEqual(["r1c1-r2c2"]);
    expect(after([0, 1.5])).toBeUndefined();
  });

  test("a draft keeps its circles and its drawn borders", () => {
    const rows = `e _ _ _ _${" / _ _ _ _ _".repeat(4)}`;
    const from = puzzleOf("spiral-galaxies", `size: 5x5 / centres: r3c3-r4c4 / progress: / ${rows}`, { isDraft: true });
    const { fields, details } = made("spiral-galaxies", { from });
    expect([fields.centres.includes("r3c3-r4c4"), details.solution[0][0]]).toEqual([true, "e"]);
  });
});

test("a draft of a Shikaku may have a number far above the usual ones", () => {
  const from = puzzleOf("shikaku", `grid: / 20 . . . . .${" / . . . . . .".repeat(5)}`);
  expect(made("shikaku", { from }).fields.grid[0]).toBe("20");
});

test("a draft of an Araf keeps its numbers, on a grid too small for the recipe", () => {
  const from = puzzleOf("araf", "grid: / 1 3 2 / 5 . .");
  expect(made("araf", { from }).fields.grid.slice(0, 4)).toEqual(["1", "3", "2", "5"]);
});

describe.each([
  ["shikaku", ["2", "4", "6"], "o...o\n..o..\n.o.o.\n..o..\no...o"],
  ["araf", ["1", "3", "6"], "oo..o\n.o.o.\no...o\n.o.o.\no..oo"],
])("a generated %s", (id, clues, pattern) => {
  test("has its numbers where a pattern says", () => {
    const { fields } = made(id, { pattern });
    expect(fields.grid.map((token) => (token === "." ? "." : "o")).join("")).toBe(pattern.replaceAll("\n", ""));
  });

  test("keeps to a choice of numbers and a symmetry", () => {
    const { grid } = made(id, { clues, symmetry: "mirror", size: [6, 4] }).fields;
    expect(grid.filter((token) => ![".", ...clues].includes(token))).toEqual([]);
    expect(grid.every((token, cell) => (token === ".") === (grid[cell + 5 - 2 * (cell % 6)] === "."))).toBe(true);
  });
});
