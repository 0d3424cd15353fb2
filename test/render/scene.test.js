import { openSync } from "fontkit";
import { describe, expect, test } from "vitest";
import { centreOf } from "../../src/drawing/shape.js";
import { extentOf, textWidth } from "../../src/drawing/text.js";
import { exampleOf, readPuzzle } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { Board, markSiteCount } from "../../src/puzzle/board.js";
import { withSolution } from "../../src/puzzle/key.js";
import { siteCount } from "../../src/puzzle/place.js";
import { FONT_FILES, missingFromPicture } from "../../src/render/fonts.node.js";
import { markShapes } from "../../src/render/marks.js";
import { sceneOf } from "../../src/render/scene.js";
import { toSvg } from "../../src/render/svg.js";
import { casesOf } from "../support/cases.js";

const SLACK = 1e-6;

const holds = (outer, inner) =>
  inner.x >= outer.x - SLACK &&
  inner.y >= outer.y - SLACK &&
  inner.x + inner.width <= outer.x + outer.width + SLACK &&
  inner.y + inner.height <= outer.y + outer.height + SLACK;

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const textsOf = (scene) => scene.shapes.filter((shape) => shape.kind === "text");
const marksOf = (scene) => scene.shapes.filter(({ tier }) => tier === "fill" || tier === "mark");

/** The room of the capitals themselves, without the space above and below them. */
const inkOf = (text) => ({ ...extentOf(text), y: text.y - 0.36 * text.size, height: 0.72 * text.size });

function expectTidy(scene) {
  expect(scene.shapes.filter((shape) => !holds(scene.bounds, extentOf(shape)))).toEqual([]);
  const texts = textsOf(scene);
  const inks = texts.map(inkOf);
  expect(texts.filter((_, i) => inks.some((other, j) => j < i && overlap(inks[i], other)))).toEqual([]);
}

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  const example = withSolution(exampleOf(genre), exampleOf(genre).details.solution);
  const { solution } = example.details;

  test("nothing is clipped and no texts overlap", () => {
    for (const puzzle of [example, ...casesOf(genre)]) {
      expectTidy(sceneOf(puzzle));
      expectTidy(sceneOf(puzzle, { solution: puzzle.details.solution, showEmpty: true, roomForClues: true }));
    }
  });

  test("the solution adds marks and moves nothing, and the puzzle gives none away", () => {
    const [blank, solved] = [sceneOf(example, { examples: false }), sceneOf(example, { solution })];
    expect(marksOf(blank)).toEqual([]);
    expect(marksOf(solved)).not.toEqual([]);
    expect(solved.bounds).toEqual(blank.bounds);
    expect(solved.shapes.filter((shape) => !marksOf(solved).includes(shape))).toEqual(blank.shapes);
    expect(missingFromPicture(solved)).toEqual([]);
    expect(JSON.parse(JSON.stringify(solved.layout))).toEqual(solved.layout);
  });

  test("every clue shows", () => {
    const drawn = toSvg(sceneOf(example));
    const printed = genre.clues.filter(({ place, kind }) => place !== "whole" && kind.look.kind !== "region");
    for (const clue of example.clues(printed)) {
      expect(toSvg(sceneOf(example.withToken(clue.layer, clue.site, "."))), example.nameOf(clue)).not.toBe(drawn);
    }
  });

  test("every site has its box inside the bounds", () => {
    const { layout, bounds } = sceneOf(example, { roomForClues: true });
    for (const layer of genre.clues.filter(({ place }) => place !== "whole")) {
      expect(layout.clues[layer.field].filter((box) => holds(bounds, box))).toHaveLength(
        siteCount(example.grid, layer),
      );
    }
    for (const layer of genre.answer.layers) {
      expect(layout.marks[layer.name].filter((box) => holds(bounds, box))).toHaveLength(markSiteCount(example, layer));
    }
  });
});

test("a given is drawn once, in bold", () => {
  const puzzle = readPuzzle("genre: skyscrapers\ngrid:\n1 .\n. .\nsolution:\n1 2\n2 1\n");
  const texts = textsOf(sceneOf(puzzle, { solution: puzzle.details.solution }));
  expect(texts.map(({ text, bold }) => (bold ? `*${text}` : text)).sort()).toEqual(["*1", "1", "2", "2"]);
});

test("a mirror stands behind each turn of the beam, and nowhere else", () => {
  const puzzle = readPuzzle("genre: laser\nsize: 3x2\ncorners:\nin-se . . .\n. . . .\n. . out-sw .\n");
  const solution = [
    ["N", "Z", "N"],
    [".", ".", "Z"],
  ];
  const mirrors = marksOf(sceneOf(puzzle, { solution })).filter(({ ends }) => ends === "flat");
  const places = mirrors.map(extentOf).map((box) => {
    const { x, y } = centreOf(box);
    return `${x.toFixed(1)},${y.toFixed(1)} ${box.width > box.height ? "level" : "upright"}`;
  });
  expect(places).toEqual(["1.0,1.1 level", "2.0,-0.1 level", "3.1,1.0 upright"]);
});

test("Tapa clues of up to eight parts stay in their cell", () => {
  const puzzle = readPuzzle("genre: tapa\ngrid:\n1 1,2 1,2,3 1,1,1,1 1,1,1,1,1 1,1,1,1,1,1,1,1\n");
  const scene = sceneOf(puzzle, { aids: false });
  const inCell = scene.layout.cells.map((cell) => textsOf(scene).filter((text) => holds(cell, inkOf(text))).length);
  expect(inCell).toEqual([1, 2, 3, 4, 5, 8]);
  expectTidy(scene);
});

test("outside lists keep their order, hug the grid and line up", () => {
  const scene = sceneOf(readPuzzle("genre: coral\nsize: 20x2\nleft: 1,12 3\n"));
  const [one, twelve, three] = textsOf(scene);
  expect([one.text, twelve.text, three.text]).toEqual(["1", "12", "3"]);
  expect(one.x).toBeLessThan(twelve.x);
  expect(three.x).toBeCloseTo(twelve.x);
  expect([twelve.y, three.y]).toEqual([0.5, 1.5]);
});

test("a key arrow stands just outside the clue of its own line", () => {
  const arrowOf = (clues) => {
    const scene = sceneOf(readPuzzle(`genre: coral\nsize: 5x2\nleft: ${clues}\nkey-rows: 2\n`));
    return centreOf(extentOf(scene.shapes.find(({ closed }) => closed)));
  };
  expect(arrowOf("1,1,1 2").x).toBeCloseTo(arrowOf("1 2").x);
  expect(arrowOf("2 1,1,1").x).toBeLessThan(arrowOf("1 2").x - 1);
  expect(arrowOf("1 2").y).toBeCloseTo(1.5);
});

test("the dot of an empty cell gives way to a copied clue and to a line, and to nothing else", () => {
  const dots = (text, marks) => {
    const puzzle = readPuzzle(text);
    const scene = sceneOf(puzzle, { board: new Board(puzzle, marks), showEmpty: true });
    const circles = marksOf(scene).filter(({ kind }) => kind === "circle");
    return circles.map((dot) => scene.layout.cells.findIndex((cell) => holds(cell, extentOf(dot))));
  };
  expect(dots("genre: tapa-distiller\ngrids: 2\ngrid:\n0\n", { copy: [".", "#"], shade: [".", "."] })).toEqual([0]);
  expect(dots("genre: yajilin\nsize: 3x1\n", { line: ["#", ""], shade: [".", ".", "."] })).toEqual([2]);
});

test("one mark can be drawn alone, in another paint, on a partial board", () => {
  const puzzle = readPuzzle("genre: nurikabe\ngrid:\n1 . .\n");
  const [shade] = puzzle.genre.answer.layers;
  const board = new Board(puzzle, { [shade.name]: [".", "#", ""] });
  const { layout } = sceneOf(puzzle);
  const drawn = (site) => markShapes(layout, board, shade, site, { paint: "trial", showEmpty: true });
  expect(drawn(1)).toMatchObject([{ kind: "rect", x: 1, y: 0, fill: "trial", tier: "fill" }]);
  expect([...drawn(0), ...drawn(2)]).toEqual([]);
});

test("words and dominoes are items that can be ticked off", () => {
  const labels = (text) => sceneOf(readPuzzle(text)).layout.items.map(({ label }) => label);
  expect(labels("genre: scrabble-letters\nsize: 5x5\nwords: мост ok\n")).toEqual(["OK", "МОСТ"]);
  expect(labels("genre: domino-search\ngrid:\n1 1 2\n1 2 2\n")).toEqual(["1-1", "1-2", "2-2"]);
});

test("no letter is wider than the room that is kept for it", () => {
  const letters = "0123456789?ABCDEFGHIJKLMNOPQRSTUVWXYZÄÅÆØŒŁßabcdefghijklmnopqrstuvwxyz ,.:-()×";
  const others = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЉЊ";
  for (const file of Object.values(FONT_FILES)) {
    const font = openSync(file);
    const tooWide = (letter) => font.layout(letter).advanceWidth / font.unitsPerEm > textWidth(letter) + 0.005;
    expect([...letters, ...others].filter(tooWide)).toEqual([]);
  }
});
