import { test } from "vitest";
import { Distance } from "../../src/propagators/distance.js";
import { litGraph } from "../../src/propagators/graph.js";
import { Grid } from "../../src/puzzle/grid.js";
import { pathLengths } from "../../src/rules/distances.js";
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
