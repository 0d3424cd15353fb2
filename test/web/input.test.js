import { describe, expect, test } from "vitest";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { Board, inRows } from "../../src/puzzle/board.js";
import { Game } from "../../src/web/play/game.js";
import { History, isSavedHistory } from "../../src/web/play/history.js";
import { faultsOf, isFull, solutionOf } from "../../src/web/play/reading.js";
import { movesOf } from "../support/moves.js";
import { player } from "../support/player.js";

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
    movesOf(puzzle, layout, puzzle.details.solution, [
      puzzle.genre.answer.layers.find(({ look }) => look.kind === kind),
    ]).forEach(play);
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
  expect(game.notes(game.layer("text"), 0, "corner")).toEqual(["2"]);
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

describe("a redone mark of a trial is still in its trial", () => {
  /** A letter is a move that fills the slot of that name. */
  function after(steps) {
    return steps.split(" ").reduce((before, step) => {
      const saved = JSON.parse(JSON.stringify(before.save()));
      expect(isSavedHistory(saved)).toBe(true);
      const history = new History(saved);
      if (step.length === 1) history.set(step, "#");
      else history[["undo", "redo"].includes(step) ? step : `${step}Trial`]();
      history.commit();
      return history;
    }, new History());
  }

  test.each([
    ["a begin b undo undo redo redo", { b: 1 }],
    ["a begin b drop redo", { b: 1 }],
    ["begin a begin b drop drop redo redo", { a: 1, b: 2 }],
    ["a begin b begin c undo undo undo redo redo redo", { b: 1, c: 2 }],
    ["begin a b undo keep redo", { b: 1 }],
    ["begin a drop begin redo", { a: 1 }],
    ["begin a keep undo redo", {}],
    ["a begin b drop c undo redo", {}],
  ])("%s", (steps, depths) => {
    expect(Object.fromEntries(after(steps).trialSlots())).toEqual(depths);
  });
});

describe("a second digit", () => {
  const written = (text, keys, gap = 100) => {
    const { game, type } = player(readPuzzle(text));
    for (const [index, key] of [...keys].entries()) type(key, { timeStamp: index * gap });
    return game.mark(game.entered("type")[0], 0);
  };
  const fillomino = (clue) => `genre: fillomino\ngrid:\n${". . . . . . .\n".repeat(6)}. . . . . . ${clue}`;

  test.each([
    ["puts the first right", fillomino(5), "32", "2"],
    ["makes a small number", fillomino(5), "12", "12"],
    ["makes a number as large as a printed one", fillomino(35), "32", "32"],
    ["makes any number after a +", fillomino(5), "3+2", "32"],
  ])("%s", (_, text, keys, expected) => {
    expect(written(text, keys)).toBe(expected);
  });

  test("joins a first digit that the cell held already", () => {
    const { game, play } = player(readPuzzle("genre: skyscrapers\nsize: 12x12"));
    for (const keys of [["1"], ["1", "2"]]) play({ path: [at(0, 0)], keys });
    expect(game.mark(game.layer("text"), 0)).toBe("12");
  });

  test("on a Swiss keyboard, Shift+1 is the + only right after a digit, and otherwise a note", () => {
    const { game, type } = player(readPuzzle(fillomino(5)));
    const plus = () => type("+", { shiftKey: true, code: "Digit1" });
    plus();
    expect(game.notes(game.layer("text"), 0, "corner")).toEqual(["1"]);
    type("3");
    plus();
    type("2");
    expect(game.mark(game.layer("text"), 0)).toBe("32");
  });

  test("does not join one that was undone", () => {
    const { type, shown } = player(readPuzzle("genre: fillomino\nsize: 4x3"));
    for (const key of "1z2") type(key, { ctrlKey: key === "z" });
    expect(shown("area")).toMatch(/^2_/);
  });

  test("after a pause replaces a total", () => {
    const text = "genre: count-shapes\nsize: 2x2\nlines: 0,0-2,2";
    expect([written(text, "32"), written(text, "32", 5000)]).toEqual(["32", "2"]);
  });
});

describe("a tap near an edge", () => {
  test.each([
    ["a finger", "only", [{ x: 0.95, y: 0.5 }]],
    ["a mouse", "main", [{ x: 0.9, y: 0.5 }]],
    ["a finger that slips along it", "only", [0.45, 0.62].map((y) => ({ x: 0.9, y }))],
    ["a finger that slips across it", "only", [0.9, 1.12].map((x) => ({ x, y: 0.5 }))],
  ])("by %s chooses the cell and draws no border", (_, button, path) => {
    const { play, shown } = player(readPuzzle("genre: fillomino\nsize: 2x1"));
    play({ path, button, keys: ["2"] });
    expect([shown("border"), shown("area")]).toEqual(["_", "2_"]);
  });

  test("shades the cell, unless it is at the edge's very middle", () => {
    const { game, play, shown } = player(readPuzzle("genre: yajilin\nsize: 2x1"));
    const [shade, line] = ["shade", "line"].map((kind) => game.layer(kind).name);
    const seen = [0.2, 0.5].map((y) => play({ path: [{ x: 0.9, y }], button: "only" }) ?? shown(shade) + shown(line));
    expect(seen).toEqual(["#__", "#_#"]);
  });
});

describe.each(["fillomino", "fillomino-checkerboard", "pentominous"])("a solved %s", (id) => {
  const puzzle = exampleOf(genreNamed(id));
  const board = Board.fromSolution(puzzle, puzzle.details.solution);
  function solvedBy(...kinds) {
    const game = new Game(puzzle);
    const layer = game.layer(...kinds);
    for (const [site, token] of board.tokens(layer).entries()) if (token !== ".") game.setMark(layer, site, token);
    expect(faultsOf(game)).toEqual([]);
    return game;
  }

  test.each([[["border"]], [["text"]]])("in %s is not solved with a border in a region", (kinds) => {
    const border = new Game(puzzle).layer("border");
    const passed = board.marked(border).flatMap((isBorder, edge) => {
      const game = solvedBy(...kinds);
      game.setMark(border, edge, "#");
      return !isBorder && solutionOf(game) ? edge : [];
    });
    expect(passed).toEqual([]);
  });

  test("in borders is not solved with a wrong entry in a cell", () => {
    const passed = puzzle.grid.cells.filter((cell) => {
      const game = solvedBy("border");
      const layer = game.layer("text");
      const wrong = game.tokens(layer).find((token) => ![".", board.tokens(layer)[cell]].includes(token));
      game.setMark(layer, cell, wrong);
      return !game.isGiven(layer, cell) && solutionOf(game);
    });
    expect(passed).toEqual([]);
  });
});

test.each([
  ["every cell has a mark", "genre: cave\nsize: 2x1", [[at(0, 0)], [at(1, 0)]]],
  [
    "its loop is closed",
    "genre: yajilin\nsize: 3x3",
    [
      [at(0, 0), at(1, 0), at(1, 1)],
      [at(1, 1), at(0, 1), at(0, 0)],
    ],
  ],
])("a grid is full once %s", (_, text, paths) => {
  const { game, play } = player(readPuzzle(text));
  expect(paths.map((path) => play({ path }) ?? isFull(game))).toEqual([false, true]);
});

test.each([
  ["with Caps Lock", { key: "Z" }, { key: "Y" }],
  ["on a Cyrillic keyboard", { key: "я", code: "KeyZ" }, { key: "н", code: "KeyY" }],
])("undo and redo work %s", (_, ...strokes) => {
  const { play, type, shown } = player(readPuzzle("genre: cave\nsize: 1x1"));
  play({ path: [at(0, 0)] });
  expect(strokes.map(({ key, code }) => type(key, { code, ctrlKey: true }) && shown("shade"))).toEqual(["_", "#"]);
});

describe("a bridge is laid whole", () => {
  // The edges across are 0 to 3, 4 to 7 and 8 to 11. The gap down column 3 is 14 and 19.
  const puzzle = readPuzzle("genre: hashi\ngrid:\n. . 1 . .\n2 . . 3 1\n. . 1 . .\n");
  const laid = ({ shown }) => [shown("bridges").slice(4, 8), shown("bridges")[14] + shown("bridges")[19]].join(" ");

  test.each([
    ["a short drag from an island", { path: [at(0, 1), at(0.6, 1.2)] }],
    ["a drag past the far island", { path: [at(0, 1), at(4, 1)] }],
    ["a drag backwards, by finger", { path: [at(3, 1), at(1, 1)], button: "only" }],
    ["a click on the water", { path: [at(1, 1.3)] }],
    ["a tap where two gaps cross", { path: [at(2.3, 1.1)], button: "only" }],
  ])("by %s: once, twice and away again", (_, move) => {
    const one = player(puzzle);
    for (const expected of ["111_ __", "222_ __", "____ __"]) {
      one.play(move);
      expect(laid(one)).toBe(expected);
    }
  });

  test("by keys, and the cursor stays for a second one", () => {
    const one = player(puzzle);
    one.type("ArrowDown");
    one.type("ArrowRight", { shiftKey: true });
    one.type("ArrowRight", { shiftKey: true });
    expect(laid(one)).toBe("222_ __");
  });

  test("a tap on a bridge means that bridge, even where another could cross", () => {
    const one = player(puzzle);
    one.play({ path: [at(2, 0.7)] });
    one.play({ path: [at(2.3, 1)] });
    expect(laid(one)).toBe("____ 22");
  });

  test("a tap on an island ticks it, and one between neighbours joins them", () => {
    const one = player(puzzle);
    one.play({ path: [at(3.3, 1)] });
    expect([laid(one), one.game.isTicked("grid 8")]).toEqual(["____ __", true]);
    one.play({ path: [at(3.48, 1)] });
    one.play({ path: [at(1, 1)], button: "other" });
    expect(laid(one)).toBe("...1 __");
  });

  test("and nothing is laid towards open water", () => {
    const one = player(puzzle);
    one.play({ path: [at(0, 1), at(0, 2)] });
    one.play({ path: [at(0, 0)] });
    expect(one.game.history.filled()).toEqual([]);
  });
});

test("a line on the frame is drawn by a click, a drag or keys, and a stray one spoils the loop", () => {
  const { game, play, type } = player(readPuzzle("genre: slitherlink\ngrid:\n4 .\n"));
  type("ArrowRight", { shiftKey: true });
  play({ path: [at(-0.55, 0)] });
  play({ path: [at(-0.5, 0.5), at(0.5, 0.5), at(0.5, -0.5)] });
  expect(solutionOf(game)).toEqual([["#", "."]]);
  play({ path: [at(1, -0.55)] });
  expect(solutionOf(game)).toBeUndefined();
});
