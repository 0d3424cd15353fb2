import { expect, test } from "vitest";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { asSentence } from "../../src/web/view/words.js";

test.each([
  [
    'no sign heads the counts, so "top-minus" is read from the bottom side',
    "No sign heads the counts, so the columns' minus counts are read from the bottom side.",
  ],
  ['Tapa cannot use the symbol "square_S" at r1c1', "Tapa cannot use a symbol at r1c1."],
  ["puzz.link does not have Coral.", "puzz.link does not have Coral."],
  ["round.yaml, line 3: it is worth no points", "round.yaml, line 3: it is worth no points."],
])("the studio says %s in its own terms", (message, said) => {
  expect(asSentence(message)).toBe(said);
});

test("a draft's fault names no token of the file", () => {
  const { genre, grid } = exampleOf(genreNamed("laser"));
  expect(asSentence(genre.validate(new Puzzle(genre, grid)).message)).toBe("There must be one entry and one exit.");
});
