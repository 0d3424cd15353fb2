import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { readAny } from "../../src/formats.js";
import { genres } from "../../src/genres/index.js";
import { playLink, puzzleOfLink } from "../../src/web/studio/links.js";

test.each(genres.map((genre) => [genre.id, genre]))("a %s link holds the puzzle but not its solution", (_, genre) => {
  const puzzle = exampleOf(genre).withDetails({ title: "Été <b> ☃" });
  const { fields, details } = puzzleOfLink(`https://example.org/studio/${playLink(puzzle)}`);
  expect(fields).toEqual(puzzle.fields);
  expect([details.title, details.solution, details.answer]).toEqual(["Été <b> ☃", undefined, undefined]);
});

test("a share link is read wherever other links are", () => {
  const puzzles = genres.map(exampleOf);
  const links = puzzles.map((puzzle) => `http://127.0.0.1:8080/${playLink(puzzle)}`);
  expect(readAny(links.join("\n")).map(({ puzzle }) => puzzle.fields)).toEqual(puzzles.map(({ fields }) => fields));
  expect(readAny(`title: Mine\n${links[0]}`)[0].puzzle.details.title).toBe("Mine");
  const cut = `${links[0]}\n${links[1].slice(0, -9)}`;
  expect(() => readAny(cut, { file: "a.txt" })).toThrow("a.txt, line 2: this link is damaged or cut short");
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
