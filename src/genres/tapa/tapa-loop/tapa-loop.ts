import { shade } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { type Shading, shareShaded } from "../../../recipes/growth.js";
import { needsRule } from "../../../recipes/judging.js";
import { neighbourCounts } from "../../../rules/neighbour-counts.js";
import { shaded } from "../../../rules/shading.js";
import { tapa, tapaClues, WALL_READING } from "../tapa.js";
import { wallRecipe } from "../wall-recipe.js";
import { loopTechniques } from "./techniques.js";

const loop = neighbourCounts(shaded, {
  id: "loop",
  text: "The wall is one closed loop: every shaded cell shares an edge with exactly two others. It may touch itself at a corner.",
  bounds: () => [2, 2],
  says: (cell, { grid }) => `if ${grid.name(cell)} is shaded, the loop goes on into exactly two of its neighbours`,
});

/** Has the solver lead a loop past the planted clues, shading what it can. */
function longLoop(workshop: Workshop, planted: ReadonlySet<number>): Shading | undefined {
  const { cells } = workshop.grid;
  const puzzle = workshop.puzzle({ grid: cells.map((cell) => (planted.has(cell) ? HIDDEN : NOTHING)) });
  const wall = workshop.complete(puzzle, { [shade.name]: cells.map(() => MARKED) })?.marked(shade);
  return wall !== undefined && shareShaded(wall) >= 0.44 ? wall : undefined;
}

export const tapaLoop = defineGenre({
  ...tapa,
  id: "tapa-loop",
  name: "Tapa Loop",
  rules: [...tapa.rules, loop],
  techniques: loopTechniques(loop),
  readings: [
    WALL_READING,
    "The loop may touch itself at a corner.",
    "This is not puzz.link's Tapa-Like Loop, which is drawn as a line.",
  ],
  recipe: wallRecipe({
    layer: tapaClues,
    planted: 0.08,
    most: 0.12,
    sketch: longLoop,
    accepts: (solved, workshop) => needsRule(loop, solved, workshop),
  }),
  example: `
    grid:
    . . . . .   .
    . . 7 . 1,5 .
    . . . . .   .
    . . . . .   .
    . . . . .   .
    . . . . .   2
    key-rows: 3 6
    answer: 31, 0
    solution:
    . # # # # #
    . # . . . #
    . # # # . #
    . . . # . #
    . . . # # #
    . . . . . .
  `,
});
