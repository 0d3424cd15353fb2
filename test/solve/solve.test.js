import { expect, test } from "vitest";
import { exampleOf, genres, readPuzzle, solve, solveAsync } from "../../src/index.js";
import { pick } from "../../src/rules/cell-set.js";
import { boardsOf, modelOf } from "../support/boards.js";

const ambiguous = readPuzzle("genre: tapa\ngrid:\n3 . .\n. . .\n. . 0");
const blank = readPuzzle("genre: tapa\nsize: 12x12");

test("a count stops at its limit, and the status does not depend on it", () => {
  expect(solve(blank, { count: 50 })).toMatchObject({ status: "multiple", count: 50 });
  expect(solve(blank, { count: 1 })).toMatchObject({ status: "multiple", count: 1 });
  expect(solve(ambiguous, { count: 5 })).toMatchObject({ status: "none", count: 0 });
});

test("the shared marks are those of every solution, not just of two", () => {
  const puzzle = readPuzzle("genre: tapa\ngrid:\n3 . . .\n. . . .");
  expect(solve(puzzle, { shared: true }).shared).toEqual({ shade: [".", "#", "", "", "#", "#", "", ""] });
});

test("a limit that runs out gives a timeout, never a verdict", () => {
  expect(solve(exampleOf(genres[0]), { timeoutMs: -1 }).status).toBe("timeout");
  expect(solve(blank, { count: 1e9, maxConflicts: 20 }).status).toBe("timeout");
  expect(solve(readPuzzle("genre: yajilin\nsize: 100x100"), { timeoutMs: 0 })).toMatchObject({
    status: "timeout",
    conflicts: 0,
  });
});

test("the asynchronous solve lets timers run, and rejects when it is aborted", async () => {
  const signal = AbortSignal.timeout(20);
  await expect(solveAsync(blank, { count: 1e9, signal })).rejects.toMatchObject({ name: "TimeoutError" });
  await expect(solveAsync(blank, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
});

test("asynchronous solves that overlap give what the synchronous one gives", async () => {
  const puzzles = [blank, ...genres.map(exampleOf)];
  const verdicts = await Promise.all(puzzles.map((puzzle) => solveAsync(puzzle, { count: 3000 })));
  expect(verdicts).toEqual(puzzles.map((puzzle) => solve(puzzle, { count: 3000 })));
});

test.each([
  ["whole weights", [0, 1, 2, 3], [1, 2, 3, 4], 5, 2],
  ["a repeated literal", [0, 0, 1, 2], [2, 2, 2, 3], 2, 2],
  ["a total that is no whole number", [0, 1, 2, 3], [1, 2, 3, 4], 2.5, 0],
  ["a weight past 32 bits", [0, 1, 2, 3], [2 ** 32 + 1, 1, 2, 3], 3, 2],
  ["a total past 32 bits", [0, 1, 2, 3], [2 ** 32, 2 ** 32, 2 ** 33, 2 ** 32], 2 ** 33, 4],
])("an exact sum with %s has its solutions", (_, cells, weights, total, count) => {
  const model = modelOf(readPuzzle("genre: kakurasu\nsize: 4x1"));
  const shaded = model.marked(model.puzzle.genre.answer.layers[0]);
  model.sum(pick(shaded, cells), weights, total);
  expect([...boardsOf(model)]).toHaveLength(count);
});

test.each([0.5, -1, undefined])("a sum refuses the weight %s", (weight) => {
  const model = modelOf(blank);
  expect(() => model.sum([model.fresh(), model.fresh()], [2, weight], 2)).toThrow(/whole numbers from 0 up/);
});

test("a bound of one on thousands of cells is a single clause", () => {
  const puzzle = readPuzzle("genre: minesweeper\nsize: 100x100\nmines: 9999");
  expect(solve(puzzle).status).toBe("multiple");
});

/** Lists solutions in the order found, with the counters at each. The clock is read at every step, and is late if `stops`. */
function courseOf(puzzle, stops) {
  const model = modelOf(puzzle);
  const { solver } = model;
  const course = [];
  for (let outcome; outcome !== "unsat" && course.length < 60; ) {
    outcome = solver.solve([], { stride: 1, deadline: stops ? 0 : Number.MAX_VALUE });
    if (outcome === "unknown") continue;
    const lits = outcome === "sat" ? model.solutionLits() : [];
    course.push([solver.conflicts, solver.propagations, lits.join()]);
    solver.addClause(lits.map((lit) => lit ^ 1));
  }
  return course;
}

test.each([
  blank,
  readPuzzle("genre: cave\nsize: 6x6"),
  readPuzzle("genre: yajilin\nsize: 8x8"),
  readPuzzle("genre: fillomino\nsize: 5x5"),
  // Long enough to aim at a target.
  readPuzzle("genre: snake\nsize: 10x10\ntop: 3 5 . 6 2 . 4 7 . 5\nleft: 6 . 2 5 3 . 7 2 . 4"),
  ...genres.map(exampleOf),
])("a search that is stopped at every chance, inside conflict analysis too, takes the same course (%#)", (puzzle) => {
  expect(courseOf(puzzle, true)).toEqual(courseOf(puzzle, false));
});
