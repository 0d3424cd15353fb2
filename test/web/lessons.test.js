import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { techniquesOf } from "../../src/explain/by-technique/catalogue.js";
import { hint } from "../../src/explain/hint.js";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { hintAdvice } from "../../src/web/hints/advice.js";
import { lastCells, write } from "../../src/web/hints/moves.js";
import { Attempt } from "../../src/web/learn/attempt.js";
import { restored, stored } from "../../src/web/learn/example.js";
import { findExamples, stepOf } from "../../src/web/learn/find-examples.js";
import { Game } from "../../src/web/play/game.js";
import { solutionOf } from "../../src/web/play/reading.js";

const EVERY_GENRE = genres.map((genre) => [genre.id, genre]);

function lessonsOf(genre) {
  return JSON.parse(readFileSync(new URL(`../../src/lessons/${genre.id}.json`, import.meta.url), "utf8"));
}

test.each(EVERY_GENRE)("every stored lesson of %s can be done, or else run scripts/lessons.js", (_, genre) => {
  for (const [technique, kept] of Object.entries(lessonsOf(genre))) {
    const example = restored(kept);
    expect(stored(example)).toEqual(kept);
    const step = stepOf(example, technique);
    expect(step?.technique).toBe(technique);
    const attempt = new Attempt({ ...example, step });
    expect([technique, attempt.isComplete]).toEqual([technique, false]);
    write(attempt.game, step);
    expect([technique, attempt.isComplete]).toEqual([technique, true]);
  }
});

test("nine techniques in ten have a stored lesson", () => {
  const taught = genres.flatMap((genre) => {
    const lessons = lessonsOf(genre);
    return techniquesOf(genre).map(({ id }) => id in lessons);
  });
  expect(taught.filter(Boolean).length / taught.length).toBeGreaterThan(0.9);
});

test("a search gives examples that work, and none of a technique that never applies", () => {
  const genre = genreNamed("skyscrapers");
  const found = findExamples(genre, ["last-candidate", "no-such-technique"], { seconds: 0 });
  expect(Object.keys(found)).toEqual(["last-candidate"]);
  expect(stepOf(restored(found["last-candidate"]), "last-candidate").marks).toHaveLength(1);
});

test.each(EVERY_GENRE)("hints that are written as marks and notes solve the example of %s", (_, genre) => {
  const game = new Game(exampleOf(genre));
  while (solutionOf(game) === undefined) {
    const found = hint(game.puzzle, game.marks(), { notes: game.openNotes(), near: lastCells(game) });
    write(game, hintAdvice(found, game).next.advice.next.outcome);
    expect(game.history.commit(), found.text).toBe(true);
  }
});
