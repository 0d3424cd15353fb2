import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { explain } from "../../src/explain/explain.js";
import { hint } from "../../src/explain/hint.js";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { generate } from "../../src/generate/generate.js";
import { AdjacentArea } from "../../src/propagators/adjacent-area.js";
import { litGraph } from "../../src/propagators/graph.js";
import { Board } from "../../src/puzzle/board.js";
import { check } from "../../src/puzzle/check.js";
import { Grid } from "../../src/puzzle/grid.js";
import { marksOfProgress } from "../../src/puzzle/progress.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { Random } from "../../src/puzzle/random.js";
import { groupsOf } from "../../src/puzzle/shapes.js";
import { shadedWhereApart } from "../../src/recipes/apart-shading.js";
import { sceneOf } from "../../src/render/scene.js";
import { solve } from "../../src/solve/solve.js";
import { chainThrough } from "../../src/techniques/shading/diagonal-chains.js";
import { tapSite } from "../../src/web/play/cycles.js";
import { Game } from "../../src/web/play/game.js";
import { expectSound, litsOf } from "../support/propagators.js";

const puzzleOf = (genre, ...rows) => readPuzzle(`genre: ${genre}\ngrid:\n${rows.join("\n")}`);
const rowsOf = (...rows) => rows.map((row) => row.split(" "));
const countOf = (puzzle) => solve(puzzle, { count: 10_000 }).count;
const brokenBy = (puzzle, ...rows) => check(puzzle, rowsOf(...rows)).map(({ rule }) => rule);
const linked = (tail) => readAny(`https://puzz.link/p?${tail}`)[0];
const tailOf = (puzzle, options) => exportPuzzle(puzzle, "puzzlink", options).split("?")[1];

describe("shaded cells that are apart", () => {
  const isCut = (grid, isShaded) => groupsOf(grid.neighbours, (cell) => !isShaded(cell)).length > 1;

  test("are sampled until no cell can join, and a chain closes just where a cell would cut the others", () => {
    const random = new Random("chains");
    for (let round = 0; round < 60; round++) {
      const grid = Grid.of(random.between(2, 8), random.between(2, 8));
      const most = round % 2 === 0 ? Infinity : grid.size / 5;
      const shading = shadedWhereApart({ grid, spend() {} }, random.shuffled(grid.cells), most);
      expect(grid.edges.some(([a, b]) => shading[a] && shading[b])).toBe(false);
      expect(isCut(grid, (cell) => shading[cell])).toBe(false);
      for (const cell of grid.cells) {
        if ([cell, ...grid.neighbours[cell]].some((other) => shading[other])) continue;
        const chain = chainThrough(grid, cell, (link) => shading[link]);
        expect(chain !== undefined).toBe(isCut(grid, (other) => shading[other] || other === cell));
        if (chain !== undefined) expect(isCut(grid, (other) => chain.cells.includes(other))).toBe(true);
        else expect(most).not.toBe(Infinity);
      }
    }
  });

  test("a hint names the ends of a chain", () => {
    const puzzle = exampleOf(genreNamed("hitori"));
    const shade = puzzle.grid.cells.map((cell) => (cell === 9 ? "#" : ""));
    expect(hint(puzzle, { shade }, { technique: "diagonal-chain" }).text).toMatch(
      /a diagonal chain from the border at r1c4 to the border at r2c5 would cut the unshaded cells in two/,
    );
  });
});

describe("Hitori", () => {
  test("any cell may be shaded, but not the only one", () => {
    expect(countOf(puzzleOf("hitori", "1 2", "2 1"))).toBe(5);
    expect(countOf(puzzleOf("hitori", "1 1", ". ."))).toBe(2);
    expect(solve(puzzleOf("hitori", "1")).solution).toEqual([["."]]);
  });

  test("a number that is known to stay unshaded is ringed", () => {
    const puzzle = puzzleOf("hitori", "1 2", "2 1");
    const board = new Board(puzzle, { shade: [".", "", "", ""] });
    const marks = sceneOf(puzzle, { board, showEmpty: true }).shapes.filter(({ tier }) => tier === "mark");
    expect(marks).toMatchObject([{ kind: "circle", x: 0.5, y: 0.5, stroke: "mark" }]);
  });

  test("it has no hidden numbers", () => {
    expect(() => puzzleOf("hitori", "1 ?")).toThrow("a number");
  });

  test("a link has a sign for each cell, and three for a number from 36 on", () => {
    const puzzle = puzzleOf("hitori", "1 . 10", "35 36 1295");
    expect(tailOf(puzzle)).toBe("hitori/3/2/1.az-10-zz");
    expect(linked("hitori/3/2/1.az-10-zz").puzzle.fields).toEqual(puzzle.fields);
    expect(() => tailOf(puzzleOf("hitori", "1 1296"))).toThrow("the 1296 at r1c2");
  });

  test("a link's ? is left out and its 0 may not repeat, each with a warning", () => {
    const { puzzle, warnings } = linked("hitori/3/1/@00");
    expect(puzzle.fields.grid).toEqual([".", "0", "0"]);
    expect(warnings).toEqual([expect.stringContaining("a ? in the link"), expect.stringContaining("lets a 0 repeat")]);
  });

  test("a new grid is full, with numbers up to its longer side", () => {
    const { fields } = generate(genreNamed("hitori"), { size: [4, 7], seed: "tall" });
    expect(fields.grid.join("")).toMatch(/^[1-7]{28}$/);
    expect(() => generate(genreNamed("hitori"), { symmetry: "mirror" })).toThrow("every cell holds a number");
  });

  test("a draft keeps its numbers, however large, and its marks", () => {
    const open = "_ _ _ _ _\n".repeat(3);
    const text = `genre: hitori\ngrid:\n9 . 9 . .\n${". . . . .\n".repeat(4)}progress:\n${open}_ # _ _ _\n_ _ _ _ .`;
    const { fields, details } = generate(genreNamed("hitori"), {
      from: readPuzzle(text, { isDraft: true }),
      seed: "a",
    });
    expect([fields.grid[0], fields.grid[2], details.solution[3][1], details.solution[4][4]]).toEqual([
      "9",
      "9",
      "#",
      ".",
    ]);
    expect(fields.grid.join("")).toMatch(/^\d{25}$/);
  });
});

describe("Kurodoko and Canal View", () => {
  test("a Kurodoko need have no shaded cell, but a canal has one", () => {
    expect(solve(puzzleOf("kurodoko", "3 .", ". 3")).solution).toEqual(rowsOf(". .", ". ."));
    expect(solve(puzzleOf("canal-view", "0 .", ". ?")).status).toBe("none");
  });

  test("a Canal View's number leaves out its own cell, and stops at the first gap", () => {
    expect(brokenBy(puzzleOf("canal-view", "1 . . .", "? . . ."), ". # . #", ". # # #")).toEqual([]);
    expect(solve(puzzleOf("canal-view", "2 . . .")).solution).toEqual(rowsOf(". # # ."));
  });
});

describe("Kurotto", () => {
  test("a group counts once for a number, and need not touch any", () => {
    expect(brokenBy(puzzleOf("kurotto", "3 . . .", ". . . ."), ". # . #", "# # . .")).toEqual([]);
    expect(brokenBy(puzzleOf("kurotto", "2 .", ". ?"), ". #", "# .")).toEqual([]);
    expect(brokenBy(puzzleOf("kurotto", "2 .", ". ."), ". #", "# #")).toEqual(["areas-beside"]);
  });

  test("large numbers on an open grid take few conflicts", () => {
    const blank = readPuzzle("genre: kurotto\nsize: 20x20");
    const [layer] = blank.genre.clues;
    const puzzle = blank.withToken(layer, 45, "60").withToken(layer, 333, "150");
    expect(solve(puzzle, { maxConflicts: 2000 }).status).toBe("multiple");
    expect(solve(blank.withToken(layer, 0, "999999999")).status).toBe("none");
  });

  test("its propagator gives sound reasons", () => {
    expectSound(
      "adjacent area",
      (random) => {
        const grid = Grid.of(
          ...random.pick([
            [3, 3],
            [5, 2],
            [1, 8],
          ]),
        );
        const [lits, root, area] = [litsOf(grid.size), random.pick(grid.cells), random.below(7)];
        const near = grid.cells.filter((cell) => cell !== root);
        const groupsWith = (isTrue) => groupsOf(grid.neighbours, (cell) => cell === root || isTrue(lits[cell]));
        return {
          variables: grid.size,
          propagator: new AdjacentArea(litGraph(grid.neighbours, lits), root, area, near),
          holds: (isTrue) => groupsWith(isTrue).find((group) => group.includes(root)).length === area + 1,
        };
      },
      80,
    );
  });
});

describe("Yin-Yang", () => {
  const genre = genreNamed("yin-yang");
  const example = exampleOf(genre);

  test("a single line may be of one colour", () => {
    expect(countOf(puzzleOf("yin-yang", "b . b"))).toBe(1);
  });

  test.each([
    [2, 2],
    [4, 2],
    [3, 4],
    [4, 4],
    [5, 3],
    [5, 4],
  ])("its lemmas lose no solution of a blank %ix%i", (...size) => {
    const grid = Grid.of(...size);
    expect(countOf(new Puzzle(genre, grid))).toBe(countOf(new Puzzle({ ...genre, lemmas: [] }, grid)));
  });

  test("a solution writes # for black and a dot for white, and nothing else", () => {
    const puzzle = puzzleOf("yin-yang", "b .", ". w");
    expect(brokenBy(puzzle, "# #", ". .")).toEqual([]);
    expect(check(puzzle, rowsOf("# w", ". .")).map(({ message }) => message)).toEqual([
      expect.stringContaining("a white one as a dot"),
    ]);
    expect(marksOfProgress(puzzle, rowsOf("_ .", "_ _")).colour).toEqual(["b", "w", "", "w"]);
  });

  test("one button begins with black, and the other with white", () => {
    const game = new Game(example);
    const [layer] = genre.answer.layers;
    const after = (button) => {
      tapSite(game, layer, 0, button);
      return game.mark(layer, 0);
    };
    expect(["main", "main", "main", "other", "other", "other"].map(after)).toEqual(["b", "w", "", "w", "b", ""]);
  });

  test("Penpa+ checks a circle in every cell that is not given", () => {
    const packed = exportPuzzle(example, "penpa").split("&a=")[1];
    const circles = JSON.parse(inflateRawSync(Buffer.from(packed, "base64")).toString()).at(-1);
    expect(circles).toHaveLength(example.fields.grid.filter((token) => token === ".").length);
    expect(new Set(circles.map((entry) => entry.split(",")[1]))).toEqual(new Set(["1A", "2A"]));
  });

  test("its hints speak of colours", () => {
    const texts = explain(example).steps.map(({ text }) => text);
    expect(texts.filter((text) => !/must be (black|white)\.$/.test(text))).toEqual([]);
  });
});

describe("links", () => {
  test.each([
    ["kurodoko/3/2/2g.h-10", "kurodoko", "2 . ?", ". . 16"],
    ["canal/3/2/0g.h3", "canal-view", "0 . ?", ". . 3"],
    ["kurotto/3/2/0g.ha", "kurotto", "0 . ?", ". . 10"],
    ["yinyang/3/2/j6", "yin-yang", "b . w", ". b ."],
  ])("%s is read and written", (tail, ...declared) => {
    const puzzle = puzzleOf(...declared);
    expect(linked(tail).puzzle.fields).toEqual(puzzle.fields);
    expect(tailOf(puzzle)).toBe(tail);
  });

  test.each(["hitori/v:/2/1/12", "kurotto/v:/2/1/1g", "canal/x/2/1/1g"])(
    "%s has other rules, and is refused",
    (tail) => {
      expect(() => linked(tail)).toThrow(/changed rules|changes the rules/);
    },
  );
});
