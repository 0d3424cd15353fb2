import { describe, expect, test } from "vitest";
import { STROKE, SURFACE, surface, TEXT_MODE, TEXT_STYLE, text } from "../../src/codecs/penpa-drawing.js";
import { genreNamed } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { explain, hint } from "../../src/hints.js";
import { check, exampleOf, generate, readPuzzle, solve } from "../../src/index.js";
import { readClues } from "../../src/interop/penpa/read-clues.js";
import { Grid } from "../../src/puzzle/grid.js";
import { answerKey } from "../../src/puzzle/key.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { everyCellVisited } from "../../src/rules/loop-visits.js";
import { typed } from "../../src/web/set/typing.js";
import { turned } from "../support/reshape.js";

const block = (name, rows) => `${name}:\n${rows.replaceAll("/", "\n")}\n`;
const read = (genre, rows, field = "grid") => readPuzzle(`genre: ${genre}\n${block(field, rows)}`);
const rowsOf = (rows) => rows.split("/").map((row) => row.split(" "));
const broken = (puzzle, solution) => check(puzzle, rowsOf(solution)).map(({ rule }) => rule);
const countOf = (puzzle) => solve(puzzle, { count: 1000 }).count;
const opened = (link) => readAny(`https://puzz.link/p?${link}`)[0];

const WIDE = "se ew ew sw/ne ew ew nw";
const RING = "se ew sw/ns . ns/ne ew nw";

describe("legs", () => {
  test.each([
    ["geradeweg", ". 3 . ./. . . .", true],
    ["geradeweg", ". 2 . ./. . . .", false],
    ["geradeweg", "3 . . ./. . . .", false],
    ["geradeweg", ". ? . ./. . . .", true],
    ["geradeweg", "? . . ./. . . .", false],
    ["balance-loop", "b,4 b,3 . ./. . . .", true],
    ["balance-loop", ". w . ./. . . .", false],
    ["balance-loop", "b,3 . . ./. . . .", false],
  ])("%s %s round the frame: %s", (genre, rows, isKept) => {
    expect(broken(read(genre, rows), WIDE).length === 0).toBe(isKept);
  });

  test.each([
    ["geradeweg", "0"],
    ["geradeweg", "999999999"],
    ["balance-loop", "w,3"],
    ["balance-loop", "b,2"],
    ["balance-loop", "b,0"],
  ])("no loop meets %s's %s", (genre, token) => {
    expect(solve(read(genre, `${token} . ./. . ./. . .`)).status).toBe("none");
  });

  test("a hint names only the limits that it needs", () => {
    const { steps } = explain(read("geradeweg", ". 3 . ./. . . ./. . . ./3 . . 3"));
    expect(steps.map((step) => step.text)).toContain(
      "The 3 at r1c2 needs a stretch of 3 through it, or a turn with two legs of 3. It has a leg of 1 to the left, so the loop runs right to a turn at r1c4.",
    );
  });
});

describe("regions", () => {
  test.each(["country-road", "double-back"])("a %s of one region has no solution", (genre) => {
    expect(solve(read(genre, "a a a/a a a", "regions")).status).toBe("none");
  });

  test("Country Road leaves no two cells bare across a border", () => {
    const short = "se sw ./ne nw .";
    expect(broken(read("country-road", "a b b/a b b", "regions"), short)).toEqual([]);
    expect(broken(read("country-road", "a a a/b b b", "regions"), short)).toEqual(["no-gap-at-border"]);
  });

  test("two numbers of one region must agree", () => {
    const numbered = (rows) => readPuzzle(`genre: country-road\n${block("regions", "a b/a b")}${block("grid", rows)}`);
    expect(["2 ./2 .", "2 ./1 ."].map((rows) => solve(numbered(rows)).status)).toEqual(["unique", "none"]);
  });

  test("Double Back wants two visits to each region, and a label that a hole parts makes two regions", () => {
    expect(
      broken(
        read("double-back", "a a a a/a b b a/a b b a/c c c c", "regions"),
        "se ew ew sw/ns se sw ns/ns ns ns ns/ne nw ne nw",
      ),
    ).toEqual(["region-passes", "region-passes"]);
    expect(broken(read("double-back", "a a a/b # b/a a a", "regions"), RING)).toHaveLength(4);
  });

  test("an odd grid gets a hole, and Country Road takes no symmetry", () => {
    expect(generate(genreNamed("double-back"), { seed: "odd", size: [5, 5] }).fields.regions).toContain("#");
    expect(() => generate(genreNamed("country-road"), { seed: "odd", symmetry: "half-turn" })).toThrow("no symmetry");
  });
});

describe("Castle Wall", () => {
  test.each([
    ["in", []],
    ["#", []],
    ["0e", []],
    ["out", ["wall-sides"]],
    ["in,1e", ["arrow-length"]],
  ])("%s in a ring breaks %j", (token, rules) => {
    expect(broken(read("castle-wall", `. . ./. ${token} ./. . .`), RING)).toEqual(rules);
  });

  test("an arrow counts past other clues, and no white cell lies on the border", () => {
    expect(solve(read("castle-wall", "1e # . ./. . . .")).solution).toEqual(rowsOf(". . se sw/. . ne nw"));
    expect(solve(read("castle-wall", ". . ./. . in/. . .")).status).toBe("none");
  });

  test("a hint puts each side where it is", () => {
    const marks = { line: [..."##  ##      "].map((token) => token.trim()) };
    const step = hint(read("castle-wall", ". . ./. in ./. . ."), marks, { technique: "gap-between-walls" });
    expect(step.text).toMatch(/left of r\dc1–r\dc1 is outside|left of r\dc3–r\dc3 is inside/);
  });

  test("turning the grid turns arrows, and leaves the words in and out alone", () => {
    const { grid } = turned(read("castle-wall", "in in,2n/out 1w"), "transpose").fields;
    expect(grid).toEqual(["in", "out", "in,2w", "1n"]);
  });

  test("Penpa+'s outlined cells are white, alone or in a block", () => {
    const grid = Grid.of(5, 4);
    const corners = [
      [2, 2],
      [6, 2],
      [6, 4],
      [2, 4],
      [2, 2],
    ];
    const drawing = {
      cells: grid.cells.map((cell) => [2 * grid.x(cell) + 1, 2 * grid.y(cell) + 1]),
      strokes: corners.slice(1).map((to, at) => ({ from: corners[at], to, style: STROKE.bold })),
      marks: [
        { at: [3, 3], glyph: text("1_2", TEXT_MODE.arrow) },
        { at: [9, 1], glyph: surface(SURFACE.black) },
        { at: [9, 1], glyph: text("2_3", TEXT_MODE.arrow, TEXT_STYLE.white) },
        { at: [1, 7], glyph: surface(SURFACE.light) },
      ],
    };
    const { grid: tokens } = readClues(genreNamed("castle-wall"), grid, drawing, () => {});
    expect(tokens).toEqual(rowsOf(". . . . out,2s/. in,1e in . ./. . . . ./# . . . .").flat());
  });
});

test.each([
  ["castle-wall", "in,3"],
  ["castle-wall", "3"],
  ["castle-wall", "in,?e"],
  ["balance-loop", "4"],
  ["balance-loop", "w,2,2"],
  ["simple-loop", "1"],
])("%s has no token %s", (genre, token) => {
  expect(() => read(genre, `${token} ./. .`)).toThrow(/is no token/);
});

test.each([
  ["balance-loop", "4b", "b,4"],
  ["balance-loop", "b4?", "b"],
  ["castle-wall", "3so", "out,3s"],
  ["castle-wall", "i2wg", "2w"],
  ["castle-wall", "o2?", "out"],
])("typing in %s: %s gives %s", (id, keys, token) => {
  const blank = new Puzzle(genreNamed(id), Grid.of(8, 8));
  const start = { token: ".", text: "" };
  expect([...keys].reduce((held, key) => typed(blank, "grid", held.token, held.text, key), start).token).toBe(token);
});

describe("puzz.link", () => {
  test.each([
    ["simpleloop/3/3/10", { grid: ". . ./. # ./. . ." }],
    ["country/2/2/o02g", { regions: "1 2/1 2", grid: "2 ./. ." }],
    ["doubleback/2/2/o0", { regions: "1 2/1 2" }],
    ["doubleback/3/2/k010", { regions: "1 2 2/1 # 2" }],
    ["geradeweg/2/2/1.h", { grid: "1 ?/. ." }],
    ["balance/2/2/07g-15", { grid: "w b,3/. b,10" }],
    ["castle/3/2/141a20.00.a0712", { grid: "in,1e . out/# . 18s" }],
  ])("%s is read, and comes back", (link, fields) => {
    const { puzzle } = opened(link);
    for (const [field, rows] of Object.entries(fields)) expect(puzzle.fields[field]).toEqual(rowsOf(rows).flat());
    expect(readAny(exportPuzzle(puzzle, "puzzlink"))[0].puzzle.fields).toEqual(puzzle.fields);
  });

  test.each(["geradeweg/f/2/2/1i", "balance/f/2/2/0i", "country/e/2/2/o0h"])("the flag of %s is refused", (link) => {
    expect(() => opened(link)).toThrow(/changes the rules/);
  });

  test("half an arrow clue leaves only its colour", () => {
    const { puzzle, warnings } = opened("castle/2/1/10324.");
    expect(puzzle.fields.grid).toEqual(["in", "out"]);
    expect(warnings.join()).toContain("a number has no arrow");
  });

  test("what a link cannot say is refused or warned of", () => {
    expect(() => exportPuzzle(read("balance-loop", "w,0 ./. ."), "puzzlink")).toThrow("cannot hold");
    expect(() => opened("balance/2/1/.g")).toThrow("no colour");
    expect(opened("geradeweg/2/2/0i").warnings.join()).toContain("takes a 0 for a ?");
  });
});

test.each(["masyu", "geradeweg", "balance-loop"])("a %s can be made to visit every cell", (id) => {
  const base = genreNamed(id);
  const full = { ...base, rules: [...base.rules, everyCellVisited()] };
  // A 4x4 grid has 213 loops, of which 6 pass every cell.
  expect([base, full].map((genre) => countOf(new Puzzle(genre, Grid.of(4, 4))))).toEqual([213, 6]);
  expect(hint(new Puzzle(full, Grid.of(3, 2)), {}).technique).toBe("two-exits");
});

test.each([
  ["yajilin", "XXLIIL"],
  ["yajilin-minesweeper", "LIIIIL"],
  ["every-second-turn", "LIILLL"],
])("%s takes the turns key too", (id, answer) => {
  const example = exampleOf(genreNamed(id));
  const puzzle = example.withDetails({ keyStyle: "turns", keyMarks: { rows: [1] } });
  expect(answerKey(puzzle, example.details.solution).answer).toBe(answer);
});
