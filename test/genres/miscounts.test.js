import { expect, test } from "vitest";
import { readPuzzle } from "../../src/format/read.js";
import { range } from "../../src/puzzle/grid.js";
import { solve } from "../../src/solve/solve.js";

const side = (length, usual, last = usual) => `${`${usual} `.repeat(length - 1)}${last}`;
const block = (length, token) =>
  range(length)
    .map((y) =>
      range(length)
        .map((x) => token(x, y) || ".")
        .join(" "),
    )
    .join("\n");
const plates = `regions:\n${block(10, (x, y) => (((x >> 1) + (y >> 1)) % 2 ? `${x >> 1}h${y}` : `${x}v${y >> 1}`))}`;
const trees = `grid:\n${block(12, (x, y) => (x + 2 * y) % 6 === 0 && "T")}`;
const gates = `corners:\n${block(11, (x, y) => (x + y === 0 ? "in-se" : x + y === 20 && "out-se"))}`;

test.each([
  [
    "snake",
    `size: 10x10\ntop: ${side(10, 4)}\nleft: ${side(10, 4, 5)}`,
    "left clues come to 41, but the top clues to 40",
  ],
  ["snake", `size: 10x10\ntop: ${side(10, 4)}\nleft: ${side(10, 5, ".")}`, "come to at least 45"],
  ["coral", `size: 10x10\ntop: ${side(10, "1,2")}\nleft: ${side(10, "1,2", "2,2")}`, "come to 31"],
  ["kakurasu", `size: 10x10\ntop: ${side(10, 27)}\nleft: ${side(10, 27, 28)}`, "come to 1495"],
  ["japanese-sums", `size: 7x7\ndigits: 1-6\ntop: ${side(7, "7,8")}\nleft: ${side(7, "9,9", "?,1")}`, "at least 109"],
  ["tents", `top: ${side(12, 2, 1)}\n${trees}`, "the trees come to 24, but the top clues to 23"],
  ["magnets", `top-plus: ${side(10, 3)}\nleft-minus: ${side(10, 3, 4)}\n${plates}`, "left-minus clues come to 31"],
  ["laser", `size: 10x10\nbottom: ${side(11, 2)}\nright: ${side(11, 2, 3)}\n${gates}`, "right clues come to 23"],
  ["shikaku", `grid:\n${block(14, (x, y) => (x + y) % 2 === 0 && (x === 4 && y === 4 ? 3 : 2))}`, "come to 197"],
  ["pentominous", "size: 8x8", "an area of 64"],
  ["pentominous", `grid:\n${block(10, (x, y) => x === 4 && y === 4 && "#")}`, "an area of 99"],
  ["every-second-turn", "size: 11x11", "60 of its 121 cells"],
  ["tic-tac-logic", "size: 6x16", "only 14 different lines"],
  ["scrabble-letters", "size: 10x10\nwords: ABCD ABEF CDEF XYZW XYQ ZWQ ACE BDF", "from ABCD to XYZW"],
])("%s has no solution, without a search, if its numbers do not add up (%#)", (genre, text, reason) => {
  const puzzle = readPuzzle(`genre: ${genre}\n${text}`);
  expect(solve(puzzle, { maxConflicts: 1 }).status).toBe("none");
  const said = puzzle.genre.lemmas.flatMap((lemma) => lemma.scopes(puzzle).map((scope) => lemma.says(scope, puzzle)));
  expect(said).toContainEqual(expect.stringContaining(reason));
});

test.each([
  ["snake", "size: 3x2\ntop: 1 1 1\nleft: 3 ."],
  ["japanese-sums", "size: 2x2\ndigits: 1-2\ntop: 3 3\nleft: 3 ?"],
  ["shikaku", "grid:\n2 . ?\n. . ."],
  ["pentominous", "grid:\n. . . . . # . . . . ."],
])("%s allows for what is hidden or blocked", (genre, text) => {
  expect(solve(readPuzzle(`genre: ${genre}\n${text}`)).solution).toBeDefined();
});
