import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { playLink, puzzleOfLink } from "../../src/web/studio/links.js";

test.each(genres.map((genre) => [genre.id, genre]))("a %s link holds the puzzle but not its solution", (_, genre) => {
  const puzzle = exampleOf(genre).withDetails({ title: "Été <b> ☃" });
  const { fields, details } = puzzleOfLink(`https://example.org/studio/${playLink(puzzle)}`);
  expect(fields).toEqual(puzzle.fields);
  expect([details.title, details.solution, details.answer]).toEqual(["Été <b> ☃", undefined, undefined]);
});

test("a link that is cut short anywhere never opens as another puzzle", () => {
  const link = playLink(exampleOf(genreNamed("magnets")));
  for (let length = "#/play/".length; length < link.length; length++) {
    expect(() => puzzleOfLink(link.slice(0, length))).toThrow("damaged or cut short");
  }
});

test("links from a later version, and those that unpack to too much, are refused", () => {
  expect(() => puzzleOfLink("#/play/2/tapa/abc")).toThrow("newer gridwright");
  const huge = Buffer.from(deflateSync(new Uint8Array(3 << 20).fill(32))).toString("base64url");
  expect(() => puzzleOfLink(`#/play/1/tapa/${huge}`)).toThrow("damaged");
});
