import { expect, test } from "vitest";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { Board } from "../../src/puzzle/board.js";
import { Game } from "../../src/web/play/game.js";
import { solutionOf } from "../../src/web/play/reading.js";

test("a Pentominous is solved by its borders alone", () => {
  const puzzle = exampleOf(genreNamed("pentominous"));
  const game = new Game(puzzle);
  const border = game.layer("border");
  const drawn = Board.fromSolution(puzzle, puzzle.details.solution).marked(border);
  for (const [edge, isBorder] of drawn.entries()) if (isBorder) game.setMark(border, edge, "#");
  expect(solutionOf(game)).toEqual(puzzle.details.solution);
});
