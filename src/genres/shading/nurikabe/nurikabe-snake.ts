import { defineGenre } from "../../../puzzle/genre.js";
import type { Grid } from "../../../puzzle/grid.js";
import { defineRule, wholeGrid } from "../../../puzzle/rule.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import type { Shading } from "../../../recipes/growth.js";
import { differsFrom } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { neighbourCounts, neighboursIn } from "../../../rules/neighbour-counts.js";
import { noBlock, shaded, unshaded } from "../../../rules/shading.js";
import { nurikabe } from "./nurikabe.js";
import { islandsRecipe } from "./recipe.js";
import { areas } from "./rules.js";

const noBranch = neighbourCounts(unshaded, {
  id: "no-branch",
  text: "Every island is a snake: a path one cell wide that never branches, with its number anywhere along it.",
  bounds: () => [0, 2],
  says: (cell, { grid }) => `an island cannot branch at ${grid.name(cell)}`,
});

const noRing = defineRule({
  id: "no-ring",
  text: "No island closes into a ring.",
  scopes: wholeGrid,
  says: () => "no island closes into a ring",
  check: (board) =>
    groupsOf(board.grid.neighbours, (cell) => unshaded.on(board)[cell])
      .filter((cells) => cells.length > 4 && cells.every((cell) => neighboursIn(board, unshaded, cell) === 2))
      .map((cells) => ({ message: "this island is a ring", cells })),
  // A ring that does not branch has sea on both sides, which would cut the sea in two, unless it is the grid's border.
  encode(model) {
    const { grid } = model;
    const border = grid.cells.filter((cell) => grid.onBorder(cell));
    if (grid.blocks.length > 0) model.atLeastOne(pick(shaded.lits(model), border));
  },
});

/** A path has no cell with more than two neighbours, and fewer joints than cells. */
function flaws(grid: Grid, sea: Shading, island: readonly number[]): number {
  const degrees = island.map((cell) => grid.neighbours[cell].filter((other) => !sea[other]).length);
  const joints = degrees.reduce((sum, degree) => sum + degree, 0) / 2;
  return (degrees.filter((degree) => degree > 2).length + joints + 1 - island.length) / 2;
}

export const nurikabeSnake = defineGenre({
  ...nurikabe,
  id: "nurikabe-snake",
  name: "Nurikabe (Snake)",
  rules: [...nurikabe.rules, noBlock(unshaded, "no-unshaded-2x2"), noBranch, noRing],
  readings: ["No cell need be shaded.", "A number may lie anywhere on its snake, not only at an end."],
  recipe: islandsRecipe({
    layer: areas,
    area: 4.6,
    mediumArea: 2.8,
    hardArea: 3.6,
    flaws,
    accepts: differsFrom(nurikabe),
  }),
  example: `
    grid:
    . . . . .
    . . . . .
    . . 3 . .
    3 . . . .
    . . 4 . .
    key-rows: 1 3
    answer: 5, 12
    solution:
    # # # # #
    . # . . #
    . # . # #
    . # # # .
    # # . . .
  `,
});
