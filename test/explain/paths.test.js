import { expect, test } from "vitest";
import { stepLines } from "../../src/cli/step-lines.js";
import { explain } from "../../src/hints.js";
import { genres, writePuzzle } from "../../src/index.js";
import { fixturesOf } from "../support/cases.js";

test.each(genres.map((genre) => [genre.id, genre]))("%s: a medium path reads as it did", async (id, genre) => {
  const [puzzle] = fixturesOf("paths", genre);
  const { steps, level } = explain(puzzle);
  const lines = steps.flatMap((step, at) => stepLines(step, `${at + 1}. `));
  expect(level).toBe("medium");
  await expect(`${writePuzzle(puzzle)}\n${lines.join("\n")}\n`).toMatchFileSnapshot(`paths/${id}.txt`);
});
