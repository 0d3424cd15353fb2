import { expect, test } from "vitest";
import { readPuzzle } from "../../src/format/read.js";
import { Distance } from "../../src/propagators/distance.js";
import { litGraph } from "../../src/propagators/graph.js";
import { Board } from "../../src/puzzle/board.js";
import { Grid } from "../../src/puzzle/grid.js";
import { pathLengths } from "../../src/rules/distances.js";
import { solverSolutions } from "../support/boards.js";
import { expectSound, litsOf } from "../support/propagators.js";

test("Distance", () => {
  expectSound("distance", (random) => {
    const grid = Grid.of(
      ...random.pick([
        [3, 3],
        [5, 2],
      ]),
    );
    const lits = litsOf(grid.size);
    const [from, to, third] = random.shuffled(grid.cells);
    const barred = random.chance(0.5) ? third : undefined;
    const length = random.between(1, 6);
    const [least, most] = random.pick([
      [length, length],
      [1, grid.size],
      [Infinity, Infinity],
    ]);
    const holds = (isTrue) => {
      const found = pathLengths(grid, from, (cell) => cell !== barred && isTrue(lits[cell]))[to];
      return found >= least && found <= most;
    };
    const propagator = new Distance(litGraph(grid.neighbours, lits), { from, to, barred, least, most });
    return { variables: grid.size, propagator, holds };
  });
});

const large = Grid.of(100, 100);
const isOnHook = (cell) => large.y(cell) === 0 || large.x(cell) === 99;

/** Whether the solver takes a wall along the top and the right of a grid that is too large for helper variables. */
function takesHook(genre, tokenAt) {
  const rows = large.rows.map((row) => row.map((cell) => (isOnHook(cell) && tokenAt(cell)) || ".").join(" "));
  const puzzle = readPuzzle(`genre: ${genre}\ngrid:\n${rows.join("\n")}`);
  const hook = new Board(puzzle, { shade: large.cells.map((cell) => (isOnHook(cell) ? "#" : ".")) });
  return solverSolutions(hook, []).length === 1;
}

test("a large Hydra's neck is measured", () => {
  const takes = (length) => takesHook("hydra", (cell) => ({ 0: "1", 9999: length })[cell]);
  expect(["199", "201"].map(takes)).toEqual([true, false]);
});

test("a large Compass Tapa's arrows are followed", () => {
  const takes = (last) =>
    takesHook("tapa-compass", (cell) => (cell === 0 ? "*" : cell < 12 ? "w" : cell === 12 && last));
  expect(["w", "e", "e,w"].map(takes)).toEqual([true, false, false]);
});
