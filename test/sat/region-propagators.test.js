import { test } from "vitest";
import { litGraph } from "../../src/propagators/graph.js";
import { GroupSizes } from "../../src/propagators/group-sizes.js";
import { UnlistedAreas } from "../../src/propagators/unlisted-areas.js";
import { Grid, range } from "../../src/puzzle/grid.js";
import { groupByNode, groupsOf } from "../../src/puzzle/shapes.js";
import { FALSE, TRUE } from "../../src/sat/literal.js";
import { expectSound, litsOf } from "../support/propagators.js";

const ROUNDS = 70;
const anyGrid = (random, ...sizes) => Grid.of(...random.pick(sizes).split("x").map(Number));

test.each([false, true])("GroupSizes, with orMore %s", (orMore) => {
  expectSound(
    `group sizes ${orMore}`,
    (random) => {
      const { neighbours, size: variables } = anyGrid(random, "3x3", "5x2", "4x3", "7x1");
      const lits = litsOf(variables).map((lit) => lit ^ random.below(2));
      const size = random.between(orMore ? 2 : 1, 7);
      const fits = ({ length }) => length === size || (orMore && length > size);
      return {
        variables,
        propagator: new GroupSizes(litGraph(neighbours, lits), size, orMore),
        holds: (isTrue) => groupsOf(neighbours, (cell) => isTrue(lits[cell])).every(fits),
      };
    },
    ROUNDS,
  );
});

test("UnlistedAreas", () => {
  expectSound(
    "unlisted areas",
    (random) => {
      const grid = anyGrid(random, "3x2", "4x2", "6x1");
      const borders = litsOf(grid.edges.length);
      const [open] = litsOf(1, borders.length);
      const unlisted = grid.cells.map(() => (random.chance(0.8) ? TRUE : random.pick([FALSE, open])));
      const listed = new Set(range(4, 1).filter(() => random.chance(0.3)));
      const clauses = grid.edges.flatMap(([a, b], edge) => [
        [borders[edge], unlisted[a], unlisted[b] ^ 1],
        [borders[edge], unlisted[a] ^ 1, unlisted[b]],
      ]);
      const holds = (isTrue) => {
        const isUnlisted = (cell) => isTrue(unlisted[cell]);
        const regions = groupsOf(grid.neighbours, isUnlisted, (a, b) => !isTrue(borders[grid.edgeBetween(a, b)]));
        const regionOf = groupByNode(regions);
        const partsTwins = ([a, b], edge) =>
          isTrue(borders[edge]) && isUnlisted(a) && regionOf[a].length === regionOf[b]?.length;
        return !regions.some(({ length }) => listed.has(length)) && !grid.edges.some(partsTwins);
      };
      return {
        variables: borders.length + 1,
        propagator: new UnlistedAreas(grid, borders, unlisted, listed),
        holds,
        clauses,
      };
    },
    ROUNDS,
  );
});
