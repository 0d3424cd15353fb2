import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readAny } from "../../src/formats.js";

function stored(name) {
  const text = readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), "utf8");
  return readAny(text).map(({ puzzle: { genre, fields, details } }) => ({ genre: genre.id, fields, details }));
}

test.each(["puzzles-v1", "classics-v1", "more-classics-v1"])(
  "the puzzle file %s opens whole, with all that its JSON twin holds",
  (name) => {
    const puzzles = stored(`${name}.txt`);
    expect(puzzles.length).toBeGreaterThan(1);
    expect(puzzles).toEqual(stored(`${name}.jsonl`));
  },
);
