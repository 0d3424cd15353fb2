import { Connectivity } from "../../propagators/connectivity.js";
import { Distance } from "../../propagators/distance.js";
import { litGraph } from "../../propagators/graph.js";
import { shade } from "../../puzzle/answers.js";
import type { Board } from "../../puzzle/board.js";
import { MARKED } from "../../puzzle/board.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { type Direction, OFF, ORTHOGONAL } from "../../puzzle/grid.js";
import { figures, listOf, oneOf } from "../../puzzle/kinds.js";
import type { Model } from "../../puzzle/model.js";
import type { Clue } from "../../puzzle/puzzle.js";
import type { Workshop } from "../../puzzle/recipe.js";
import { defineRule } from "../../puzzle/rule.js";
import { groupsOf } from "../../puzzle/shapes.js";
import { orbits } from "../../puzzle/symmetry.js";
import type { Shading } from "../../recipes/growth.js";
import { needsRule } from "../../recipes/judging.js";
import type { Revelation } from "../../recipes/reveal.js";
import { wallRecipe } from "../../recipes/wall.js";
import { graphOf } from "../../rules/distances.js";
import { cluesGive } from "../../rules/givens.js";
import { shaded } from "../../rules/shading.js";
import { FALSE, not } from "../../sat/literal.js";
import { tapa, tapaClues, WALL_READING } from "./tapa.js";

/** Above this many cells times arrows, the arrows do without helper variables. */
const MOST_HELPERS = 100_000;

const look = { kind: "compass" } as const;
const arrows = inCells(listOf(oneOf(ORTHOGONAL, look), look, "arrows such as n or n,e"));
const star = inCells(figures({ "*": "star" }));

type Arrow = Clue<readonly Direction[]>;

function waysTo(board: Board, from: number, goal: number = OFF): Direction[] {
  const { grid } = board;
  const parts = groupsOf(grid.neighbours, (cell) => cell !== from && shaded.on(board)[cell]);
  const home = parts.find((part) => part.includes(goal)) ?? [];
  return ORTHOGONAL.filter((direction) => home.includes(grid.step(from, direction)));
}

/** A variable for each cell: it is in the star's part of the wall, once the arrow's cell is taken out. */
function postStarsPart(model: Model, { site, value }: Arrow, goal: number): void {
  const { grid } = model;
  const wall = shaded.lits(model);
  const home = grid.cells.map((cell) => (cell === site || model.known(wall[cell]) < 0 ? FALSE : model.fresh()));
  model.clause(home[goal]);
  for (const cell of grid.cells) {
    model.clause(not(home[cell]), wall[cell]);
    for (const next of grid.neighbours[cell])
      if (next !== site) model.clause(not(home[cell]), not(wall[next]), home[next]);
  }
  for (const direction of ORTHOGONAL) {
    const leads = home[grid.step(site, direction)] ?? FALSE;
    model.clause(value.includes(direction) ? leads : not(leads));
  }
  model.add(new Connectivity(litGraph(grid.neighbours, home)));
}

function postRoutes(model: Model, { site, value }: Arrow, goal: number): void {
  for (const direction of ORTHOGONAL) {
    const from = model.grid.step(site, direction);
    const [least, most] = value.includes(direction) ? [1, model.grid.size] : [Infinity, Infinity];
    if (from !== OFF) model.add(new Distance(graphOf(model, shaded), { from, to: goal, barred: site, least, most }));
    else if (value.includes(direction)) model.clause(FALSE);
  }
}

const pointsToStar = defineRule({
  id: "compass",
  text:
    "A cell's arrows show all the directions, and no others, in which one can leave it and walk along the wall to the " +
    "star without passing through that cell again.",
  scopes: (puzzle) => puzzle.clues(arrows),
  says: ({ site, value }, { grid }) =>
    `the wall leads from ${grid.name(site)} to the star just the way its ${value.length > 1 ? "arrows point" : "arrow points"}`,
  check(board, { site, value }) {
    const ways = waysTo(board, site, board.puzzle.clues(star).at(0)?.site);
    if (ORTHOGONAL.every((direction) => ways.includes(direction) === value.includes(direction))) return undefined;
    return `the arrows say ${value.join()}, but the wall leads to the star by ${ways.join() || "no way"}`;
  },
  encode(model, arrow) {
    const { puzzle, grid } = model;
    const goal = puzzle.clues(star).at(0)?.site;
    if (goal === undefined) model.clause(FALSE);
    else if (puzzle.clues(arrows).length * grid.size <= MOST_HELPERS) postStarsPart(model, arrow, goal);
    else postRoutes(model, arrow, goal);
  },
});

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
