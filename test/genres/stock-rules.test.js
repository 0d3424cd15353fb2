import { expect, test } from "vitest";
import { shade, written } from "../../src/puzzle/answers.js";
import { Board } from "../../src/puzzle/board.js";
import { check } from "../../src/puzzle/check.js";
import { Grid } from "../../src/puzzle/grid.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { distinctSums } from "../../src/rules/distinct-sums.js";
import { numberLayer, oneTo } from "../../src/rules/fillings.js";
import { allDifferent, linesOf, rowsOf } from "../../src/rules/line-contents.js";
import { placesBank } from "../../src/rules/placements.js";
import { countInEach } from "../../src/rules/quotas.js";
import { shaded } from "../../src/rules/shading.js";
import { noneTouching } from "../../src/rules/touching.js";
import { solve } from "../../src/solve/solve.js";
import { bruteForce, sitesOf, solverSolutions } from "../support/boards.js";

const words = { id: "rule", text: "" };

function blank(width, height, layer, ...rules) {
  return new Puzzle({ id: "trial", clues: [], answer: written(layer), rules }, Grid.of(width, height));
}

/** How many solutions there are, once the solver and the checker have agreed on them. */
function agreedCount(puzzle) {
  const trial = [Board.start(puzzle), sitesOf(puzzle)];
  const solutions = bruteForce(...trial);
  expect(solverSolutions(...trial)).toEqual(solutions);
  return solutions.length;
}

function latin(side, numbers) {
  const layer = numberLayer(() => oneTo(numbers));
  return blank(side, side, layer, allDifferent("number", { ...words, layer, groups: linesOf }));
}

function rowAddingUpTo(total, length, tokens) {
  const layer = numberLayer(() => tokens);
  const groups = (puzzle) => rowsOf(puzzle).map((row) => ({ ...row, total }));
  return blank(length, 1, layer, distinctSums("number", { ...words, layer, groups }));
}

function bank(width, height, ...pictures) {
  const pieces = () => pictures.map((picture) => ({ picture, name: picture }));
  return blank(width, height, shade, placesBank("shape", { ...words, covered: shaded, pieces }));
}

test("all different makes Latin squares, and sees at once that numbers are too few", () => {
  expect(agreedCount(latin(2, 3))).toBe(18);
  expect(solve(latin(4, 4), { count: 1000 }).count).toBe(576);
  expect(solve(latin(20, 19))).toMatchObject({ status: "none", conflicts: 0 });
});

test("one object in each line, none touching, is Hertzsprung's problem", () => {
  const quota = countInEach("cell", { ...words, counted: shaded, groups: linesOf, amount: 1 });
  const counts = [4, 5, 6].map((side) => blank(side, side, shade, quota, noneTouching("cell", shaded)));
  expect(counts.map((puzzle) => solve(puzzle, { count: 100 }).count)).toEqual([2, 14, 90]);
});

test.each([
  [10, 3, oneTo(6), 18],
  [5, 2, [".", "0", ...oneTo(5)], 6],
  [20, 2, oneTo(16), 12],
  [undefined, 2, [".", ...oneTo(3)], 6],
  [6, 3, oneTo(2), 0],
])("different numbers that add up to %s in %i cells", (total, length, tokens, count) => {
  expect(agreedCount(rowAddingUpTo(total, length, tokens))).toBe(count);
});

test("a bank's pieces are turned and mirrored, may touch at a corner, and are not told apart", () => {
  expect(agreedCount(bank(3, 3, "###/#.."))).toBe(16);
  expect(agreedCount(bank(2, 2, "#", "#"))).toBe(2);
  expect(agreedCount(bank(3, 3, "##", "#/#"))).toBe(agreedCount(bank(3, 3, "##", "##")));
  expect(agreedCount(bank(3, 3, "####"))).toBe(0);
  expect(check(bank(3, 1, "##"), [["#", "#", "#"]]).map(({ message }) => message)).toHaveLength(2);
});
