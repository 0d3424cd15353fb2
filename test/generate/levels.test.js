// LEVEL_SEEDS=20 runs the whole promise of docs/generating.md, which takes too long for every change.
import { expect, test } from "vitest";
import { explain } from "../../src/explain/explain.js";
import { genreNamed } from "../../src/format/read.js";
import { Fairness, mostWhatIfs } from "../../src/generate/fairness.js";
import { GenerateError, generate } from "../../src/generate/generate.js";
import { genres } from "../../src/genres/index.js";

const SEEDS = Number(process.env.LEVEL_SEEDS ?? 1);
const MAY_FAIL = Math.floor(SEEDS / 20);
const isSupposed = ({ method }) => method === "what-if" || method === "cases";

function attempt(genre, options) {
  try {
    return generate(genre, options);
  } catch (error) {
    if (error instanceof GenerateError) return [];
    throw error;
  }
}

const cases = genres
  .filter(({ id }) => id !== "count-shapes")
  .flatMap((genre) => ["easy", "medium", "hard"].map((level) => [genre.id, level, genre]));

test.each(cases)(
  "%s at its contest size is made %s, and fair",
  (_, level, genre) => {
    const puzzles = Array.from({ length: SEEDS }, (_, seed) => attempt(genre, { seed: `level ${seed}`, level })).flat();
    expect(puzzles.length).toBeGreaterThanOrEqual(SEEDS - MAY_FAIL);
    for (const puzzle of puzzles) {
      const { steps, level: found } = explain(puzzle);
      expect(found).toBe(level);
      expect(steps.filter(({ method }) => method === "search")).toEqual([]);
      expect(steps.filter(isSupposed).length).toBeLessThanOrEqual(mostWhatIfs(puzzle.grid.size, level));
      expect(steps.slice(0, steps.findIndex(({ marks }) => marks.length > 0) + 1).filter(isSupposed)).toEqual([]);
    }
  },
  SEEDS * 240_000,
);

test("a puzzle needs search only if that is allowed", () => {
  const needsSearch = (allowSearch) => (seed) =>
    explain(generate(genreNamed("slitherlink"), { seed, allowSearch, symmetry: "none" })).steps.some(
      ({ method }) => method === "search",
    );
  expect([..."abcd"].some(needsSearch(true))).toBe(true);
  expect([..."ab"].some(needsSearch(false))).toBe(false);
}, 240_000);

test("a what-if is fair only after the opening, and only so many times", () => {
  const toWrite = new Array(100);
  let left = 100;
  const fairness = new Fairness({ toWrite, unwritten: () => toWrite.slice(0, left) }, 2);
  expect([fairness.allows("direct"), fairness.allows("what-if")]).toEqual([true, false]);
  left = 90;
  expect(["search", "cases", "what-if", "what-if"].map((method) => fairness.allows(method))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("progress is told as the allowance is used, up to its end", () => {
  const shares = [];
  const options = { seed: "", size: [3, 3], level: "expert", onProgress: (share) => shares.push(share) };
  expect(() => generate(genreNamed("tapa"), options)).toThrow(GenerateError);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
}, 60_000);
