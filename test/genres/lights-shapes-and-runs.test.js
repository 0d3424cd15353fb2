import { describe, expect, test } from "vitest";
import { symbol } from "../../src/codecs/penpa-drawing.js";
import { pointsBetween } from "../../src/drawing/hits.js";
import { centreOf } from "../../src/drawing/shape.js";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { generate } from "../../src/generate/generate.js";
import { piecesOf } from "../../src/genres/objects/statue-park/shapes.js";
import { layoutsOf } from "../../src/genres/shading/nonogram/layouts.js";
import { drawClues } from "../../src/interop/penpa/draw-clues.js";
import { readClues } from "../../src/interop/penpa/read-clues.js";
import { Board } from "../../src/puzzle/board.js";
import { range } from "../../src/puzzle/grid.js";
import { Random } from "../../src/puzzle/random.js";
import { runLengths } from "../../src/puzzle/shapes.js";
import { sceneOf } from "../../src/render/scene.js";
import { solve } from "../../src/solve/solve.js";
import { toolsOf } from "../../src/web/set/tools.js";

const opened = (text, genre) => {
  const [{ puzzle, error }] = readAny(text, { genre });
  if (error) throw error;
  return puzzle;
};
const linked = (tail) => opened(`https://puzz.link/p?${tail}`);
const tailOf = (puzzle) => exportPuzzle(puzzle, "puzzlink").split("?")[1];
const throughPenpa = (puzzle) => opened(exportPuzzle(puzzle, "penpa", { warn() {} }), puzzle.genre.id);
const puzzleOf = (genre) => (text) => readPuzzle(`genre: ${genre}\n${text.replaceAll(" | ", "\n")}`);
const countOf = (puzzle) => solve(puzzle, { count: 1000 }).count;
const middle = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });

/** The puzzle after one press of an editor's tool, through some points. */
function stroked(puzzle, label, points, erases = false) {
  const path = points.flatMap((point, at) => (at === 0 ? point : pointsBetween(points[at - 1], point)));
  const tool = toolsOf(puzzle).find((each) => each.label === label);
  return tool.apply(puzzle, sceneOf(puzzle).layout, { path, erases });
}

describe("Akari", () => {
  const akari = puzzleOf("akari");

  test("a link has a black cell with no number as a dot, under any of the genre's names", () => {
    const puzzle = akari("grid: | 2 . . | # . 0");
    expect(tailOf(puzzle)).toBe("akari/3/2/c.g0");
    for (const name of ["lightup", "bijutsukan"]) expect(linked(`${name}/3/2/c.g0`).fields).toEqual(puzzle.fields);
    expect(() => linked("akari/x/3/2/c.g0")).toThrow("changes the rules");
  });

  test("a number above 4 cannot be met or linked, and a grid that is all black is solved", () => {
    const five = akari("grid: | . . . | . 5 . | . . .");
    expect([countOf(five), countOf(akari("grid: | # #"))]).toEqual([0, 1]);
    expect(() => tailOf(five)).toThrow("cannot hold the 5 at r2c2");
  });

  test("a light tints its corridors during play, but not in a solution", () => {
    const puzzle = akari("grid: | . . # . | . . . .");
    const tinted = (light) =>
      sceneOf(puzzle, { board: new Board(puzzle, { light }) })
        .shapes.filter(({ tier }) => tier === "fill")
        .map(({ x, y, width, height }) => [x, y, width, height]);
    expect(tinted(["#", "", ".", "", "", "", "", ""]).join(" ")).toBe("0,0,2,1 0,0,1,2");
    expect(tinted([..."#......#"])).toEqual([]);
  });
});

describe("Statue Park", () => {
  const park = puzzleOf("statue-park");

  test("a shape is tidied, and must be in one piece", () => {
    expect(park("size: 5x5 | shapes: Tetrominoes .../.##/.#").fields.shapes).toEqual(["tetrominoes", "##/#."]);
    for (const bad of ["#./.#", "../..", "hexominoes"])
      expect(() => park(`size: 5x5 | shapes: ${bad}`)).toThrow("a shape in one piece");
    expect(() => park("size: 5x5")).toThrow("shapes");
  });

  test("equal shapes are not told apart, and one shape may cover the grid", () => {
    expect(countOf(park("size: 4x1 | shapes: # #"))).toBe(1);
    expect(countOf(park("size: 2x2 | shapes: ##/##"))).toBe(1);
    expect(countOf(park("size: 6x6 | shapes: pentominoes"))).toBe(0);
  });

  test("shapes have the shortest names that tell them apart", () => {
    const names = piecesOf(["####", "#####", "###/.#.", "###", "#./##", "##"]).map(({ name }) => name);
    expect(names).toEqual(["4-cell I", "5-cell I", "T", "straight 3-cell", "bent 3-cell", "2-cell"]);
  });

  test("a link names the usual banks however their shapes lie, and lists any other", () => {
    expect(tailOf(park("shapes: #### ##./.## ##/## #./##/#. ###/..# | grid: | w b ."))).toBe("statuepark/3/1/f//t");
    expect(linked("statuepark/3/1///d").fields.shapes).toEqual(["tetrominoes", "tetrominoes"]);
    const own = park("shapes: ##/#. ### | grid: | . . b");
    expect(tailOf(own)).toBe("statuepark/3/1/2/2/22s/31s");
    expect(linked(tailOf(own)).fields).toEqual(own.fields);
    expect(() => linked("statuepark/3/1/0/1/22i")).toThrow("not in one piece");
    expect(() => linked("statuepark/3/1/0//z")).toThrow("no shapes");
  });

  test("Penpa+ shows the bank, which may also be shaded or named there", () => {
    const puzzle = park("shapes: tetrominoes ## | grid: | b . . . w");
    expect(throughPenpa(puzzle).fields.shapes).toEqual(["tetrominoes", "##"]);
    const read = (...marks) => readClues(puzzle.genre, puzzle.grid, { ...drawClues(puzzle).drawing, marks }, () => {});
    const shaded = [1, 3].map((x) => ({ at: [x, 5], glyph: { kind: "surface", colour: 1 } }));
    expect(read(...shaded, { at: [7, 5], glyph: symbol("square_L", 2) }).shapes).toEqual(["##", "#"]);
    expect(read({ at: [1, 5], glyph: { kind: "text", text: "Pentominoes" } }).shapes).toEqual(["pentominoes"]);
  });

  test("the editor adds a shape that is drawn, and repeats or removes one of the bank", () => {
    const puzzle = park("size: 5x5 | shapes: tetrominoes");
    const drawn = stroked(puzzle, "Shapes", [middle([1, 1]), middle([2, 1]), middle([2, 2])]);
    expect(drawn.fields.shapes).toEqual(["tetrominoes", "##/.#"]);
    const square = [centreOf(sceneOf(puzzle).layout.items.find(({ label }) => label === "O shape").box)];
    expect(stroked(puzzle, "Shapes", square).fields.shapes).toEqual(["tetrominoes", "##/##"]);
    expect(stroked(puzzle, "Shapes", square, true).fields.shapes).toEqual([
      "#/#/#/#",
      "#./#./##",
      ".##/##.",
      "###/.#.",
    ]);
  });

  test("the cell of a black circle is printed white", () => {
    const { shapes } = sceneOf(exampleOf(genreNamed("statue-park")));
    expect(shapes.filter(({ fill }) => fill === "shade")).toEqual([]);
  });
});

describe("Nonogram", () => {
  const nonogram = puzzleOf("nonogram");
  const row = (length, clue) => nonogram(`size: ${length}x1 | left: ${clue}`);

  test("runs keep their order, a ? is any length, and a line with no numbers is free", () => {
    expect(["1,2", "?,2", "?,?", "0", ".", "3,2", "999999999"].map((clue) => countOf(row(5, clue)))).toEqual([
      3, 4, 15, 1, 32, 0, 0,
    ]);
    expect(solve(row(4, "2,1")).solution).toEqual([["#", "#", ".", "#"]]);
    expect(() => row(5, "0,2")).toThrow("or 0 alone");
  });

  test("the places of a line's runs are those that brute force finds", () => {
    const random = new Random("layouts");
    for (const _ of range(150)) {
      const states = range(random.between(1, 8)).map(() => random.pick([0, 0, 0, 1, -1]));
      const runs = range(random.below(4)).map(() => random.pick([1, 1, 2, 3, "?"]));
      const lines = range(1 << states.length)
        .map((bits) => states.map((_, at) => ((bits >> at) & 1) === 1))
        .filter((line) => states.every((state, at) => state === 0 || state > 0 === line[at]))
        .filter((line) => new RegExp(`^${runs.join().replaceAll("?", "\\d")}$`).test(runLengths(line).join()));
      const placeOf = (line, index) => {
        const from = range(line.length).filter((at) => line[at] && !line[at - 1])[index];
        return `${from}+${runLengths(line)[index]}`;
      };
      const layouts = layoutsOf(states, runs);
      expect(layouts !== undefined).toBe(lines.length > 0);
      if (layouts === undefined) continue;
      expect(layouts.mayBeUnshaded).toEqual(states.map((_, at) => lines.some((line) => !line[at])));
      expect(layouts.places.map((own) => own.map(({ from, length }) => `${from}+${length}`))).toEqual(
        runs.map((_, index) => [...new Set(lines.map((line) => placeOf(line, index)))].sort()),
      );
    }
  });

  test("in a link a line with no numbers is empty, so a free line and a ? are refused", () => {
    const puzzle = nonogram("size: 3x3 | top: 1,1 0 2 | left: 1 1 1,1");
    expect(tailOf(puzzle)).toBe("nonogram/3/3/11h2g1g1g11");
    expect(linked(tailOf(puzzle)).fields).toEqual(puzzle.fields);
    expect(() => tailOf(nonogram("size: 1x1 | top: 1"))).toThrow("the missing clue left of row 1");
    expect(() => tailOf(nonogram("size: 1x1 | top: 1 | left: ?"))).toThrow("the ? left of row 1");
  });

  test("every fifth line is heavier, in print and in Penpa+", () => {
    const puzzle = nonogram("size: 11x5 | left: 1,? 2 . 0 3");
    const heavier = sceneOf(puzzle).shapes.filter(({ kind, stroke }) => kind === "line" && stroke === "ink");
    expect(heavier.map(({ points }) => points[0].x)).toEqual([5, 10]);
    expect(drawClues(puzzle).drawing.strokes).toHaveLength(10);
    expect(throughPenpa(puzzle).fields.left).toEqual(puzzle.fields.left);
  });

  test("a large one is a picture of few runs, with a clue for every line", () => {
    const { fields } = generate(genreNamed("nonogram"), { seed: "large", size: [30, 30], allowSearch: true });
    const clues = [...fields.top, ...fields.left];
    expect(clues.filter((clue) => clue === "." || clue === "0")).toEqual([]);
    // Noise would have nearly eight runs to a line.
    expect(clues.join().split(",").length / clues.length).toBeLessThan(4);
  });

  test("a picture that its clues do not settle is refused at once, with the place", () => {
    const from = readPuzzle("genre: nonogram\nsize: 3x3\nprogress:\n# . .\n. # .\n. . .", { isDraft: true });
    expect(() => generate(from.genre, { seed: "own", from })).toThrow("differs at r1c1, r1c2, r2c1, r2c2");
  });

  test("a setter's own picture gets its clues", () => {
    const from = readPuzzle("genre: nonogram\nsize: 3x3\nprogress:\n# # #\n# . .\n# # .", { isDraft: true });
    expect(generate(from.genre, { seed: "own", from }).fields).toEqual({
      top: ["3", "1,1", "1"],
      left: ["3", "1", "2"],
    });
  });
});

describe("Thermometers", () => {
  const thermometers = puzzleOf("thermometers");
  const with3x3 = (tokens) => thermometers(`size: 3x3 | thermometers: ${tokens}`);

  test.each([
    ["r1c1-r1c3 r3c2-r1c2", "r1c1-r1c3 and r3c2-r1c2 overlap at r1c2"],
    ["r1c1-r3c3", "runs diagonally"],
    ["r1c1-r2c3", "run straight"],
    ["r1c1-r1c4", "stay in the grid"],
    ["r1c1-r1c3-r1c2", "passes r1c2 twice"],
  ])("%s is malformed", (tokens, message) => {
    expect(() => with3x3(tokens)).toThrow(message);
  });

  test("one may bend or be just a bulb, and other cells stay empty", () => {
    expect(countOf(with3x3("r1c1-r1c2-r2c2 r3c3"))).toBe(8);
    expect(countOf(thermometers("size: 2x1 | left: 1"))).toBe(0);
  });

  test("they are Penpa+'s own thermometers, through every cell", () => {
    const puzzle = with3x3("r1c3-r1c2-r1c1-r2c1 r3c3");
    const drawn = drawClues(puzzle).drawing.marks.map(({ glyph }) => glyph.points.join(" "));
    expect(drawn).toEqual(["5,1 3,1 1,1 1,3", "5,5"]);
    expect(throughPenpa(puzzle).fields.thermometers).toEqual(["r1c3-r1c1-r2c1", "r3c3"]);
    expect(() => opened(exportPuzzle(puzzle, "penpa", { warn() {} }), "nonogram")).toThrow("a thermometer at r1c3");
  });

  test("the editor keeps them straight and apart", () => {
    const after = (cells, erases) =>
      stroked(with3x3("r1c1-r1c3"), "Thermometers", cells.map(middle), erases).fields.thermometers.join(" ");
    expect(
      after([
        [0, 1],
        [1, 2],
      ]),
    ).toBe("r1c1-r1c3 r2c1-r2c2-r3c2");
    expect(
      after([
        [2, 0],
        [2, 2],
        [2, 1],
      ]),
    ).toBe("r1c1-r1c3-r2c3");
    expect(
      after([
        [2, 2],
        [2, 0],
      ]),
    ).toBe("r1c1-r1c2 r3c3-r1c3");
    expect([
      after([[1, 0]]),
      after(
        [
          [1, 2],
          [1, 0],
        ],
        true,
      ),
    ]).toEqual(["", ""]);
  });

  test("generated ones cover the grid, also round those of a draft, and bend only if asked", () => {
    const made = (options) => generate(genreNamed("thermometers"), { seed: "tubes", allowSearch: true, ...options });
    const covered = (puzzle) => puzzle.clues(puzzle.genre.clues.at(-1)).flatMap(({ cells }) => cells).length;
    const bends = ({ fields }) => fields.thermometers.some((token) => token.split("-").length > 2);
    const [straight, bent] = [made({}), made({ settings: { shape: "bent" } })];
    expect([covered(straight), bends(straight), covered(bent), bends(bent)]).toEqual([64, false, 64, true]);
    const finished = made({ from: thermometers("size: 5x5 | left: . . 4 . . | thermometers: r1c1-r1c3") });
    expect([covered(finished), finished.fields.thermometers[0], finished.fields.left[2]]).toEqual([
      25,
      "r1c1-r1c3",
      "4",
    ]);
    expect(() => made({ settings: { shape: "round" } })).toThrow("straight or bent");
  });
});
