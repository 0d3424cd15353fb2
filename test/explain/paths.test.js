import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stepLines } from "../../src/cli/step-lines.js";
import { explain } from "../../src/hints.js";
import { genres, readPuzzles, writePuzzle } from "../../src/index.js";

const puzzles = readPuzzles(readFileSync("test/fixtures/paths.txt", "utf8"));

test.each(genres.map((genre) => [genre.id, genre]))("%s: a medium path reads as it did", async (id, genre) => {
  const puzzle = puzzles.find((each) => each.genre === genre);
  const { steps, level } = explain(puzzle);
  const lines = steps.flatMap((step, at) => stepLines(step, `${at + 1}. `));
  expect(level).toBe("medium");
  await expect(`${writePuzzle(puzzle)}\n${lines.join("\n")}\n`).toMatchFileSnapshot(`paths/${id}.txt`);
});
