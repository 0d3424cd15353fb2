import { expect, test } from "vitest";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { rulesText } from "../../src/puzzle/genre.js";

const rulesFor = (...texts) => {
  const puzzles = texts.map((text) => readPuzzle(text));
  return rulesText(puzzles[0].genre, puzzles);
};

test.each(genres.map((genre) => [genre.id, genre]))(
  "the rules for the example of %s name no extra that it lacks",
  (id, genre) => {
    const text = rulesText(genre, [exampleOf(genre)]);
    if (id !== "tapa-unique-clues") expect(text).not.toMatch(/\?|locked|bold line|a cross /i);
    expect(text).toMatch(/^[A-Z].*\.$/);
    expect(text).not.toMatch(/ {2}|\.\.|[ ,;][.,;]/);
    for (const { words } of genre.asides ?? []) expect(rulesText(genre)).toContain(words);
  },
);

test("one puzzle that has an extra brings its rule back", () => {
  const plain = "genre: yajilin\ngrid:\n1e . .\n. . .";
  expect(rulesFor(plain, "genre: yajilin\ngrid:\n?e # .\n. . .")).toBe(rulesText(genreNamed("yajilin")));
  expect(rulesFor(plain)).toContain("Cells with clues are never blackened.");
  expect(rulesFor("genre: tapa\ngrid:\n0 .\n. .")).toMatch(/in any order\. A 0 stands for no run\.$/);
  expect(rulesFor("genre: tapa\ngrid:\n1,? .\n. .")).toMatch(/A \? stands for one run of any length\.$/);
});
