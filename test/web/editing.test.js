import { describe, expect, test } from "vitest";
import { pointsBetween } from "../../src/drawing/hits.js";
import { centreOf } from "../../src/drawing/shape.js";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { writePuzzle } from "../../src/format/write.js";
import { genres } from "../../src/genres/index.js";
import { clueLookOf } from "../../src/looks/look-of.js";
import { Board, withSheetsInOrder } from "../../src/puzzle/board.js";
import { SIDES, STEP } from "../../src/puzzle/grid.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { sceneOf } from "../../src/render/scene.js";
import { solve } from "../../src/solve/solve.js";
import { lostBy, resizing, turning, turnsOf } from "../../src/web/set/reshape.js";
import { toolsOf } from "../../src/web/set/tools.js";
import { padKeys, typed } from "../../src/web/set/typing.js";
import { finish } from "../../src/web/worker/finish.js";
import { hintInAnyOrder } from "../../src/web/worker/hints.js";
import { spareClues } from "../../src/web/worker/spare-clues.js";
import { resized, turned } from "../support/reshape.js";
import { at } from "../support/studio.js";

const everyGenre = genres.map((genre) => [genre.id, genre]);
const cluesOf = (puzzle) => writePuzzle(new Puzzle(puzzle.genre, puzzle.grid, puzzle.fields));
const layoutOf = (puzzle) => sceneOf(puzzle, { roomForClues: true }).layout;

function stroke(puzzle, label, ...points) {
  const tool = toolsOf(puzzle).find((each) => each.label === label);
  const path = points.flatMap((point, index) => (index === 0 ? point : pointsBetween(points[index - 1], point)));
  return tool.apply(puzzle, layoutOf(puzzle), { path, erases: false });
}

function typeKeys(puzzle, field, keys) {
  const start = { token: ".", text: "" };
  return [...keys].reduce((held, key) => typed(puzzle, field, held.token, held.text, key) ?? held, start).token;
}

test.each(everyGenre)("%s stays unique when turned or mirrored, and turns back", (_, genre) => {
  const puzzle = exampleOf(genre);
  for (const turn of turnsOf(puzzle)) {
    const once = turned(puzzle, turn);
    expect([turn, solve(readPuzzle(cluesOf(once))).status]).toEqual([turn, "unique"]);
    expect(cluesOf([1, 2, 3].reduce((next) => turned(next, turn), once))).toBe(cluesOf(puzzle));
  }
});

test.each(everyGenre)("%s keeps its clues and key marks when a line is added and removed", (_, genre) => {
  const puzzle = exampleOf(genre);
  for (const side of SIDES) expect(writePuzzle(resized(resized(puzzle, side, 1), side, -1))).toBe(writePuzzle(puzzle));
});

test.each(everyGenre)("every clue of the %s example can be entered", (_, genre) => {
  const example = exampleOf(genre);
  const blank = new Puzzle(genre, example.grid);
  const layout = layoutOf(blank);
  const missed = example.clues(genre.clues).filter(({ layer, site, token }) => {
    const { kind } = layer.kind.look;
    if (layer.place === "whole" || kind === "region" || kind === "cage") return false;
    if (clueLookOf(layer).typing) {
      const keys = [...token].filter((key) => padKeys(blank, layer.field).includes(key.toUpperCase()));
      return typeKeys(blank, layer.field, keys) !== token;
    }
    const click = { path: [centreOf(layout.clues[layer.field][site])], erases: false };
    return !toolsOf(blank).some((tool) => {
      let puzzle = blank;
      return [1, 2, 3, 4].some(() => {
        puzzle = tool.apply(puzzle, layout, click);
        return puzzle.fields[layer.field]?.[site] === token;
      });
    });
  });
  expect(missed.map(({ token }) => token)).toEqual([]);
});

test("clues move with an added line, and those of a removed line go", () => {
  const puzzle = readPuzzle("genre: snake\ntop: 1 2\nleft: 2 1\ngrid:\no .\n. x\nkey-rows: 2");
  expect(resized(puzzle, "top", 1).fields).toEqual({ top: ["1", "2"], left: [...".21"], grid: [..."..o..x"] });
  expect(resized(puzzle, "top", 1).details.keyMarks.rows).toEqual([3]);
  expect(resized(puzzle, "left", -1).fields).toEqual({ top: ["2"], left: ["2", "1"], grid: [".", "x"] });
});

describe("tools", () => {
  const blank = (id, size) => new Puzzle(genreNamed(id), readPuzzle(`genre: cave\nsize: ${size}`).grid);

  test("a drag starts or extends a region", () => {
    const two = stroke(stroke(blank("suguru", "3x2"), "Regions", at(0, 0), at(1, 0)), "Regions", at(0, 1), at(2, 1));
    expect(stroke(two, "Regions", at(2, 1), at(2, 0)).fields.regions.join("")).toBe("112222");
  });

  test.each(["n", "e", "s", "w"])("a drag aims an arrow %s", (way) => {
    const puzzle = readPuzzle("genre: yajilin\ngrid:\n. . .\n. 2n .\n. . .");
    expect(stroke(puzzle, "Clues", at(1, 1), at(1 + STEP[way][0], 1 + STEP[way][1])).fields.grid[4]).toBe(`2${way}`);
  });

  test("borders follow grid lines, and segments join corners", () => {
    const bordered = stroke(blank("fillomino", "2x2"), "Bold edge", { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 2, y: 1 });
    expect(cluesOf(bordered)).toContain("bold: r1c1-r1c2 r1c2-r2c2");
    const drawn = stroke(blank("count-shapes", "3x3"), "Lines", { x: 0.1, y: 1 }, { x: 2.9, y: 1.1 });
    expect(drawn.fields.lines).toEqual(["0,1-3,1"]);
    expect(stroke(drawn, "Lines", { x: 1.5, y: 1 }).fields.lines).toEqual([]);
  });

  test("a column has one key dot", () => {
    const dots = [at(0, 0), at(1, 0), at(0, 1)].reduce(
      (p, to) => stroke(p, "Key dots", to),
      blank("four-winds", "2x2"),
    );
    expect(dots.details.keyMarks.dots).toEqual(["r1c2", "r2c1"]);
  });
});

test.each([
  ["tapa", "grid:\n. . . . .\n. 3,3 . . .\n. . . . .\n. . . . ."],
  ["nurikabe", "grid:\n. . . . .\n. 4 . . .\n. . . . .\n. . . . .\n. . . . ."],
  ["nurikabe-snake", `grid:\n. 5 . . . . . .\n${". . . . . . . .\n".repeat(6)}. . . . . . 3 .`],
  ["four-winds", `grid:\n. 5 . . . . . .\n${". . . . . . . .\n".repeat(6)}. . . . . . 3 .`],
  ["yajilin", "grid:\n. . . . . .\n. . . . . .\n. . 1e . . .\n. . . . . .\n. . . . . ."],
  ["coral", "size: 5x5\ntop: 1,2 . . . ."],
  ["skyscrapers", "size: 4x4\ntop: 2 . . ."],
  ["fillomino", "grid:\n3 . . .\n. . . .\n. . . 5"],
])("a %s draft is finished, and keeps the setter's clues", (genre, text) => {
  const draft = readPuzzle(text, { genre });
  const finished = draft.withFields(finish(draft, {}, "1"));
  expect([solve(draft).status === "unique", solve(finished).status]).toEqual([false, "unique"]);
  expect(Object.values(finished.fields).flat()).not.toContain("?");
  for (const { layer, site, token } of draft.clues(draft.genre.clues))
    expect(finished.fields[layer.field][site]).toBe(token);
});

test("spare clues are those that can go alone, and not all of them can go together", () => {
  const puzzle = readPuzzle("genre: skyscrapers\nsize: 2x2\ntop: 1 2");
  const { clues, thinned } = spareClues(puzzle);
  expect(clues).toEqual([0, 1].map((site) => ({ field: "top", site })));
  expect(thinned.top).toEqual([".", "2"]);
});

test("sheets filled in another order are not called wrong", () => {
  const puzzle = exampleOf(genreNamed("tapa-distiller"));
  const { marks } = Board.fromSolution(puzzle, puzzle.details.solution);
  const { hint, reordered } = hintInAnyOrder(puzzle, withSheetsInOrder(puzzle, marks, [2, 0, 1]));
  expect([hint.kind, reordered]).toEqual(["solved", marks]);
});

test.each(everyGenre)("whatever a turn or a removed line takes from the %s example is named", (_, genre) => {
  const puzzle = exampleOf(genre);
  const amount = (of) =>
    of.clues(genre.clues.filter(({ kind }) => kind.look.kind !== "region")).length +
    Object.values(of.details.keyMarks ?? {}).flat().length +
    new Set(of.fields.regions).size;
  const changes = [
    ...turnsOf(puzzle).map((turn) => [turning(puzzle, turn), turned(puzzle, turn)]),
    ...SIDES.map((side) => [resizing(puzzle, side, -1), resized(puzzle, side, -1)]),
  ];
  for (const [motion, after] of changes) expect(lostBy(puzzle, motion).length > 0).toBe(amount(after) < amount(puzzle));
});

test.each([
  ["fillomino", "grid", "32", "2"],
  ["fillomino", "grid", "12", "12"],
  ["fillomino", "grid", "3+2", "32"],
  ["skyscrapers", "top", "32", "2"],
  ["yajilin", "grid", "32", "2n"],
  ["coral", "top", "1,32", "1,2"],
  ["kakurasu", "top", "32", "32"],
  ["japanese-sums", "top", "4,32", "4,32"],
  ["tapa", "grid", "32", "3,2"],
])("in a %s's %s, the keys %s give %s", (id, field, keys, token) => {
  const blank = new Puzzle(genreNamed(id), readPuzzle("genre: cave\nsize: 10x10").grid);
  expect(typeKeys(blank, field, keys)).toBe(token);
});
