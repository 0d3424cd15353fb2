import { describe, expect, test } from "vitest";
import { boardLines } from "../../src/cli/terminal-board.js";
import { brokenRules, explain, hint } from "../../src/hints.js";
import { check, readPuzzle, solve } from "../../src/index.js";
import { Board } from "../../src/puzzle/board.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { onePerStretch } from "../../src/puzzle/stretches.js";

const read = (genre, ...rows) => readPuzzle(`genre: ${genre}\ngrid:\n${rows.join("\n")}\n`);
const printed = (puzzle) => boardLines(Board.fromSolution(puzzle, solve(puzzle).solution));

describe("Hashi", () => {
  const row = read("hashi", "2 . . 3 1");
  const laid = (tokens) => ({ bridges: [...tokens].map((token) => token.trim()) });

  test("a hint is about a whole bridge", () => {
    expect(hint(row, laid("   1"))).toMatchObject({
      text: "The 2 at r1c1 has only one neighbour, so it has two bridges to r1c4.",
      marks: [0, 1, 2].map((site) => ({ layer: "bridges", site })),
    });
  });

  test("one bridge of two is not wrong, but two for one are", () => {
    expect(brokenRules(row, laid("1111"))).toEqual([]);
    expect(hint(row, laid("1111"))).toMatchObject({ kind: "step", marks: Array(3).fill({ token: "2" }) });
    expect(hint(row, laid("2222"))).toMatchObject({ kind: "wrong", text: "r1c4–r1c5 is wrong." });
    expect(hint(row, laid("2221")).kind).toBe("solved");
    const crossed = hint(row, laid("...1"));
    expect(crossed.text).toBe("r1c1–r1c4 is wrong.");
    expect(onePerStretch(row, crossed.marks)).toMatchObject([{ site: 1 }]);
  });

  test("a 3 with two neighbours has a bridge to each", () => {
    const [first] = explain(read("hashi", "3 . 3", ". . .", "1 . 1")).steps;
    expect(first).toMatchObject({
      technique: "every-bridge-needed",
      text: expect.stringMatching(/a bridge to r3c1\.$/),
    });
  });

  test("a group that would fill itself sends a bridge out", () => {
    const rows = "3.3..2... .1..2.4.3 .....1... 3.4.5.4.4 ...2..... ..2.4.3.4 3..3.2.1. .2..3.1.1 2.2..4.2.".split(" ");
    const { steps } = explain(read("hashi", ...rows.map((cells) => [...cells].join(" "))));
    expect(steps.map(({ title }) => title)).toContain("One bridge must leave");
  });

  test("without techniques, cases are split by how often a gap is bridged", () => {
    const rows = ".2.2.1..1 1........ .5...4.1. ......... 3..2.5..3 .3..1..1. ...1.2..2 .2..3..2. 3.2..2..2".split(" ");
    const { genre, grid, fields } = read("hashi", ...rows.map((cells) => [...cells].join(" ")));
    const bare = (rules = []) => rules.map((rule) => ({ ...rule, techniques: [] }));
    const untaught = { ...genre, techniques: [], rules: bare(genre.rules), lemmas: bare(genre.lemmas) };
    const { steps } = explain(new Puzzle(untaught, grid, fields));
    const cases = steps.flatMap(({ method, whatIf }) => (method === "cases" ? (whatIf?.chain ?? []) : []));
    expect(cases.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^Or say \S+ is bridged at least once/));
  });

  test("a bridge that stops short, or leads nowhere, is named", () => {
    const broken = (...tokens) => check(read("hashi", "? . ? ."), [tokens]).map(({ rule }) => rule);
    expect(broken("ee", "e", ".", ".")).toEqual(["whole-bridges"]);
    expect(broken("e", "e", "e", ".")).toEqual(["between-islands"]);
    expect(broken("eee", "eee", ".", ".")).toEqual(["solution", "solution"]);
  });

  test("numbers with an odd total are refused without a search", () => {
    const rows = Array.from({ length: 12 }, (_, y) =>
      Array.from({ length: 12 }, (_, x) => (x + y === 0 ? 2 : 3)).join(" "),
    );
    expect(solve(read("hashi", ...rows), { maxConflicts: 10 }).status).toBe("none");
  });

  test("a terminal shows single and double bridges", () => {
    expect(printed(read("hashi", "3 . 2", "1 . .")).slice(1, -1)).toEqual([
      "│ 3═══════2 │",
      "│ │         │",
      "│ 1   ·   · │",
    ]);
  });
});

describe("Slitherlink", () => {
  test("a hint names the sides of one cell together", () => {
    expect(hint(read("slitherlink", "3 3", "1 1", "0 0")).text).toMatch(/sides of r\dc\d must /);
    expect(hint(read("slitherlink", "4 .")).text).toMatch(/^The 4 at r1c1 needs 4 lines .* so draw all its sides\.$/);
  });

  test("a 3 in a corner is one plain step", () => {
    expect(hint(read("slitherlink", "3 . .", ". . .", ". . ."))).toMatchObject({
      method: "direct",
      text: expect.stringMatching(/so the top and left sides of r1c1 must each be a line\.$/),
    });
  });

  test("a grid that is cut in two is seen to have no loop, without trying every loop in one half", () => {
    const rows = Array.from({ length: 21 }, (_, y) =>
      Array.from({ length: 14 }, (_, x) => (y === 10 ? 0 : x === 6 && y % 10 === 5 ? 2 : ".")).join(" "),
    );
    expect(solve(read("slitherlink", ...rows), { maxConflicts: 1000 }).status).toBe("none");
  });

  test("a terminal shows the loop between dots", () => {
    expect(printed(read("slitherlink", "4 ."))).toEqual(["┌───┐   ·", "│ 4 │", "└───┘   ·"]);
  });
});
