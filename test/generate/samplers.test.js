import { expect, test } from "vitest";
import { Grid, range } from "../../src/puzzle/grid.js";
import { Random } from "../../src/puzzle/random.js";
import { groupsOf, regionsIn } from "../../src/puzzle/shapes.js";
import { Loop } from "../../src/recipes/loops.js";
import { isRectangle, partition, repartitioned } from "../../src/recipes/partitions.js";

const grid = Grid.of(9, 8);
const workshopOf = (seed) => ({ grid, random: new Random(`${seed}`), spend() {} });

test.each(range(5))("a wound loop is one loop of about the length asked for (seed %i)", (seed) => {
  const faces = grid.blocks.map(([face]) => face);
  const drawn = new Loop(grid).wind(workshopOf(seed), 56, faces).drawn();
  const degrees = grid.edgesAt.map((edges) => edges.filter((edge) => drawn[edge]).length);
  const pieces = groupsOf(
    grid.neighbours,
    (cell) => degrees[cell] > 0,
    (from, to) => drawn[grid.edgeBetween(from, to)],
  );
  expect(new Set(degrees)).toEqual(new Set([0, 2]));
  expect(pieces).toHaveLength(1);
  expect(Math.abs(pieces[0].length - 56)).toBeLessThanOrEqual(6);
  expect(new Loop(grid, drawn).drawn()).toEqual(drawn);
});

test.each([
  ["free", (regions) => regions.every((cells) => cells.length >= 3)],
  ["counted", (regions) => regions.length === 12],
  ["equal", (regions) => regions.every((cells) => cells.length === 6)],
  ["rectangles", (regions) => regions.every((cells) => isRectangle(grid, cells))],
])("a partition into %s regions stays one as it changes", (shape, keepsStyle) => {
  const [workshop, style] = [workshopOf(shape), { shape, size: 6, least: 3 }];
  const first = partition(workshop, style);
  let labels = first;
  for (const cell of grid.cells) {
    labels = repartitioned(workshop, labels, style, cell) ?? labels;
    const regions = regionsIn(grid, labels);
    expect([regions.length, keepsStyle(regions)]).toEqual([new Set(labels).size, true]);
  }
  expect(regionsIn(grid, labels)).not.toEqual(regionsIn(grid, first));
});
