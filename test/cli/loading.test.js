// Each of these starts a new process, which has loaded no genre yet.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { families } from "../../src/genres/families.js";
import { exampleOf, writePuzzle, writePuzzles } from "../../src/index.js";
import { gridwright, scratchFolder } from "../support/cli.js";

const [tapa, last] = [families[0].genres[0], families.at(-1).genres[0]].map((genre) => writePuzzle(exampleOf(genre)));

test.each(families.map(({ folder, genres }) => [folder, genres]))(
  "the family %s is drawn with no other",
  (_, genres) => {
    const input = writePuzzles(genres.map(exampleOf));
    const out = join(scratchFolder(), "all.svg");
    expect(gridwright(["draw", "-", "--solution", "--out", out], { input })).toMatchObject({ status: 0, stderr: "" });
  },
);

test.each([
  ["two families", `${tapa}---\n${last}`, []],
  ["an alias", "GENRE : Bag\ngrid:\n1", []],
  ["a flag beside a field", `1 .\n. .\n---\n${last}`, ["--genre", "nurikabe"]],
  ["JSON", '{"genre":"nurikabe","grid":[["1"]]}\n{"grid":[["1"]],"genre" : "b\\u0061g"}', []],
  ["a link", "https://puzz.link/p?nurikabe/2/2/1i", []],
  ["a link with a field", "https://puzz.link/p?mines/2/1/1g mines: 1", []],
  ["threads", `${tapa}---\n${last}`, ["--jobs", "2"]],
])("a command finds the genres that are named by %s", (_, input, flags) => {
  expect(gridwright(["solve", "-", ...flags], { input })).toMatchObject({ status: 0, stderr: "" });
});

test("a misspelt genre is compared with all, and help lists the settings of all", () => {
  expect(gridwright(["solve", "-"], { input: `${tapa}---\ngenre: masyo\ngrid:\n.` }).stderr).toContain('"masyu"');
  expect(gridwright(["generate", "--help"]).stdout).toContain("star-battle --set stars");
});

test.each([
  ["formats", "m.readAny('genre: masyu\\ngrid:\\n. .')[0].puzzle.genre.id"],
  ["rounds", "m.shapeOfGenres(['masyu:5']).puzzles[0].genre"],
  ["define", "m.baseGenre('masyu').id"],
])("gridwright/%s knows the genres by itself", (subpath, expression) => {
  const script = `import * as m from "./dist/${subpath}.js"; console.log(${expression})`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }).stdout).toBe(
    "masyu\n",
  );
});
