import { expect, test } from "vitest";
import { check, readPuzzle, solve, writePuzzle } from "../../src/index.js";
import { cluesOf } from "../support/clues.js";

test.each([
  ["genre: nurikabee\ngrid:\n1 .", /^p\.txt, line 1: .*Did you mean "nurikabe"/],
  ["genre: cave\ngrid:\n. 3 . .\n. . .", /line 4: .*3 tokens.*4/],
  ["genre: cave\ngrid:\n. 2n", /line 3: "2n" is no token/],
  ["genre: cave\ntop: 1 2\ngrid:\n. 2", /line 2: Cave has no field "top"/],
  ["genre: cave\ngird:\n. 2", /line 2: .*Did you mean "grid"/],
  ["genre: cave\ngrid:\n2 .\ngrid:\n3 .", /line 4: a second "grid"/],
  ["genre: cave\nsize: 100000x100000", /line 2: .*100/],
  ["genre: cave\ngrid:\n2 .\nkey-rows: 2", /line 4: .*from 1 to 1/],
  ["genre: tapa\ngrid:\n0,1 .", /line 3: "0,1"/],
  ["genre: laser\nleft: 1 1\ncorners:\nin-se .\n. out-se", /line 2: "left" has 2 tokens, but it should have 1/],
  ["genre: laser\ncorners:\nin-se .\n. .", /line 2: .*one exit/],
])("%j is malformed", (text, message) => {
  expect(() => readPuzzle(text, { file: "p.txt" })).toThrow(message);
});

test.each(["genre: tapa\ngrid:\n8 .", "genre: cave\ngrid:\n999999999 .", "genre: nurikabe\ngrid:\n0 ."])(
  "%j is well formed and has no solution",
  (text) => expect(solve(readPuzzle(text)).status).toBe("none"),
);

test.each(["# #", ". #\n# #\n# #", ". #\n# x", "1 #\n# #"])(
  "the solution %j is not written as it must be",
  (solution) => {
    const puzzle = readPuzzle(`genre: nurikabe\ngrid:\n1 .\n. .\nsolution:\n${solution}`);
    expect(check(puzzle).map((violation) => violation.rule)).toEqual(["solution"]);
  },
);

test("a region whose label begins with a comma is written so that it reads back", () => {
  const puzzle = readPuzzle("genre: suguru\nregions:\na a a\nb b b\n").withFields({ regions: [..."aaa,,,"] });
  expect(cluesOf(readPuzzle(writePuzzle(puzzle)))).toEqual(cluesOf(puzzle));
});
