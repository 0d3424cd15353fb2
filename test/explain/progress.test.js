import { expect, test } from "vitest";
import { writeJson } from "../../src/format/json.js";
import { readAny } from "../../src/formats.js";
import { hint, marksOfProgress } from "../../src/hints.js";
import { exampleOf, genres, readPuzzle, writePuzzle } from "../../src/index.js";
import { Board } from "../../src/puzzle/board.js";
import { Random } from "../../src/puzzle/random.js";

const marksOf = (genre, size, ...rows) =>
  marksOfProgress(readPuzzle(`genre: ${genre}\nsize: ${size}\nprogress:\n${rows.join("\n")}\n`));

test.each(genres.map((genre) => [genre.id, genre]))("%s: a part of the solution gives only its marks", (_, genre) => {
  const example = exampleOf(genre);
  const { solution } = example.details;
  const right = Board.fromSolution(example, solution).marks;
  const random = new Random(genre.id);
  for (const share of [0, 0.3, 0.6, 0.9, 1]) {
    const progress = solution.map((row) => row.map((token) => (random.chance(share) ? token : "_")));
    const puzzle = example.withDetails({ progress });
    expect(readPuzzle(writePuzzle(puzzle)).details.progress).toEqual(progress);
    expect(readAny(writeJson(puzzle))[0].puzzle.details.progress).toEqual(progress);
    const marks = marksOfProgress(puzzle);
    for (const [layer, tokens] of Object.entries(marks))
      expect(tokens.map((token, site) => token || right[layer][site])).toEqual(right[layer]);
    if (share === 0) expect(marks).toEqual(Board.start(puzzle).marks);
    if (share === 1) expect(hint(puzzle, marks).kind).toBe("solved");
  }
});

test("a loop's cell decides all its sides, and a border needs both its cells", () => {
  expect(marksOf("masyu", "3x2", "se _ .", "_ _ _").line).toEqual(["#", ".", "", "", "#", "", "."]);
  expect(marksOf("fillomino", "4x1", "2 2 1 _")).toEqual({ border: [".", "#", ""], area: ["2", "2", "1", ""] });
});

test("a token that is none of the genre's, or at odds with its neighbour, is refused by place", () => {
  expect(() => marksOf("masyu", "2x2", "_ up", "_ _")).toThrow('"up" at r1c2');
  expect(() => marksOf("masyu", "2x2", "se .", "_ _")).toThrow('"." at r1c2: it does not agree');
  expect(() => marksOf("fillomino", "2x1", "_ x")).toThrow('"x" cannot stand');
});
