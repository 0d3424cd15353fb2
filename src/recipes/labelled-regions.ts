import type { Board, MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Grid } from "../puzzle/grid.js";
import type { Draft, Workshop } from "../puzzle/recipe.js";
import { drawnRegions } from "../rules/regions.js";
import { reveal } from "./reveal.js";

/** The cells joined to `from` that have its label, nearest first; a few more than `most` if there are more. */
export function groupAt(grid: Grid, labels: readonly unknown[], from: number, most: number): number[] {
  const cells = [from];
  for (let at = 0; at < cells.length && cells.length <= most; at++) {
    for (const other of grid.neighbours[cells[at]]) {
      if (labels[other] === labels[from] && !cells.includes(other)) cells.push(other);
    }
  }
  return cells;
}

/** Prints each cell's label. Those at the far ends of a region say most, so they are the last to be taken out. */
export function labelled(
  { grid, random }: Workshop,
  solved: Board,
  labels: MarkLayer,
  layer: ClueLayer,
  keeps: Draft["keeps"],
): Draft {
  const tokens = solved.tokens(labels);
  const furthestFrom = (cell: number): number => groupAt(grid, tokens, cell, Infinity).reverse()[0];
  const ends = new Set(
    drawnRegions(solved).all.flatMap((region) => {
      const end = furthestFrom(random.pick(region));
      return region.length > 3 ? [end, furthestFrom(end)] : [end];
    }),
  );
  const draft = reveal(solved, [{ layer, token: (_, cell) => tokens[cell] }], keeps);
  return { ...draft, spares: draft.spares?.map((spare) => ({ ...spare, rank: ends.has(spare.site) ? 0 : 1 })) };
}

const STEPS_PER_CELL = 20;
/** The label of a cell that is in no region yet. */
export const FREE = "";

/**
 * Fills the free cells in reading order, and gives each its label. `place` labels a region that starts at `first`,
 * or answers false if none fits; then some regions nearby are rubbed out.
 */
export function filled(
  workshop: Workshop,
  start: readonly string[],
  place: (labels: string[], first: number) => boolean,
): string[] | undefined {
  const { grid, random } = workshop;
  const labels = [...start];
  let steps = 0;
  for (let first = labels.indexOf(FREE); first >= 0; first = labels.indexOf(FREE)) {
    workshop.spend(30);
    if (++steps > STEPS_PER_CELL * grid.size) return undefined;
    if (place(labels, first)) continue;
    for (const near of grid.around(random.pick([...groupAt(grid, labels, first, 8), ...grid.around(first)]))) {
      if (labels[near] === start[near] || random.chance(0.5)) continue;
      for (const cell of groupAt(grid, labels, near, Infinity)) labels[cell] = FREE;
    }
  }
  return labels;
}
