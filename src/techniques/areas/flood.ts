import type { Grid } from "../../puzzle/grid.js";

/** The cells that can be reached from some, which come first, nearest first. It stops once it has `most`. */
export function flood(
  grid: Grid,
  from: readonly number[],
  enters: (cell: number, from: number) => boolean,
  most = Infinity,
): number[] {
  const found = new Set(from);
  for (const cell of found) {
    for (const next of grid.neighbours[cell]) {
      if (found.size >= most) return [...found];
      if (!found.has(next) && enters(next, cell)) found.add(next);
    }
  }
  return [...found];
}

/** The other cells that share a side with some. */
export function cellsBeside(grid: Grid, cells: readonly number[]): number[] {
  const found = new Set(cells);
  for (const cell of cells) for (const next of grid.neighbours[cell]) found.add(next);
  return [...found].slice(cells.length);
}

/** The edges between the cells, and those that part them from the others. */
export function edgesOf(grid: Grid, cells: readonly number[]): { inner: number[]; outer: number[] } {
  const own = new Set(cells);
  const [inner, outer]: number[][] = [[], []];
  for (const cell of cells) {
    grid.neighbours[cell].forEach((next, side) => {
      if (!own.has(next)) outer.push(grid.edgesAt[cell][side]);
      else if (next > cell) inner.push(grid.edgesAt[cell][side]);
    });
  }
  return { inner, outer };
}

/** What all of the lists hold. */
export function sharedBy(lists: readonly (readonly number[])[]): number[] {
  return (lists[0] ?? []).filter((item) => lists.every((list) => list.includes(item)));
}

/** The most ways that a hint draws. */
export const MOST_DRAWN = 8;
