import { describe, expect, test } from "vitest";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { genres, readPuzzle } from "../../src/index.js";
import { GAMES } from "../../src/interop/tatham/games.js";
import { cluesOf } from "../support/clues.js";

const read = (text, genre) => readAny(text, { genre })[0];
const clean = (genre, text) => readPuzzle(text.replaceAll(" | ", "\n"), { genre });
const empty = (rows, width) => ` | ${". ".repeat(width)}`.repeat(rows);
const DOMINOES = "a a b b | c c d d | e e f f | g g h h";
const stripes = (side) => Array.from({ length: side }, (_, row) => ` | ${`${row} `.repeat(side)}`).join("");

const BOTH_WAYS = [
  ["4x3t0:0b3f21", "slitherlink", "grid: | 0 . . 3 | . . . . | . . 2 1"],
  ["6x5:aBWza", "masyu", `grid: | . b w . . .${empty(4, 6)}`],
  ["3x3m2:2a3e1", "hashi", "grid: | 2 . 3 | . . . | . . 1"],
  ["3x2:Ba0b4", "akari", "grid: | # . 0 | . . 4"],
  ["10x2:123456789aa987654321", "hitori", "grid: | 1 2 3 4 5 6 7 8 9 10 | 10 9 8 7 6 5 4 3 2 1"],
  ["9x2:10_2o3", "kurodoko", "grid: | 10 2 . . . . . . . | . . . . . . . . 3"],
  ["3x2:1//2/1.1/1", "nonogram", "size: 3x2 | top: 1 0 2 | left: 1,1 1"],
  ["2x2:1_2m4", "sudoku", `grid: | 1 2 . .${empty(2, 4)} | . . . 4`],
  ["2x3:6zi", "sudoku", `grid: | 6 . . . . .${empty(5, 6)}`],
  [
    "3x2:6zi",
    "sudoku",
    `grid: | 6 . . . . .${empty(5, 6)} | regions:${" | a a b b c c".repeat(3)}${" | d d e e f f".repeat(3)}`,
  ],
  ["3j:1h,a_d__a_", "sudoku", `grid: | 1 . .${empty(2, 3)} | regions: | a a b | a b b | c c c`],
  ["6j:zj,zd______________________________", "sudoku", `regions:${stripes(6)}`],
  [
    "2x2k:p,abbba____________,3a7a7a3a3a7a7a3a",
    "killer-sudoku",
    `cages: | ${DOMINOES} | totals: | 3 . 7 . | 7 . 3 . | 3 . 7 . | 7 . 3 .`,
  ],
  ["3:a_3aa_a_,a3d3m6a2s1", "tomtom", "cages: | a a b | c d b | c e e | totals: | 3+ . 3/ | 6* 2 . | . 1- ."],
  [
    "3:0R,2,0D,0,0UL,0,0,0,0,",
    "futoshiki",
    `greater: r1c1-r1c2 r1c3-r2c3 r2c2-r1c2 r2c2-r2c1 | grid: | . 2 .${empty(2, 3)}`,
  ],
  ["7x2:12_2l", "shikaku", `grid: | 12 2 . . . . .${empty(1, 7)}`],
  ["4x4:azg", "spiral-galaxies", "size: 4x4 | centres: r1c1 r3c3"],
];

describe("game IDs", () => {
  test.each(BOTH_WAYS)("%s is a %s, both ways", (id, genre, text) => {
    expect(cluesOf(read(id, genre).puzzle)).toEqual(cluesOf(clean(genre, text)));
    expect(exportPuzzle(clean(genre, text), "sgt")).toBe(id);
  });

  test("every game is of a genre that there is", () => {
    expect(GAMES.filter(({ genre }) => !genres.some(({ id }) => id === genre))).toEqual([]);
  });

  test.each([
    ["4x3t0dh:0b3f21", "4x3:0b3f21", "slitherlink"],
    ["3x3i30e10m2d1:2a3e1", "3:2a3e1", "hashi"],
    ["3x2b20s4d0:Ba0b4", "3x2:Ba0b4", "akari"],
    ["2x2m4db:1_2m4", "2:1_2m4", "sudoku"],
    ["2dem:_5,m1m2m2m1", "2:_____,a1a2a2a1", "tomtom"],
    ["2dx:0R,b1", "2:0R,0,0,1,", "futoshiki"],
    ["7x2e0.5a:12_2l", "7x2:12_2l", "shikaku"],
  ])("%s, whose parameters only steer the generator, is %s", (long, short, genre) => {
    expect(cluesOf(read(long, genre).puzzle)).toEqual(cluesOf(read(short, genre).puzzle));
  });

  test.each([
    ["https://example.org/js/lightup.html#3x2:Ba0b4", "akari"],
    ["https://example.org/js/rect.html#7x2:12_2l", "shikaku"],
    ["https://example.org/js/solo.html#2x2:1_2m4", "sudoku"],
    ["https://example.org/js/solo.html#2x2k:p,abbba____________,3a7a7a3a3a7a7a3a", "killer-sudoku"],
    ["Singles: 10x2:123456789aa987654321", "hitori"],
  ])("%s names the genre %s", (line, genre) => expect(read(line).puzzle.genre.id).toBe(genre));

  test("black circles are read as plain ones, with a warning", () => {
    const { puzzle, warnings } = read("4x4:AzG", "spiral-galaxies");
    expect([puzzle.fields.centres, warnings.join()]).toEqual([["r1c1", "r3c3"], expect.stringContaining("black")]);
  });

  test.each([
    ["4x3t1:0b3f21", "slitherlink", /another grid than squares/],
    ["3x3t11:G1,2,3_a", "slitherlink", /another grid than squares/],
    ["3x3m4:2aAe1", "hashi", /at most 4 bridges/],
    ["3x3m1:2a1e1", "hashi", /at most 1 bridge /],
    ["3x3m2L:2a3e1", "hashi", /without loops/],
    ["2x2x:1_2m4", "sudoku", /Solo X/],
    ["2x2xk:p,abbba____________,3a7a7a3a3a7a7a3a", "killer-sudoku", /Solo X/],
    ["3j:1h", "sudoku", /1 parts.*2/],
    ["2a:0R,0L,0,0,", "futoshiki", /Adjacent/],
    ["2:0U,0,0,0,", "futoshiki", /r1c1 points off the grid/],
    ["3x2:1//2/1.1/1,Ae", "nonogram", /cells that are given/],
    ["3x2q:Ba0b4", "akari", /"q" after its size/],
    ["2:_999999999,a1", "tomtom", /too long/],
    ["2:_5,a1a2", "tomtom", /2 totals.*4/],
    ["3x3:zz", "spiral-galaxies", /too long/],
    ["2x1:0_2", "shikaku", /not a game ID of Rectangles/],
    ["4x3t0:0b3f21", undefined, /--genre slitherlink/],
    ["4x4:azg", undefined, /--genre spiral-galaxies/],
  ])("%s is refused as %s", (id, genre, message) => expect(() => read(id, genre)).toThrow(message));

  test.each([
    ["hashi", `grid: | 1 1 .${empty(2, 3)}`, /side by side, as at r1c1 and r1c2/],
    ["hashi", `grid: | 1 . ?${empty(2, 3)}`, /the \? at r1c3/],
    ["shikaku", "grid: | ? . 2 .", /the \? at r1c1/],
    ["hitori", "grid: | 1 . | 2 1", /no number, as r1c2/],
    ["nonogram", "size: 2x2 | top: 1 . | left: 1 1", /cannot hold the missing clue/],
    ["nonogram", "size: 2x2 | top: 1,1 1 | left: 1 1", /too long for its line/],
    ["masyu", "size: 4x4", /5x5 and larger/],
    ["tomtom", `cages:${stripes(3)} | totals: | 6 . . | 6+ . . | 6+ . .`, /no operation, as at r1c1/],
    ["tomtom", `cages:${stripes(3)} | totals: | 6+ . . | 0- . . | 6+ . .`, /more than two cells.*r2c1/],
    ["killer-sudoku", `cages: | ${DOMINOES} | totals: | 3 . . .${empty(3, 4)}`, /no total, as at r1c3/],
    ["spiral-galaxies", "size: 3x3 | centres: r1c1 r1c1-r1c2", /two circles on one cell/],
  ])("a %s that its game cannot open is not exported: %#", (genre, text, message) => {
    expect(() => exportPuzzle(clean(genre, text), "sgt", { drop: true })).toThrow(message);
  });
});

describe("a puzz.link name that no codec has", () => {
  test.each([
    ["fourwinds", /has Four Winds, but does not read.*"genre: four-winds".*"walllogic"/],
    ["domino-search", /has Domino Search, but does not read.*Penpa\+/],
    ["dominosa", /has Domino Search/],
    ["tapaloop", /Tapa-Like Loop, a loop puzzle with other rules/],
    ["sashigane", /not one that gridwright has/],
  ])("%s", (name, message) => expect(() => read(`https://puzz.link/p?${name}/2/2/j`)).toThrow(message));
});
