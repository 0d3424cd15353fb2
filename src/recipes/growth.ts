import { shade } from "../puzzle/answers.js";
import { type Board, MARKED } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, OFF } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Draft, Spare, Workshop } from "../puzzle/recipe.js";
import { groupsOf, strays } from "../puzzle/shapes.js";
import { orbits } from "../puzzle/symmetry.js";
import { runsRound } from "../rules/ring-clues.js";
import { sketched } from "./reveal.js";

/** For each cell, whether it is shaded. */
export type Shading = readonly boolean[];

/** Whether a cell beside the shading may join it. */
export type Admits = (grid: Grid, shading: Shading, cell: number) => boolean;

export const keepsWall: Admits = ({ width }, shading, cell) => {
  for (let side = cell % width === 0 ? 1 : -1; side <= (cell % width === width - 1 ? -1 : 1); side += 2) {
    if (!shading[cell + side]) continue;
    if (cell >= width && shading[cell - width] && shading[cell - width + side]) return false;
    if (shading[cell + width] && shading[cell + width + side]) return false;
  }
  return true;
};

/** A wall that touches itself nowhere, so that it shuts nothing in. */
export const keepsTree: Admits = (grid, shading, cell) =>
  keepsWall(grid, shading, cell) && runsRound(grid, cell, (other) => shading[other]).length === 1;

export interface Growth {
  readonly admits: Admits;
  /** Cells that stay unshaded. */
  readonly barred?: ReadonlySet<number>;
  /** How often it goes on from the newest cell, not from any: the higher, the longer the corridors. */
  readonly winding?: number;
  /** It stops after so many cells; by default only when no cell can join. */
  readonly most?: number;
}

/** Grows a shading outwards, or from a random cell if it is empty. */
export function grown(workshop: Workshop, start: Shading, growth: Growth): Shading {
  const { grid, random } = workshop;
  const { admits, barred, winding = 0.5, most = Infinity } = growth;
  const shading = grid.cells.map((cell) => start[cell] === true);
  if (!shading.includes(true)) {
    const free = grid.cells.filter((cell) => !barred?.has(cell));
    if (free.length > 0) shading[random.pick(free)] = true;
  }
  const isBeside = (cell: number): boolean => !shading[cell] && grid.neighbours[cell].some((other) => shading[other]);
  const frontier = random.shuffled(grid.cells.filter(isBeside));
  for (let added = 0; frontier.length > 0 && added < most; ) {
    const [cell] = frontier.splice(random.chance(winding) ? -1 : random.below(frontier.length), 1);
    if (shading[cell] || barred?.has(cell) || !admits(grid, shading, cell)) continue;
    shading[cell] = true;
    added++;
    frontier.push(...random.shuffled(grid.neighbours[cell]));
  }
  workshop.spend(3 * grid.size);
  return shading;
}

/** Clears the cells round `centre` and whatever that cuts off, and grows the rest back. */
export function regrown(workshop: Workshop, before: Shading, centre: number, growth: Growth): Shading {
  const { grid } = workshop;
  const shading = [...before];
  for (const cell of [centre, ...grid.around(centre)]) shading[cell] = false;
  for (const cell of strays(groupsOf(grid.neighbours, (other) => shading[other])).flat()) shading[cell] = false;
  return grown(workshop, shading, growth);
}

/** A wall that differs from this one only in the given cells, or undefined if that try has cut it in two. */
export function reshaded({ grid, random }: Workshop, before: Shading, cells: readonly number[]): Shading | undefined {
  const wall = [...before];
  for (const cell of cells) wall[cell] = false;
  for (const cell of random.shuffled(cells)) wall[cell] = random.chance(0.8) && keepsWall(grid, wall, cell);
  return groupsOf(grid.neighbours, (cell) => wall[cell]).length === 1 ? wall : undefined;
}

/**
 * About `count` cells for clues, in the order's symmetry. They share no edge with each other or with the cells that are
 * `taken`, and touch only where they must.
 */
export function scattered(
  { grid, random, symmetry }: Workshop,
  count: number,
  taken: readonly number[] = [],
): Set<number> {
  const chosen = new Set<number>();
  const others = new Set(taken);
  const candidates = random.shuffled(orbits(grid, symmetry));
  for (const near of [(cell: number) => grid.around(cell), (cell: number) => grid.neighbours[cell]]) {
    for (const cells of candidates) {
      if (chosen.size >= count) return chosen;
      const crowds = (other: number): boolean => chosen.has(other) || others.has(other) || cells.includes(other);
      const isCrowded = cells.some((cell) => near(cell).some(crowds));
      if (!isCrowded && !others.has(cells[0])) for (const cell of cells) chosen.add(cell);
    }
  }
  return chosen;
}

/** Ranks the clues outside the `planted` cells to go first, and first of all those that would stand beside one. */
export function favouring(planted: ReadonlySet<number>, layer: ClueLayer, draft: Draft): Draft {
  const crowding = (cell: number): number =>
    planted.has(cell) ? 0 : 1 + draft.puzzle.grid.neighbours[cell].filter((other) => planted.has(other)).length;
  const ranked = (spare: Spare): Spare => ({ ...spare, rank: (spare.rank ?? 0) + crowding(spare.site) });
  return { ...draft, spares: draft.spares?.map((spare) => (spare.layer === layer ? ranked(spare) : spare)) };
}

export function boardOf(workshop: Workshop, shading: Shading): Board {
  return sketched(workshop, { [shade.name]: shading.map((yes) => (yes ? MARKED : NOTHING)) });
}

export function shareShaded(shading: Shading): number {
  return shading.filter(Boolean).length / shading.length;
}

/** Whether no square of that `side` is all of one colour. */
export function isEvenlySpread(grid: Grid, shading: Shading, side = 4): boolean {
  return grid.cells.every((corner) => {
    if (grid.step(corner, "se", side - 1) === OFF) return true;
    const rows = grid.rows.slice(grid.y(corner), grid.y(corner) + side);
    return rows.some((row) =>
      row.slice(grid.x(corner), grid.x(corner) + side).some((cell) => shading[cell] !== shading[corner]),
    );
  });
}
