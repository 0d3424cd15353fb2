import { expect, test } from "vitest";
import { brokenRules, clashingClues, explain, grade, hint } from "../../src/hints.js";
import { exampleOf, genres, readPuzzle, solve } from "../../src/index.js";
import { Board } from "../../src/puzzle/board.js";
import { casesOf } from "../support/cases.js";

const read = (genre, ...rows) => readPuzzle(`genre: ${genre}\ngrid:\n${rows.join("\n")}\n`);
const example = (id) => exampleOf(genres.find((genre) => genre.id === id));
const shading = (...rows) => ({ shade: [...rows.join("")].map((sign) => (sign === " " ? "" : sign)) });
const everyGenre = test.each(genres.map((genre) => [genre.id, genre]));

test("a hint names its clue and the mark that it rests on", () => {
  const puzzle = read("tapa", ". . .", ". 7 .", ". . .");
  expect(hint(puzzle, shading(".  ", "   ", "   "))).toMatchObject({
    kind: "step",
    method: "direct",
    clues: [{ field: "grid", site: 4 }],
    restsOn: [{ layer: "shade", site: 0, token: "." }],
    text: expect.stringMatching(/^The 7 at r2c2 .* has room for just 7, so r1c2, .* and r3c3 must be shaded\.$/),
  });
});

test("a wrong mark comes before any step", () => {
  expect(hint(read("nurikabe", "1 .", ". ."), shading(" #", " ."))).toEqual({
    kind: "wrong",
    text: "r2c2 is wrong.",
    marks: [{ layer: "shade", site: 3, token: "." }],
    cells: [3],
  });
});

test("with several solutions, only what all of them rule out is wrong, and nothing is guessed", () => {
  const puzzle = read("nurikabe", "2 .", ". .");
  expect(hint(puzzle, shading(" .", "  ")).kind).toBe("step");
  expect(hint(puzzle, shading("  ", ". ")).kind).toBe("step");
  expect(hint(puzzle, shading(" .", ". ")).text).toBe("r1c2 and r2c1 cannot all be right.");
  expect(hint(puzzle, shading("  ", " #"))).toMatchObject({ kind: "unavailable", status: "multiple" });
});

test("a grid is solved without marks for its empty cells", () => {
  expect(hint(read("nurikabe", "2 . .", ". . .", ". . 1"), shading("  #", "###", "   ")).kind).not.toBe("solved");
  expect(hint(read("nurikabe", "2 . .", ". . ."), shading("  #", "###")).kind).toBe("solved");
});

test("a total is counted, and a wrong one is called wrong", () => {
  const puzzle = example("count-shapes");
  const [[total]] = puzzle.details.solution;
  expect(hint(puzzle)).toMatchObject({ method: "counting", marks: [{ token: total }] });
  expect(hint(puzzle, { total: [String(total - 1)] }).kind).toBe("wrong");
  expect(hint(puzzle, { total: [total] }).kind).toBe("solved");
});

test("a number that the solver has no variable for is still judged", () => {
  const puzzle = read("fillomino", "1 . . . . .", ". . . . . .");
  const border = Array.from({ length: 16 }, (_, edge) => (edge === 0 || edge === 10 ? "#" : "."));
  expect(hint(puzzle, { border, area: ["1", "12"] })).toMatchObject({ kind: "wrong", cells: [1] });
  expect(hint(puzzle, { border, area: ["1", "11"] }).kind).toBe("solved");
});

everyGenre("%s: only a unique puzzle has a grade, and it does not depend on the stated solution", (_, genre) => {
  for (const puzzle of casesOf(genre)) {
    const { status } = solve(puzzle);
    const result = grade(puzzle);
    expect(result.status).toBe(status);
    expect(Number.isFinite(result.score) && result.points >= 1).toBe(status === "unique");
    expect(grade(puzzle.withDetails({ solution: [["?"]] }))).toEqual(result);
  }
});

test("a puzzle that needs what-ifs is graded above one that needs none", () => {
  const graded = genres.map((genre) => explain(exampleOf(genre)));
  const levelsWith = (test) => new Set(graded.filter(({ steps }) => test(steps)).map(({ level }) => level));
  const isPlain = ({ method, reasons, groundwork = [] }) =>
    method === "direct" && reasons.length <= 1 && groundwork.every(isPlain);
  expect(levelsWith((steps) => steps.every(isPlain))).not.toContain("hard");
  expect(levelsWith((steps) => steps.every(isPlain))).toContain("easy");
  expect(levelsWith((steps) => steps.some(({ whatIf }) => whatIf?.chain.length > 4))).not.toContain("easy");
});

test("a budget that runs out is a timeout", () => {
  const puzzle = genres.map(exampleOf).find((each) => solve(each).conflicts > 5);
  expect(grade(puzzle, { maxConflicts: 0 })).toEqual({ status: "timeout" });
});

test("broken rules are named by place, and a mark that is merely wrong breaks none", () => {
  const puzzle = read("tapa", ". . . .", ". . . .", ". . . 1");
  expect(brokenRules(puzzle, shading("#   ", "    ", "    "))).toEqual([]);
  expect(brokenRules(puzzle, shading("##  ", "##  ", "    "))).toMatchObject([{ rule: "no-2x2", cells: [0, 1, 4, 5] }]);
  expect(brokenRules(puzzle, shading("    ", "  ##", "    "))).toMatchObject([{ clue: { field: "grid", site: 11 } }]);
  expect(brokenRules(puzzle, shading("#.# ", ".   ", "    "))).toMatchObject([{ rule: "connected" }]);
  expect(brokenRules(puzzle, shading("    ", "    ", "   #"))).toMatchObject([{ rule: "marks", cells: [11] }]);
});

everyGenre("%s: neither the solution nor the empty grid breaks a rule", (_, genre) => {
  const puzzle = exampleOf(genre);
  expect(brokenRules(puzzle, {})).toEqual([]);
  expect(brokenRules(puzzle, Board.fromSolution(puzzle, puzzle.details.solution).marks)).toEqual([]);
});

test("of many clues, only those that clash are named", () => {
  const clash = clashingClues(read("minesweeper", "0 . . . 1", ". 8 . . .", ". . . 2 ."));
  expect(clash.clues).toContainEqual({ field: "grid", site: 6 });
  expect(clash.clues.length).toBeLessThanOrEqual(2);
});

test("a Nurikabe's other numbers are not blamed, though it would have no solution without them either", () => {
  expect(clashingClues(read("nurikabe", "1 . 1 . 99", ". . . . .")).clues).toEqual([{ field: "grid", site: 4 }]);
  const unreached = clashingClues(read("nurikabe", "1 . . .", ". . . ."));
  expect(unreached.clues).toEqual([]);
  expect(unreached.text).toMatch(/only if a number reaches it.*2x2 block/);
});

everyGenre("%s: a clash is found exactly where there is no solution", (_, genre) => {
  for (const puzzle of casesOf(genre)) {
    const clash = clashingClues(puzzle);
    expect(clash !== undefined).toBe(solve(puzzle).status === "none");
    expect(clash?.text ?? "be met").toContain("be met");
  }
});

test("a what-if that closes a region larger than any number comes to an end", () => {
  const puzzle = readPuzzle(`genre: fillomino-checkerboard
grid:
. . . . . . 7 1 . .
1 3 . 5 . . . . 4 3
6 . . . . 5 . . . .
. . . 9 4 9 4 . 7 4
6 6 9 . . . . . 4 .
. . . 4 . . . . . 4
. . . . . . . . 9 .
9 8 . . . . . 5 4 .
1 . . 8 8 . . 2 . .
. . . . 7 1 5 . 3 1`);
  expect(grade(puzzle).status).toBe("unique");
});
