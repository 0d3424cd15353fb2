import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { light, numbers } from "./clues.js";
import { Sightlines } from "./sightlines.js";

/** Of all cells. Long corridors make a puzzle harder. */
const BLACK_SHARE = { easy: 0.22, medium: 0.2, hard: 0.18, expert: 0.18, any: 0.2 };
/** Of the black cells, those that keep their number at least. */
const NUMBERED_SHARE = { easy: 0.55, medium: 0.3, hard: 0, expert: 0, any: 0.45 };

type Cells = ReadonlySet<number>;

/** No black cell is part of a 2x2 block of them, and no white cell is shut in. */
function isOpenPlan({ grid }: Workshop, black: Cells): boolean {
  const hasBlock = grid.blocks.some((cells) => cells.every((cell) => black.has(cell)));
  return !hasBlock && groupsOf(grid.neighbours, (cell) => !black.has(cell)).every(({ length }) => length > 2);
}

function toggled(workshop: Workshop, black: Cells, cell: number): Cells {
  const changed = orbit(workshop.grid, workshop.symmetry, cell);
  const next = new Set(black.has(cell) ? [...black].filter((each) => !changed.includes(each)) : [...black, ...changed]);
  workshop.spend(workshop.grid.size / 10);
  return isOpenPlan(workshop, next) ? next : black;
}

function wantedBlack({ grid, level }: Workshop): number {
  return grid.size * BLACK_SHARE[level ?? "any"];
}

/** Lights for every white cell: those of `wanted` that still fit, then others, sooner where a number can tell of them. */
function lit({ grid, random }: Workshop, black: Cells, wanted: Iterable<number>): Cells {
  const sight = new Sightlines(grid, black);
  const appeal = grid.cells.map(
    (cell) => grid.neighbours[cell].filter((next) => black.has(next)).length + 2.5 * random.next(),
  );
  const [dark, placed] = [new Set(sight.white), new Set<number>()];
  for (const cell of [...wanted, ...sight.white.toSorted((a, b) => appeal[b] - appeal[a])]) {
    if (!dark.delete(cell)) continue;
    placed.add(cell);
    for (const other of sight.seenFrom(cell)) dark.delete(other);
  }
  return placed;
}

function draftOf(workshop: Workshop, black: Cells, wanted: Iterable<number>): Draft {
  const { grid, random, level } = workshop;
  const placed = lit(workshop, black, wanted);
  const numberAt = (cell: number): number => grid.neighbours[cell].filter((next) => placed.has(next)).length;
  workshop.spend(grid.size);
  return {
    puzzle: workshop.puzzle({
      [numbers.field]: grid.cells.map((cell) => (black.has(cell) ? `${numberAt(cell)}` : NOTHING)),
    }),
    solution: { [light.name]: grid.cells.map((cell) => (placed.has(cell) ? MARKED : NOTHING)) },
    spares: [...black].map((site) => ({ layer: numbers, site, leaves: MARKED })),
    keeps: [Math.floor(black.size * NUMBERED_SHARE[level ?? "any"]), black.size],
    repair(cells) {
      const cell = random.pick(cells);
      const near = random.pick([cell, ...grid.neighbours[cell]]);
      if (random.chance(0.5)) return draftOf(workshop, black, [near, ...placed]);
      const fewer = black.size > wantedBlack(workshop) ? toggled(workshop, black, random.pick([...black])) : black;
      return draftOf(workshop, toggled(workshop, fewer, near), placed);
    },
  };
}

export const recipe: Recipe = {
  symmetric: true,
  symmetricShare: 1,
  refuses: sidesFrom(4, 40),
  draft(workshop) {
    let black: Cells = new Set();
    for (const cell of workshop.random.shuffled(workshop.grid.cells)) {
      if (black.size < wantedBlack(workshop) && !black.has(cell)) black = toggled(workshop, black, cell);
    }
    return draftOf(workshop, black, []);
  },
};
