import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { explain } from "../../src/explain/explain.js";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { generate } from "../../src/generate/generate.js";
import { blackCells, runsOf } from "../../src/genres/numbers/kakuro/clues.js";
import { solve } from "../../src/solve/solve.js";
import { Game } from "../../src/web/play/game.js";
import { turnsOf } from "../../src/web/set/reshape.js";
import { typed } from "../../src/web/set/typing.js";
import { turned } from "../support/reshape.js";

const opened = (text, genre) => {
  const [{ puzzle, error }] = readAny(text, { genre });
  if (error) throw error;
  return puzzle;
};
const linked = (tail) => opened(`https://puzz.link/p?${tail}`);
const tailOf = (puzzle, options) => exportPuzzle(puzzle, "puzzlink", options).split("?")[1];
const penpaPart = (puzzle, name) =>
  inflateRawSync(Buffer.from(exportPuzzle(puzzle, "penpa").split(`&${name}=`)[1].split("&")[0], "base64")).toString();

describe("Kakuro", () => {
  const kakuro = (...rows) => readPuzzle(`genre: kakuro\ngrid:\n${rows.join("\n")}`);
  const example = exampleOf(genreNamed("kakuro"));

  test("a link leaves out the first row and column, and an old one writes 0 for no sum", () => {
    expect(tailOf(example)).toBe("kakuro/4/4/lB-7-r.-8lCaaeI");
    expect(linked("kakuro/4/4/lB070r.08lCaaeI").fields).toEqual(example.fields);
  });

  test("what a link cannot hold is refused, and a ? is left blank with a warning", () => {
    expect(() => tailOf(kakuro("\\3 . .", "\\4 . ."))).toThrow("below a black row");
    expect(() => tailOf(kakuro("# 3\\", "\\3 3"))).toThrow("the 3 at r2c2");
    expect(() => tailOf(kakuro("# 46\\", "\\3 ."))).toThrow("cannot hold");
    const warnings = [];
    expect(tailOf(kakuro("# ?\\", "\\3 ."), { warn: (text) => warnings.push(text) })).toBe("kakuro/1/1/k-3");
    expect(warnings).toEqual([expect.stringContaining("each ?")]);
  });

  test("untidy clues are read, and a sum with no run has no solution", () => {
    expect(kakuro("\\ 3¥ -\\-", "-\\3 . 1\\\\2").fields.grid).toEqual(["#", "3\\", "#", "\\3", ".", "1\\2"]);
    expect(() => kakuro("# 1\\2\\3", "\\3 .")).toThrow("such as 12\\17");
    expect(["3\\", "3\\1"].map((clue) => solve(kakuro(`# ${clue}`, "\\3 .")).status)).toEqual(["unique", "none"]);
  });

  test("Penpa+ has the sum down in the lower left corner", () => {
    // On a board of 2x2 with its padding, the corners of r1c2 are the points from 204, and those of r2c1 from 224.
    expect(penpaPart(kakuro("# 7\\", "\\8 ."), "p")).toContain('"numberS":{"206":["7",4],"225":["8",4]}');
  });

  test.each([
    ["35\\", "35\\"],
    ["/17", "\\17"],
    ["12\\44", "12\\44"],
    ["?\\9", "?\\9"],
    ["7", "7"],
  ])("the keys %s type the clue %s", (keys, clue) => {
    const next = ({ token, text }, key) => typed(example, "grid", token, text, key);
    expect([...keys].reduce(next, { token: ".", text: "" }).token).toBe(clue);
  });

  test("it is only transposed, which swaps its sums", () => {
    const puzzle = kakuro("1\\2 .", ". \\3");
    expect(turnsOf(puzzle)).toEqual(["transpose"]);
    expect(turned(puzzle, "transpose").fields.grid).toEqual(["2\\1", ".", ".", "3\\"]);
  });

  test("neither hints nor the player's keys suggest that a white cell may be empty", () => {
    expect(JSON.stringify(explain(example).steps)).not.toContain("empty");
    expect(new Game(example).tokens(example.genre.answer.layers[0]).join("")).toBe("123456789");
  });

  test("a generated one is symmetric, with every sum, no run of one and no given", () => {
    const puzzle = generate(example.genre, { seed: "test", size: [12, 7], level: "easy" });
    const { grid, fields } = puzzle;
    const black = blackCells(puzzle);
    const inner = grid.rows.slice(1).flatMap((row) => row.slice(1).map((cell) => black[cell]));
    expect(inner).toEqual(inner.toReversed());
    const runs = runsOf(grid, black).filter(({ cells }) => cells.length > 0);
    expect(Math.min(...runs.map(({ cells }) => cells.length))).toBe(2);
    expect(fields.grid.join(" ").match(/\d+/g)).toHaveLength(runs.length);
  });
});

describe("Battleships", () => {
  const ships = (fleet, ...rows) => readPuzzle(`genre: battleships\nfleet: ${fleet}\ngrid:\n${rows.join("\n")}`);
  const parts = ships("1 3", "x n s w", "e + o ?");

  test("a link has the parts by number, and the fleet by its pieces or by a letter", () => {
    expect(tailOf(parts)).toBe("battleship/4/2/l0123456./2/11g/31s");
    expect(linked("battleship/4/2/l0123456./2/13s/11g").fields).toMatchObject({ ...parts.fields, fleet: ["3", "1"] });
    expect(tailOf(exampleOf(parts.genre))).toMatch(/\/\/c$/);
    expect(linked("battleship/9/9///d").fields.fleet.join("")).toBe("4332221111");
  });

  test.each([
    ["battleship/2/2/jj/1/22u", "not straight"],
    ["battleship/2/2/j7i//c", "not straight"],
    ["battleship/2/2/jj//p", "not for this genre"],
    ["battleship/2/2/jj/2/11g", "cut short"],
    ["battleship/2/2/jj", "cut short"],
    ["battleship/v:/2/2/jj//c", "variant"],
    ["retroships/2/2/j//c", "not one that gridwright has"],
  ])("the link %s is refused", (tail, cause) => {
    expect(() => linked(tail)).toThrow(cause);
  });

  test("Penpa+ draws the fleet, and checks the shape of each part that is not given", () => {
    expect(opened(exportPuzzle(parts, "penpa"), "battleships").fields.fleet).toEqual(["3", "1"]);
    const puzzle = ships("3 2 1", "? . . . o", ". . . . .", ". . . . .");
    const solution = ["###.#", ".....", "##..."].map((row) => [...row]);
    const values = JSON.parse(penpaPart(puzzle.withDetails({ solution }), "a"))[5].map((entry) => entry.split(",")[1]);
    expect(values).toEqual(["3D", "2D", "5D", "3D", "5D"]);
  });

  test("ends turn with the grid", () => {
    expect(turned(parts, "mirror").fields.grid.join("")).toBe("esnx?o+w");
    expect(turned(parts, "turn").fields.grid.join("")).toBe("sx+eow?n");
  });

  test("a ship that is too long has no place, and one of no cells is malformed", () => {
    expect(solve(ships("100", ". .", ". .")).status).toBe("none");
    expect(() => ships("2 0", ". .", ". .")).toThrow("a ship's length");
  });

  test.each([
    [25, "multiple"],
    [26, "none"],
  ])("%i one-cell ships in 10x10 are judged without a long search", (count, status) => {
    const puzzle = readPuzzle(`genre: battleships\nsize: 10x10\nfleet:${" 1".repeat(count)}`);
    expect(solve(puzzle, { maxConflicts: 5000 }).status).toBe(status);
  });

  test("the fleet is a setting, and otherwise suits the size", () => {
    const fleetOf = (size, settings) => generate(parts.genre, { seed: "test", size, settings }).fields.fleet.join("");
    expect([fleetOf([6, 6]), fleetOf([10, 10])]).toEqual(["322111", "4332221111"]);
    expect(fleetOf([6, 6], { fleet: "2,5 2" })).toBe("522");
    expect(() => fleetOf([6, 6], { fleet: "7" })).toThrow("does not fit");
    expect(() => fleetOf([6, 6], { fleet: "big" })).toThrow("lengths of the ships");
  });
});

describe("Star Battle", () => {
  const battle = (stars, rows) =>
    readPuzzle(`genre: star-battle\nstars: ${stars}\nregions:\n${rows.map((row) => row.join(" ")).join("\n")}`);

  test("a link states the stars before the borders, and cannot hold a blocked cell", () => {
    const example = exampleOf(genreNamed("star-battle"));
    expect(tailOf(example)).toMatch(/^starbattle\/5\/5\/1\/\w{8}$/);
    expect(() => linked("starbattle/5/5/x/00000000")).toThrow("number of stars");
    expect(() => tailOf(example.withFields({ regions: example.fields.regions.with(0, "#") }))).toThrow("cannot hold");
  });

  test.each([
    [20, 20, 19],
    [21, 20, 20],
  ])("%i columns, %i rows and %i regions are seen at once to have no solution", (width, height, regions) => {
    const rows = Array.from({ length: height }, (_, y) => new Array(width).fill(Math.min(y + 1, regions)));
    expect(solve(battle(2, rows))).toMatchObject({ status: "none", conflicts: 0 });
  });
});
