import { expect, test } from "vitest";
import { grade } from "../../src/explain/grade.js";
import { GenerateError, generate } from "../../src/generate/generate.js";
import { thin } from "../../src/generate/thinning.js";
import { genres } from "../../src/genres/index.js";
import { shade } from "../../src/puzzle/answers.js";
import { OFF } from "../../src/puzzle/grid.js";
import { reveal } from "../../src/recipes/reveal.js";
import { ringRuns } from "../../src/rules/ring-clues.js";
import { solve } from "../../src/solve/solve.js";

const tapa = genres.find(({ id }) => id === "tapa");
const [layer] = tapa.clues;

function draft(workshop) {
  const sketch = workshop.grid.cells.map(() => (workshop.random.chance(0.62) ? "#" : ""));
  const solved = workshop.complete(workshop.puzzle(), { shade: sketch });
  const token = (board, cell) =>
    board.marked(shade)[cell]
      ? undefined
      : ringRuns(board.grid.ring(cell).map((other) => other !== OFF && board.marked(shade)[other])).join() || "0";
  return solved && reveal(solved, [{ layer, token }]);
}

const plain = { ...tapa, recipe: { draft, symmetric: true } };
const size = [6, 6];

test.each([false, true])("thinning leaves no clue that could go (one model: %s)", (sparesAreIndependent) => {
  const puzzle = generate({ ...tapa, recipe: { draft, sparesAreIndependent } }, { seed: "thin", size });
  expect(solve(puzzle).status).toBe("unique");
  const statuses = puzzle.clues(layer).map(({ site }) => solve(puzzle.withToken(layer, site, ".")).status);
  expect(new Set(statuses)).toEqual(new Set(["multiple"]));
});

test("thinning stops at the least number of clues", () => {
  expect(
    thin(
      Array.from({ length: 40 }, () => [{}]),
      () => true,
      13,
    ),
  ).toHaveLength(13);
});

test("a seed fixes the puzzle, and another seed gives another", () => {
  const [first, again, other] = ["ä", "ä", "b"].map((seed) => generate(plain, { seed, size }).fields);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each(["half-turn", "mirror"])("clues can lie in %s symmetry", (symmetry) => {
  const { fields, grid } = generate(plain, { seed: "s", size, symmetry });
  const pattern = grid.rows.map((row) => row.map((cell) => fields.grid[cell] !== "."));
  const mirrored = pattern.map((row) => row.toReversed());
  expect(symmetry === "mirror" ? mirrored : mirrored.toReversed()).toEqual(pattern);
});

test.each(["easy", "medium"])("the level %s is the grader's", (level) => {
  expect(grade(generate(plain, { seed: "l", size, level })).level).toBe(level);
});

test("what cannot be had ends with a message", () => {
  expect(() => generate(plain, { seed: "", size: [101, 1] })).toThrow(/from 1 to 100/);
  expect(() => generate(plain, { seed: "", settings: { words: "a" } })).toThrow(/no setting "words"/);
  expect(() => generate(plain, { seed: "", size: [2, 2], level: "expert" })).toThrow(/No expert 2x2 Tapa.*easy/);
  expect(() => generate({ ...tapa, recipe: { draft: () => undefined } }, { seed: "" })).toThrow(GenerateError);
});

test("a draft that is wrong about its solution is never handed over", () => {
  const lying = (workshop) => ({
    puzzle: workshop.puzzle({ grid: ["8", "."] }),
    solution: { shade: [".", "#"] },
  });
  expect(() => generate({ ...tapa, recipe: { draft: lying } }, { seed: "", size: [2, 1] })).toThrow(GenerateError);
});
