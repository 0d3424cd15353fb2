import { describe, expect, test } from "vitest";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { inRows } from "../../src/puzzle/board.js";
import { sceneOf } from "../../src/render/scene.js";
import { Cursor } from "../../src/web/play/cursor.js";
import { Game } from "../../src/web/play/game.js";
import { Gesture } from "../../src/web/play/gestures.js";
import { History, isSavedHistory } from "../../src/web/play/history.js";
import { pressKey } from "../../src/web/play/keys.js";
import { solutionOf } from "../../src/web/play/reading.js";
import { movesOf } from "../support/moves.js";

function player(puzzle) {
  const game = new Game(puzzle);
  const { layout } = sceneOf(puzzle);
  const cursor = new Cursor(game, layout);
  const type = (key, held = {}) => pressKey({ key, code: "", timeStamp: 0, ...held }, cursor, game.history, false);
  const play = ({ path, keys = [], button = "main" }) => {
    const gesture = new Gesture(game, layout, path[0], button);
    cursor.select(path[0]);
    for (const point of path) gesture.move(point);
    gesture.end();
    for (const key of keys) type(key);
    game.history.commit();
  };
  const shown = (name) =>
    game
      .marks()
      [name].map((token) => token || "_")
      .join("");
  return { game, layout, play, type, shown };
}

const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

test.each(genres.map((genre) => [genre.id, genre]))("%s is solved by its last move, and not before", (_, genre) => {
  const puzzle = exampleOf(genre);
  const { game, layout, play } = player(puzzle);
  expect(solutionOf(game)).toBeUndefined();
  movesOf(puzzle, layout, puzzle.details.solution).forEach(play);
  expect(solutionOf(game)).toEqual(puzzle.details.solution);
  game.history.undo();
  expect(solutionOf(game)).toBeUndefined();
});

describe("the solution is judged, not its notation", () => {
  test.each([
    ["fillomino", "number"],
    ["yajilin", "line"],
  ])("%s by %s alone", (id, kind) => {
    const puzzle = exampleOf(genreNamed(id));
    const { game, layout, play } = player(puzzle);
    movesOf(puzzle, layout, puzzle.details.solution, [game.layer(kind)]).forEach(play);
    expect(solutionOf(game)).toEqual(puzzle.details.solution);
  });

  test("sheets in any order", () => {
    const puzzle = exampleOf(genreNamed("tapa-distiller"));
    const { game, layout, play } = player(puzzle);
    movesOf(puzzle, layout, inRows(puzzle.details.solution, puzzle.grid.height).reverse().flat()).forEach(play);
    expect(solutionOf(game)).toEqual(puzzle.details.solution);
  });
});

test("a tap near the side of a cell chooses it, and only one on the line draws a border", () => {
  const { play, shown } = player(readPuzzle("genre: fillomino\nsize: 2x1"));
  const borders = [0.8, 0.95].map((x) => play({ path: [{ x, y: 0.5 }] }) ?? shown("border"));
  expect(borders).toEqual(["_", "#"]);
});

test("the first cell decides what a drag paints, and clues are left alone", () => {
  const { play, shown } = player(readPuzzle("genre: cave\ngrid:\n. . 2 . ."));
  play({ path: [at(0, 0), at(4, 0)] });
  expect(shown("shade")).toBe("##.##");
  play({ path: [at(1, 0), at(3, 0)] });
  expect(shown("shade")).toBe("#_._#");
  play({ path: [at(3, 0), at(4, 0)], button: "other" });
  expect(shown("shade")).toBe("#_...");
});

test("one button cycles through shaded, empty and blank", () => {
  const { play, shown } = player(readPuzzle("genre: cave\nsize: 1x1"));
  const states = [1, 2, 3].map(() => play({ path: [at(0, 0)], button: "only" }) ?? shown("shade"));
  expect(states).toEqual(["#", ".", "_"]);
});

test("a loop can be drawn with keys alone", () => {
  const { game, type } = player(readPuzzle("genre: yajilin\nsize: 2x2"));
  for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) type(key, { shiftKey: true });
  expect(solutionOf(game)).toEqual([
    ["se", "sw"],
    ["ne", "nw"],
  ]);
});

test("digits join only where the cell can hold the number, and Shift makes notes", () => {
  const { game, type, shown } = player(readPuzzle("genre: fillomino\nsize: 4x3"));
  const seen = [..."123"].map((key) => type(key) && shown("area").replaceAll("_", ""));
  expect(seen).toEqual(["1", "12", "3"]);
  type("@", { shiftKey: true, code: "Digit2" });
  expect(game.notes(game.layer("number"), 0)).toEqual(["2"]);
});

test("trials nest, and survive being stored", () => {
  const history = new History();
  for (const slot of "abc") {
    history.set(slot, "#");
    history.commit();
    if (slot !== "c") history.beginTrial();
  }
  const saved = JSON.parse(JSON.stringify(history.save()));
  expect([saved, { ...saved, made: 9 }, null].map(isSavedHistory)).toEqual([true, false, false]);
  const again = new History(saved);
  expect([...again.trialSlots()]).toEqual([
    ["b", 1],
    ["c", 2],
  ]);
  again.dropTrial();
  again.keepTrial();
  expect([again.filled().map(([slot]) => slot), again.trialDepth]).toEqual([["a", "b"], 0]);
});
