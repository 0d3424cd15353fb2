import { type Grid, OFF } from "../../puzzle/grid.js";
import { DistinctList } from "../../puzzle/lists.js";

/** The cells that can be reached from some, which come first, nearest first. It stops once it has `most`. */
export function flood(
  grid: Grid,
  from: readonly number[],
  enters: (cell: number, from: number) => boolean,
  most = Infinity,
): number[] {
  const found = new DistinctList(from);
  const { items } = found;
  for (let at = 0; at < items.length; at++) {
    const cell = items[at];
    const neighbours = grid.neighbours[cell];
    for (let side = 0; side < neighbours.length; side++) {
      if (items.length >= most) return items;
      if (!found.has(neighbours[side]) && enters(neighbours[side], cell)) found.add(neighbours[side]);
    }
  }
  return items;
}

/** A shortest way from a cell to one that is wanted, with both its ends, if one turns up among the nearest `most`. */
export function wayFrom(
  grid: Grid,
  start: number,
  isWanted: (cell: number) => boolean,
  enters: (cell: number, from: number) => boolean,
  most = Infinity,
): number[] | undefined {
  const cameFrom = new Map([[start, OFF]]);
  for (const cell of cameFrom.keys()) {
    if (isWanted(cell)) return traced(cameFrom, cell);
    if (cameFrom.size >= most) continue;
    for (const next of grid.neighbours[cell]) if (!cameFrom.has(next) && enters(next, cell)) cameFrom.set(next, cell);
  }
  return undefined;
}

/** The way that a search took to a cell, from one that came from `OFF`. */
export function traced(cameFrom: ReadonlyMap<number, number>, end: number): number[] {
  const way: number[] = [];
  for (let cell = end; cell !== OFF; cell = cameFrom.get(cell) ?? OFF) way.push(cell);
  return way.reverse();
}

/** The edges that a way crosses. */
export function edgesAlong(grid: Grid, way: readonly number[]): number[] {
  return way.slice(1).map((cell, at) => grid.edgeBetween(cell, way[at]));
}

/** The other cells that share a side with some. */
export function cellsBeside(grid: Grid, cells: readonly number[]): number[] {
  const found = new DistinctList(cells);
  for (const cell of cells) for (const next of grid.neighbours[cell]) if (!found.has(next)) found.add(next);
  return found.items.slice(cells.length);
}

/** The edges between the cells, and those that part them from the others. */
export function edgesOf(grid: Grid, cells: readonly number[]): { inner: number[]; outer: number[] } {
  const own = new DistinctList(cells);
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
