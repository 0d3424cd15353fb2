// For genres with a number in some regions. The regions come first, and the solver mends a sketch of the shading.

import { shade } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { regionsIn } from "../../../puzzle/shapes.js";
import { orbits, type Symmetry } from "../../../puzzle/symmetry.js";
import { boardOf, type Shading } from "../../../recipes/growth.js";
import { needsSides } from "../../../recipes/judging.js";
import { FREE, type Partition } from "../../../recipes/partitions.js";
import { regionNumbers } from "../../../rules/outlined-regions.js";
import { clearedAt, regionTokens } from "./outlines.js";
import { withRooms } from "./rectangles.js";

export interface ShadedRegions {
  readonly labels: Partition;
  readonly shading: Shading;
  /** Of the regions. Their numbers have it only if the order says so. */
  readonly symmetry: Symmetry;
}

export interface NumberedPlan {
  /** The share of the puzzles whose regions are symmetric unasked. */
  readonly symmetricRegions: number;
  /** The cells of a region that it would be good to shade. A number tells most when it is very high or very low. */
  sketch?(workshop: Workshop, cells: readonly number[]): readonly number[];
  /** The dullest numbers are taken out first. */
  dullness(count: number, size: number): number;
  /** The share of the regions that keep their numbers at least. */
  readonly numbered: Readonly<Record<Level, number>>;
  /** Betters new rooms, which cover the given cells. */
  polished(workshop: Workshop, fresh: ShadedRegions, cells: readonly number[]): ShadedRegions;
  /** A small change at one of the cells. If it gives none, new rooms are drawn there. */
  adjusted(workshop: Workshop, last: ShadedRegions, cells: readonly number[]): ShadedRegions | undefined;
}

const TRIES = 12;

/** A cell for each region's number, in the order's symmetry. A region that is its own image may have none. */
function numberSites({ grid, symmetry }: Workshop, labels: Partition): Map<number, number> {
  const sites = new Map<number, number>();
  for (const cells of orbits(grid, symmetry)) {
    const own = new Set(cells.map((cell) => labels[cell]));
    if (own.size < cells.length || sites.has(labels[cells[0]])) continue;
    for (const cell of cells) sites.set(labels[cell], cell);
  }
  return sites;
}

/** A shading that keeps the rules and any `numbers`, and is close to the sketch. */
export function mendedShading(
  workshop: Workshop,
  sketch: ShadedRegions,
  numbers: readonly string[] = [],
): ShadedRegions | undefined {
  const puzzle = workshop.puzzle({ regions: regionTokens(sketch.labels), grid: numbers });
  const solved = workshop.complete(puzzle, { [shade.name]: sketch.shading.map((yes) => (yes ? MARKED : NOTHING)) });
  return solved && { ...sketch, shading: solved.marked(shade) };
}

/** New rooms over the free cells, and a shading that is like the last one elsewhere. */
function redrawn(plan: NumberedPlan, workshop: Workshop, rest: ShadedRegions): ShadedRegions | undefined {
  const { grid } = workshop;
  const labels = withRooms(workshop, rest.labels, rest.symmetry);
  const fresh = regionsIn(grid, labels).filter(([first]) => rest.labels[first] === FREE);
  const wanted = new Set(fresh.flatMap((cells) => plan.sketch?.(workshop, cells) ?? []));
  const shading = grid.cells.map((cell) => (rest.labels[cell] === FREE ? wanted.has(cell) : rest.shading[cell]));
  const mended = mendedShading(workshop, { ...rest, labels, shading });
  return mended && plan.polished(workshop, mended, fresh.flat());
}

function repaired(plan: NumberedPlan, workshop: Workshop, last: ShadedRegions, cells: readonly number[]) {
  let next = plan.adjusted(workshop, last, cells);
  for (let tries = 0; next === undefined && tries < TRIES; tries++) {
    const labels = clearedAt(workshop, last.labels, workshop.random.pick(cells), last.symmetry);
    next = redrawn(plan, workshop, { ...last, labels });
  }
  return next;
}

function draftOf(plan: NumberedPlan, workshop: Workshop, drafted: ShadedRegions | undefined): Draft | undefined {
  if (drafted === undefined) return undefined;
  const { grid, level = "medium" } = workshop;
  const { labels, shading } = drafted;
  const sites = numberSites(workshop, labels);
  const numbers = grid.cells.map(() => NOTHING);
  const spares = regionsIn(grid, labels).flatMap((cells) => {
    const site = sites.get(labels[cells[0]]);
    if (site === undefined) return [];
    const count = cells.filter((cell) => shading[cell]).length;
    numbers[site] = String(count);
    return { layer: regionNumbers, site, rank: plan.dullness(count, cells.length) };
  });
  return {
    puzzle: workshop.puzzle({ regions: regionTokens(labels), grid: numbers }),
    solution: boardOf(workshop, shading).marks,
    spares,
    keeps: [Math.floor(plan.numbered[level] * spares.length), Infinity],
    repair: (cells) => draftOf(plan, workshop, repaired(plan, workshop, drafted, cells)),
  };
}

export function numberedRecipe(plan: NumberedPlan): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: needsSides(4),
    draft(workshop) {
      const { grid, random } = workshop;
      const isTurned = workshop.symmetry === "none" && random.chance(plan.symmetricRegions);
      const symmetry = isTurned ? "half-turn" : workshop.symmetry;
      const blank = { labels: grid.cells.map(() => FREE), shading: [], symmetry };
      return draftOf(plan, workshop, redrawn(plan, workshop, blank));
    },
  };
}
