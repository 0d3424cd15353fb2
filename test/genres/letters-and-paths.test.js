import { describe, expect, test } from "vitest";
import { centreOf, symbol, TEXT_MODE, text } from "../../src/codecs/penpa-drawing.js";
import { explain } from "../../src/explain/explain.js";
import { genreNamed, readPuzzle } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { generate } from "../../src/generate/generate.js";
import { lettersIn } from "../../src/genres/numbers/easy-as-abc/letters.js";
import { readClues } from "../../src/interop/penpa/read-clues.js";
import { check } from "../../src/puzzle/check.js";
import { Grid, range } from "../../src/puzzle/grid.js";
import { sceneOf } from "../../src/render/scene.js";
import { solve } from "../../src/solve/solve.js";
import { player } from "../support/player.js";

const puzzleOf = (genre, lines) => readPuzzle(`genre: ${genre}\n${lines.replaceAll(" / ", "\n")}`);
const cluesOf = (puzzle) =>
  puzzle.clues(puzzle.genre.clues).map(({ layer, site, token }) => `${layer.field} ${site} ${token}`);
const tailOf = (puzzle) => exportPuzzle(puzzle, "puzzlink").split("?")[1];
const faultsOf = (puzzle, rows) =>
  check(
    puzzle,
    rows.map((row) => row.split(" ")),
  ).map(({ message }) => message);
const printed = (puzzle) => sceneOf(puzzle).shapes;
const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

function linked(tail) {
  const [{ puzzle, error }] = readAny(`https://puzz.link/p?${tail}`);
  if (error) throw error;
  return puzzle;
}

/** The fields of a Penpa+ drawing of 3x3 cells. */
function drawn(id, marks) {
  const grid = Grid.of(3, 3);
  const cells = grid.cells.map((cell) => centreOf(grid, cell));
  const drawing = { cells, marks: marks.map(([at, glyph]) => ({ at, glyph })), strokes: [] };
  return readClues(genreNamed(id), grid, drawing, (warning) => expect.unreachable(warning));
}

describe("puzz.link", () => {
  test.each([
    ["easyasabc/3/3/2/1j2l", "easy-as-abc", "size: 3x3 / letters: A B / top: A . . / bottom: . . B"],
    ["easyasabc/2/2/1/n1i", "easy-as-abc", "letters: A / grid: / A . / . ."],
    ["doppelblock/4/4/0i3i", "doppelblock", "size: 4x4 / top: 0 . . . / left: 3 . . ."],
    ["doppelblock/3/3/lg1m", "doppelblock", "grid: / . 1 . / . . . / . . ."],
    ["ripple/2/2/o02i", "ripple-effect", "regions: / 1 2 / 1 2 / grid: / 2 . / . ."],
    ["nanro/2/2/0oi1", "nanro", "regions: / 1 1 / 2 2 / grid: / . . / . 1"],
  ])("%s, both ways", (tail, genre, lines) => {
    expect(cluesOf(linked(tail))).toEqual(cluesOf(puzzleOf(genre, lines)));
    expect(tailOf(puzzleOf(genre, lines))).toBe(tail);
  });

  test("Ripple Effect also goes by its Japanese name", () => {
    expect(linked("hakyukoka/2/2/o02i").genre.id).toBe("ripple-effect");
  });

  test.each([
    ["easyasabc/3/3/1j2l", "how many letters"],
    ["easyasabc/3/3/24/r", "stop short of X"],
    ["easyasabc/3/4/2/t", "must be square"],
    ["doppelblock/x/4/4/0i3i", "changes the rules"],
    ["ripple/2/2/o02i8", '"#"'],
    // There a ? is a cell that holds some number, which we have no token for.
    ["nanro/2/2/0oi./", '"?"'],
  ])("%s is refused", (tail, reason) => {
    expect(() => linked(tail)).toThrow(reason);
  });

  test.each([
    ["easy-as-abc", "size: 3x3 / letters: L M", "cannot hold"],
    ["easy-as-abc", "letters: A / grid: / x . / . .", "the x at r1c1"],
    ["doppelblock", "grid: / # . . / . . . / . . .", "the # at r1c1"],
    ["hidato", "grid: / 1 .", "does not have Hidato"],
  ])("what a link of %s cannot hold is refused: %s", (genre, lines, reason) => {
    expect(() => tailOf(puzzleOf(genre, lines))).toThrow(reason);
  });
});

describe("Easy as ABC", () => {
  const withLetters = (letters, lines = "size: 4x4") => puzzleOf("easy-as-abc", `letters: ${letters} / ${lines}`);

  test.each(["A B C", "a-c", "A~C", "ABC"])("the letters %s are printed as a range", (letters) => {
    expect(printed(withLetters(letters)).map(({ text }) => text)).toContain("(A–C)");
  });

  test("other letters are listed, and solved for", () => {
    const puzzle = withLetters("L Z", "size: 2x2 / top: Z .");
    expect(printed(puzzle).map(({ text }) => text)).toContain("(L, Z)");
    expect(solve(puzzle).solution.flat().join("")).toBe("ZLLZ");
  });

  test("X, a repeated letter and a grid that is not square are errors", () => {
    expect(() => withLetters("A X")).toThrow("other than X");
    expect(() => withLetters("A-C B")).toThrow("B is listed twice");
    expect(() => withLetters("A B", "size: 3x4")).toThrow("must be square");
  });

  test("too many letters, or a clue that is none of them, cannot be met", () => {
    expect(solve(withLetters("A-E")).status).toBe("none");
    expect(solve(withLetters("A-C", "size: 4x4 / top: D . . .")).status).toBe("none");
  });

  test.each(["(A-B)", "A ~ B", "{A, B}", "AB"])("Penpa+ may state the letters as %s", (caption) => {
    const fields = drawn("easy-as-abc", [
      [[5, -3], text(caption, TEXT_MODE.long)],
      [[1, -1], text("A")],
    ]);
    expect([lettersIn(fields.letters), fields.top]).toEqual([
      ["A", "B"],
      ["A", ".", "."],
    ]);
  });

  test("the letters are a setting of the generator", () => {
    const made = (letters) => generate(genreNamed("easy-as-abc"), { seed: "1", size: [4, 4], settings: { letters } });
    expect(new Set(made("L M I").details.solution.flat())).toEqual(new Set(".LMI"));
    expect(() => made("A-D")).toThrow("2 to 3 different letters");
  });
});

describe("Doppelblock", () => {
  test("a grid that is not square, or has no room for two shaded cells, is an error", () => {
    expect(() => puzzleOf("doppelblock", "size: 4x5")).toThrow("must be square");
    expect(() => puzzleOf("doppelblock", "size: 1x1")).toThrow("two shaded cells");
  });

  test("a sum beyond all the numbers cannot be met, however long the line", () => {
    expect(solve(puzzleOf("doppelblock", `size: 20x20 / top: 172${" .".repeat(19)}`)).status).toBe("none");
  });

  test("the right button and # shade, and a given cell stays as it is", () => {
    const { play, shown } = player(puzzleOf("doppelblock", "grid: / . 1 . / . . . / . . ."));
    play({ path: [at(0, 0), at(2, 0)], button: "other" });
    play({ path: [at(1, 1)], keys: ["#"] });
    expect(shown("number")).toBe("#1#_#____");
    play({ path: [at(0, 0)], button: "other" });
    expect(shown("number")).toBe("_1#_#____");
  });
});

describe("Ripple Effect", () => {
  test.each([3, 13])("two %is need that many cells between them", (size) => {
    const hasSolution = (between) => {
      const regions = range(2 * size).map((cell) => (cell < size ? "a" : "b"));
      const grid = regions.map((_, cell) => (cell === 1 || cell === 2 + between ? size : "."));
      const puzzle = puzzleOf("ripple-effect", `regions: / ${regions.join(" ")} / grid: / ${grid.join(" ")}`);
      return solve(puzzle).solution !== undefined;
    };
    expect([size - 1, size].map(hasSolution)).toEqual([false, true]);
  });

  test("the checker says how near two equal numbers are", () => {
    expect(faultsOf(puzzleOf("ripple-effect", "regions: / a a b b"), ["2 1 2 1"])).toEqual([
      "two 2s have one cell between them",
    ]);
  });
});

describe("Nanro", () => {
  test("a given number is in its own cell, and too large a one cannot be met", () => {
    expect(solve(puzzleOf("nanro", "regions: / a a a / grid: / . . 2")).solution).toEqual([[".", "2", "2"]]);
    expect(solve(puzzleOf("nanro", "regions: / a b b b / grid: / 2 . . .")).status).toBe("none");
  });

  test("a region with no number is named", () => {
    expect(faultsOf(puzzleOf("nanro", "regions: / a b"), ["1 ."])).toEqual(["the region at r1c2 has no number"]);
  });
});

describe("Hidato", () => {
  /** A zigzag through a square, with the numbers that `isGiven`. */
  const zigzag = (side, isGiven) => {
    const rows = range(side).map((y) => range(side).map((x) => y * side + (y % 2 === 0 ? x + 1 : side - x)));
    const lines = rows.map((row) => row.map((number) => (isGiven(number) ? number : ".")).join(" "));
    return puzzleOf("hidato", `grid: / ${lines.join(" / ")}`);
  };

  test("the ends need not be given, and the path may cross itself", () => {
    expect(solve(puzzleOf("hidato", "grid: / . 3 / . 2"), { count: 9 }).count).toBe(2);
    expect(faultsOf(puzzleOf("hidato", "size: 2x2"), ["1 3", "4 2"])).toEqual([]);
  });

  test("the checker names each fault once", () => {
    const puzzle = puzzleOf("hidato", "grid: / . 2 . .");
    expect(faultsOf(puzzle, ["1 2 4 3"])).toEqual(["2 does not touch 3"]);
    expect(faultsOf(puzzle, ["1 2 2 4"])).toEqual(["2 is used more than once", "no cell holds 3"]);
  });

  test("a large puzzle is solved by its givens' reach, with no search", () => {
    expect(solve(zigzag(16, (number) => number % 32 < 4 || number % 32 > 12))).toMatchObject({
      status: "unique",
      conflicts: 0,
    });
  });

  test("only the first and the last number are ringed, and Penpa+ may ring them", () => {
    expect(printed(zigzag(3, () => true)).filter(({ kind }) => kind === "circle")).toHaveLength(2);
    const marks = [text("1"), symbol("circle_L", 1)].map((glyph) => [[1, 1], glyph]);
    expect(drawn("hidato", marks).grid.join("")).toBe("1........");
  });

  test("numbers and pencil notes of several digits are typed digit by digit", () => {
    const { game, cursor, play } = player(zigzag(11, (number) => number > 2));
    const [layer] = game.puzzle.genre.answer.layers;
    play({ path: [at(0, 0)], keys: [..."105"] });
    expect(game.mark(layer, 0)).toBe("105");
    play({ path: [at(1, 0)] });
    for (const [digit, now] of [
      ["1", 0],
      ["1", 5000],
      ["2", 5100],
    ])
      cursor.enter(digit, { pencil: "centre", now });
    expect(game.notes(layer, 1).toSorted()).toEqual(["1", "12"]);
  });

  test("a hint never leaves a cell with more notes than reach it", () => {
    const { steps } = explain(generate(genreNamed("hidato"), { seed: "1", size: [5, 5], technique: "reserved-cell" }));
    const notes = steps.flatMap((step) => step.notes);
    expect(notes.length).toBeGreaterThan(0);
    expect(Math.max(...notes.map(({ tokens }) => tokens.length))).toBeLessThan(12);
  });

  test("a draft with black cells is finished round them", () => {
    const from = readPuzzle("genre: hidato\ngrid:\n# . . #\n. . . .\n. . 5 .\n# . . #", { isDraft: true });
    const puzzle = generate(from.genre, { seed: "1", from });
    expect(puzzle.fields.grid.filter((token) => token === "#")).toHaveLength(4);
    expect(solve(puzzle).status).toBe("unique");
  });
});
