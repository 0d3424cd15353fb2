import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import tapaLinePlugin from "../../examples/tapa-line.js";
import * as toolkit from "../../src/define.js";
import { sceneOf, toSvg } from "../../src/draw.js";
import { check, exampleOf, generate, readPuzzle, solve } from "../../src/index.js";
import { gridwright, scratchFolder } from "../support/cli.js";

const tapaLine = tapaLinePlugin(toolkit);

test("a variant made through the public API solves, checks and draws", () => {
  const puzzle = exampleOf(tapaLine);
  const { status, solution } = solve(puzzle);
  expect([status, check(puzzle, solution)]).toEqual(["unique", []]);
  expect(toSvg(sceneOf(puzzle, { solution }))).toContain(">5</text>");
  const strip = readPuzzle("genre: tapa-line\nsize: 5x1", { genres: [tapaLine] });
  expect(solve(strip, { count: 99 }).count).toBe(5 + 4 + 3);
  expect(check(strip, [[..."####."]])).toMatchObject([
    { rule: "no-four-in-line", cells: ["r1c1", "r1c2", "r1c3", "r1c4"] },
  ]);
});

test("its generated puzzles need the new rule", () => {
  const puzzle = generate(tapaLine, { seed: "1", size: [7, 7] });
  const plain = readPuzzle(
    `genre: tapa\ngrid:\n${puzzle.grid.rows.map((row) => row.map((cell) => puzzle.fields.grid[cell]).join(" ")).join("\n")}`,
  );
  expect([solve(puzzle).status, solve(plain).status]).toEqual(["unique", "multiple"]);
});

test("--plugin reaches every thread", () => {
  const input = Array(4).fill(`genre: tapa-line\n${tapaLine.example}\n`).join("---\n");
  const { json } = gridwright(["solve", "-", "--json", "--jobs", "2", "--plugin", "examples/tapa-line.js"], { input });
  expect(json().map(({ status }) => status)).toEqual(Array(4).fill("unique"));
});

test.each([
  ["export default 3", "default export must be a genre"],
  ["export default (", "cannot be loaded"],
  ['export default ({ baseGenre }) => ({ ...baseGenre("cave") })', 'id "cave" already'],
])("the plug-in %j is refused", (code, message) => {
  const file = join(scratchFolder(), "bad.mjs");
  writeFileSync(file, code);
  expect(gridwright(["genres", "--plugin", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
