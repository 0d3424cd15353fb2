import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import creek from "../../examples/creek.js";
import nurimisaki from "../../examples/nurimisaki.js";
import sashigane from "../../examples/sashigane.js";
import shakashaka from "../../examples/shakashaka.js";
import * as toolkit from "../../src/define.js";
import { exportPuzzle, readAny } from "../../src/formats.js";
import { explain } from "../../src/hints.js";
import { check, exampleOf, generate, readPuzzle, solve } from "../../src/index.js";
import { Board } from "../../src/puzzle/board.js";
import { solutionOf } from "../../src/web/play/reading.js";
import { bruteForce, sitesOf, solverSolutions } from "../support/boards.js";
import { movesOf } from "../support/moves.js";
import { player } from "../support/player.js";
import { turned } from "../support/reshape.js";

describe.each([
  ["creek", creek, "corners:\n. . . .\n. 2 . .\n. . . 1"],
  ["nurimisaki", nurimisaki, "grid:\n3 . ?\n. . .\n. . ."],
  ["shakashaka", shakashaka, "grid:\n. . ?\n. . 1"],
  ["sashigane", sashigane, "grid:\n? . . .\n. . . ."],
])("the plug-in %s", (id, plugin, tiny) => {
  const genre = plugin(toolkit);
  const options = { genres: [genre], genre: id };
  const example = exampleOf(genre);
  const { solution } = example.details;

  test("is short", () => {
    expect(readFileSync(`examples/${id}.js`, "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(100);
  });

  test("solves as brute force does", () => {
    const puzzle = readPuzzle(tiny, options);
    const trial = [Board.start(puzzle), sitesOf(puzzle)];
    expect(solverSolutions(...trial)).toEqual(bruteForce(...trial));
    expect(solve(puzzle).status).not.toBe("none");
    expect([solve(example).solution, check(example)]).toEqual([solution, []]);
  });

  test("generates a unique puzzle that can be explained and turned", () => {
    const puzzle = generate(genre, { seed: "1", size: [5, 5] });
    expect(explain(puzzle).steps.length).toBeGreaterThan(3);
    expect(solve(turned(puzzle, "turn")).status).toBe("unique");
  });

  test("is played with the mouse, and comes back from Penpa+", () => {
    const { game, layout, play } = player(example);
    movesOf(example, layout, solution).forEach(play);
    expect(solutionOf(game)).toEqual(solution);
    expect(readAny(exportPuzzle(example, "penpa"), options)[0].puzzle.fields).toEqual(example.fields);
  });
});

test("a click in a corner of a cell puts that triangle there, and a second takes it away", () => {
  const genre = shakashaka(toolkit);
  const { play, shown } = player(readPuzzle("grid:\n. . #", { genres: [genre], genre: genre.id }));
  for (const x of [0.2, 1.8, 2.2]) play({ path: [{ x, y: 0.8 }] });
  expect(shown("triangle")).toBe("DC.");
  play({ path: [{ x: 0.2, y: 0.8 }] });
  expect(shown("triangle")).toBe("_C.");
});
