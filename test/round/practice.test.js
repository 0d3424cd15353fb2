import { expect, test } from "vitest";
import { grade } from "../../src/explain/grade.ts";
import { puzzleOf } from "../../src/round/entry.ts";
import { practiceJobs, practiceRound } from "../../src/round/practice.ts";
import { proveRound } from "../../src/round/preflight.ts";
import { PRESETS } from "../../src/round/presets.ts";
import { shapeOfGenres, shapeOfRound } from "../../src/round/shape.ts";
import { GUEST, roundOf, TAPA } from "../support/rounds.js";

test.each([
  ["gp-2019-bulgaria", 19, 683, 90],
  ["swiss-2021", 20, 1200, 120],
  ["tapa-variants", 11, 450, 60],
])("%s has %i puzzles that can be generated, worth %i points in %i minutes", (name, count, points, minutes) => {
  const shape = PRESETS[name];
  expect(practiceJobs(shape, "1")).toHaveLength(count);
  expect(shape.puzzles.reduce((sum, slot) => sum + slot.points, 0)).toBe(points);
  expect(shape).toMatchObject({ minutes, notes: expect.stringContaining("gridwright made") });
});

test("the suggested points follow the printed ones", () => {
  const { entries } = proveRound(
    practiceRound(shapeOfGenres(["cave:6", "cave:45", "tents:6", "tents:25"]), { seed: "1" }),
  );
  for (const entry of entries) {
    expect(Math.abs(Math.log2(grade(puzzleOf(entry)).points / entry.points))).toBeLessThan(1);
  }
});

test("a round's practice keeps its key styles and wording, and leaves out guests and people", () => {
  const puzzles = [GUEST, { text: `${TAPA}points: 8\n`, "key-style": "row-counts" }];
  const shape = shapeOfRound(roundOf(puzzles, { host: "Club", genres: { tapa: { name: "Тапа" } } }));
  const { spec, entries } = proveRound(practiceRound(shape, { seed: "1" }));
  expect(spec.host).toBeUndefined();
  expect(entries).toMatchObject([{ name: "Тапа", points: 8, answer: expect.stringMatching(/^\d{7,}$/) }]);
});

test("a list of genres is checked", () => {
  expect(() => shapeOfGenres(["tappa"])).toThrow('Did you mean "tapa"?');
  expect(() => shapeOfGenres(["tapa:many"])).toThrow("must be from 1 to 9999");
});
