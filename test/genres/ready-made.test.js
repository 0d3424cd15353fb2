import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { genreNamed } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { extraRulesFor } from "../../src/genres/variants/variant.js";
import { explain } from "../../src/hints.js";
import { check, exampleOf, generate, genres, readPuzzle, rulesText, solve, writePuzzle } from "../../src/index.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { Random } from "../../src/puzzle/random.js";
import { generateMissing, makeRound, proveRound, withFiles } from "../../src/rounds.js";
import { gridwright, scratchFolder } from "../support/cli.js";
import { TechniqueAudit } from "../support/technique-audit.js";

const SAMPLES = [
  ["sudoku+diagonal", 6],
  ["sudoku+anti-knight", 6],
  ["futoshiki+anti-king", 5],
  ["sudoku+non-consecutive", 6],
  ["tapa+no-four", 6],
  ["cave+no-shaded-2x2", 6],
  ["cave+no-unshaded-2x2", 5],
  ["kurotto+connected-unshaded", 5],
  ["masyu+full", 6],
];

test("the samples try every rule", () => {
  const rules = new Set(genres.flatMap(extraRulesFor).map(({ id }) => id));
  expect(SAMPLES.map(([name]) => name.split("+")[1]).sort()).toEqual([...rules].sort());
});

test.each(SAMPLES)("%s is generated, needs its rule, and is explained soundly", (name, side) => {
  const genre = genreNamed(name);
  const puzzle = readPuzzle(writePuzzle(generate(genre, { seed: "ready", size: [side, side] })));
  expect(puzzle.genre).toBe(genre);
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution: puzzle.details.solution });
  const { solution, other } = solve(new Puzzle(genre.base, puzzle.grid, puzzle.fields));
  const broken = [solution, other].flatMap((each) => check(puzzle, each)).map(({ rule }) => rule);
  expect(new Set(broken)).toEqual(new Set([genre.rules.at(-1).id]));
  expect(explain(puzzle).steps.filter(({ method }) => method === "search")).toEqual([]);
  const audit = new TechniqueAudit(puzzle, new Random(name), 3);
  audit.alongThePath(0.1);
  expect(audit.faults).toEqual([]);
});

test("on every genre that takes it, the solver and the checker agree about a rule", () => {
  for (const base of genres) {
    const example = exampleOf(base);
    for (const { id } of extraRulesFor(base)) {
      const puzzle = new Puzzle(genreNamed(`${base.id}+${id}`), example.grid, example.fields);
      if (puzzle.genre.validate(puzzle)) continue;
      const isKept = check(puzzle, example.details.solution).length === 0;
      expect(solve(puzzle).status, puzzle.genre.id).toBe(isKept ? "unique" : "none");
    }
  }
});

test("a variant has one identity, however it is written", () => {
  const genre = genreNamed("sudoku+diagonal+anti-knight");
  expect([genre.id, genre.name]).toEqual(["sudoku-with-diagonal-and-anti-knight", "Sudoku (Diagonal, Anti-Knight)"]);
  for (const name of [
    genre.id,
    genre.name,
    "Sudoku + Anti Knight + diagonal",
    "number place with antiknight, diagonal",
  ])
    expect(genreNamed(name)).toBe(genre);
  expect(rulesText(genre)).toMatch(/two main diagonals.*knight's move/);
});

test.each([
  ["sudoku+diagonals", /no ready-made rule "diagonals".*"diagonal"/],
  ["tapa+diagonal", /every cell gets a number\. Tapa takes these: no-four, /],
  ["tapa+no-shaded-2x2", /Tapa has the rule "no-shaded-2x2" already/],
  ["hashi+full", /Hashi takes none/],
  ["nothing+diagonal", /there is no genre/],
])("%s is refused", (name, message) => {
  expect(() => readPuzzle(`genre: ${name}\nsize: 4x4`, { file: "a.txt" })).toThrow(message);
});

test("a variant never passes for its base in a link, and comes back from Penpa+", () => {
  const puzzle = readPuzzle("genre: sudoku+diagonal\ngrid:\n1 . . .\n. . . .\n. . . .\n. . . 2");
  for (const format of ["puzzlink", "sgt"])
    expect(() => exportPuzzle(puzzle, format)).toThrow(/not have Sudoku \(Diag/);
  const [back] = readAny(exportPuzzle(puzzle, "penpa"), { genre: "sudoku+diagonal" });
  expect([back.puzzle.genre, back.puzzle.fields.grid]).toEqual([puzzle.genre, puzzle.fields.grid]);
});

test("it is one line of a round, which gets an example too", () => {
  const puzzles = [{ points: 10, generate: { genre: "sudoku+diagonal", size: "6x6", seed: "a" } }];
  const round = makeRound({ title: "Variants", minutes: 5, puzzles }, new Map());
  const [entry] = proveRound(withFiles(round, generateMissing(round).files)).entries;
  expect(entry).toMatchObject({ name: "Sudoku (Diagonal)", example: { genre: "sudoku-with-diagonal" } });
});

test("it is one line of a plug-in, and needs none on the command line", () => {
  const plugin = join(scratchFolder(), "line.js");
  writeFileSync(plugin, 'export default ({ baseGenre }) => baseGenre("tapa+no-four");');
  expect(gridwright(["genres", "--plugin", plugin])).toMatchObject({
    stdout: expect.stringContaining("Tapa (No Four)"),
    stderr: "",
  });
  const { stdout: input } = gridwright(["generate", "tapa+no-four", "--size", "6x6", "--seed", "1"]);
  expect(gridwright(["solve", "-"], { input }).status).toBe(0);
});
