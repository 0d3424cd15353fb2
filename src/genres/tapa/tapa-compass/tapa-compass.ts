import { shade } from "../../../puzzle/answers.js";
import { type Board, MARKED } from "../../../puzzle/board.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { orbits } from "../../../puzzle/symmetry.js";
import type { Shading } from "../../../recipes/growth.js";
import { needsRule } from "../../../recipes/judging.js";
import type { Revelation } from "../../../recipes/reveal.js";
import { cluesGive } from "../../../rules/givens.js";
import { tapa, tapaClues, WALL_READING } from "../tapa.js";
import { wallRecipe } from "../wall-recipe.js";
import { arrows, pointsToStar, star, waysTo } from "./rules.js";
import { compassTechniques } from "./techniques.js";

/** The star, and arrows in some of the wall's cells that have no planted clue beside them. */
function compassClues(wall: Shading, planted: ReadonlySet<number>, workshop: Workshop): Revelation[] {
  const { grid, random, symmetry } = workshop;
  const apart = orbits(grid, symmetry).filter(
    (cells) => cells.some((cell) => wall[cell]) && !grid.neighbours[cells[0]].some((other) => planted.has(other)),
  );
  const chosen = random
    .shuffled(apart)
    .slice(0, Math.ceil(apart.length * 0.6))
    .flat();
  const goal = chosen.find((cell) => wall[cell]);
  const arrowsAt = (solved: Board, cell: number): string | undefined =>
    wall[cell] && chosen.includes(cell) ? waysTo(solved, cell, goal).join() : undefined;
  return [
    { layer: star, token: (_, cell) => (cell === goal ? "*" : undefined), always: true },
    { layer: arrows, token: arrowsAt, rank: () => -1 },
  ];
}

export const tapaCompass = defineGenre({
  ...tapa,
  id: "tapa-compass",
  name: "Compass Tapa",
  clues: [tapaClues, arrows, star],
  rules: [
    ...tapa.rules.slice(0, 1),
    cluesGive<unknown>(
      shade,
      [arrows, star],
      "Cells with arrows or the star are shaded.",
      () => MARKED,
      "compass-cells",
    ),
    ...tapa.rules.slice(1),
    pointsToStar,
  ],
  techniques: compassTechniques,
  readings: [WALL_READING, "An arrow cell shows every way to the star, not only the shortest."],
  validate: (puzzle) =>
    puzzle.clues(star).length > 1 ? { field: star.field, message: "there may be only one star" } : undefined,
  recipe: wallRecipe({
    layer: tapaClues,
    planted: 0.11,
    most: 0.22,
    others: compassClues,
    accepts: (solved, workshop) =>
      solved.puzzle.clues(arrows).length >= solved.grid.size / 25 && needsRule(pointsToStar, solved, workshop),
  }),
  example: `
    grid:
    .   2 . .   .
    .   . . .   3
    .   . . e,w .
    .   . . .   *
    1,1 . . .   .
    key-rows: 2 4
    answer: 11, 111
    solution:
    # . . . .
    # . . # .
    # # # # #
    # . # . #
    . # # # #
  `,
});
