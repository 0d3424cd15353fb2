import { readFileSync } from "node:fs";
import { makeRound } from "../../src/round/round.ts";

/** Its key at rows 1 and 5 is "14, 12". */
export const TAPA = `genre: tapa
grid:
. 5 . . .   .
. . . . .   .
5 . 7 . 2,3 .
. . . . .   .
3 . . . .   1,3
. . . . .   .
key-rows: 1 5
`;

/** Its key at rows 1 and 5 is "41, 211". */
export const OTHER_TAPA = `genre: tapa
grid:
. . . .   1,3 .
5 . . 2,4 .   .
. . . .   .   .
5 . . .   .   .
. . 6 .   7   .
. . . .   .   .
key-rows: 1 5
`;

export const AMBIGUOUS = "genre: tapa\ngrid:\n. . .\n. 7 .\n. . .\n";
export const IMPOSSIBLE = "genre: tapa\ngrid:\n8 . .\n. . .\n. . .\n";

/** Its left half is transparent and its right half black. */
export const PICTURE = readFileSync(new URL("../fixtures/rounds/half-clear.png", import.meta.url));

export const GUEST = {
  picture: "guest.png",
  name: "Guest",
  rules: "Count the corners.",
  "key-text": "Enter four digits.",
  answer: "0312",
  points: 40,
};

export function roundOf(puzzles, fields = {}, files = {}) {
  const contents = Object.entries({ "guest.png": PICTURE, ...files }).map(([path, data]) => [path, Buffer.from(data)]);
  return makeRound({ title: "Test Round", minutes: 90, ...fields, puzzles }, new Map(contents));
}
