// A clump is some cells of one 2x2 block. They all touch, so it has room for one object at most.

import type { Grid } from "../../puzzle/grid.js";
import { gathered } from "../../puzzle/lists.js";
import type { Fact } from "../fact.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import { type SetView, viewOf } from "../set-view.js";
import type { Objects } from "./tally.js";

export type Clumps = readonly (readonly number[])[];

/** Beyond this, only cells in a strip are divided into clumps. */
const MOST_SEARCHED = 6;

export function touch(grid: Grid, a: number, b: number): boolean {
  return a !== b && Math.abs(grid.x(a) - grid.x(b)) <= 1 && Math.abs(grid.y(a) - grid.y(b)) <= 1;
}

/** The open cells that touch every one of some cells. */
export function touchingAll(grid: Grid, view: SetView, cells: readonly number[]): number[] {
  return grid.around(cells[0]).filter((near) => cells.every((cell) => touch(grid, near, cell)) && view.isOpen(near));
}

function alongStrip(cells: readonly number[], place: (cell: number) => number): Clumps {
  const clumps: number[][] = [];
  for (const cell of [...cells].sort((a, b) => place(a) - place(b))) {
    const last = clumps.at(-1);
    if (last !== undefined && place(cell) - place(last[0]) <= 1) last.push(cell);
    else clumps.push([cell]);
  }
  return clumps;
}

/** The cells are in reading order, so the first lies in the top row of its block. */
function searched(grid: Grid, cells: readonly number[], most: number): Clumps[] {
  if (cells.length === 0) return [[]];
  if (cells.length > 4 * most) return [];
  const [x, y] = [grid.x(cells[0]), grid.y(cells[0])];
  const lefts = x > 0 && cells.includes(grid.at(x - 1, y + 1)) ? [x, x - 1] : [x];
  return gathered<number, Clumps>(lefts, (left) => {
    const isInside = (cell: number): boolean =>
      grid.y(cell) <= y + 1 && grid.x(cell) >= left && grid.x(cell) <= left + 1;
    const rest = cells.filter((cell) => !isInside(cell));
    return searched(grid, rest, most - 1).map((clumps) => [cells.filter(isInside), ...clumps]);
  });
}

/** Ways to divide the cells into `most` clumps or fewer, with the fewest first. */
export function divisions(grid: Grid, cells: readonly number[], most: number): Clumps[] {
  if (most < 0 || cells.length > 4 * most) return [];
  const isNarrow = (place: (cell: number) => number): boolean => {
    let [least, greatest] = [Infinity, -Infinity];
    for (const cell of cells) {
      least = Math.min(least, place(cell));
      greatest = Math.max(greatest, place(cell));
    }
    return greatest - least <= 1;
  };
  const [x, y] = [(cell: number) => grid.x(cell), (cell: number) => grid.y(cell)];
  const along = isNarrow(y) ? x : isNarrow(x) ? y : undefined;
  if (along !== undefined) {
    const clumps = alongStrip(cells, along);
    return clumps.length > most ? [] : [clumps, alongStrip(cells, (cell) => -along(cell))];
  }
  const sorted = [...cells].sort((a, b) => a - b);
  return searched(grid, sorted, Math.min(most, MOST_SEARCHED)).sort((a, b) => a.length - b.length);
}

/** What follows from there being an object in every clump. */
export interface Squeeze {
  readonly clumps: Clumps;
  readonly marks: readonly Fact[];
  /** The end of the argument, once it is clear that each clump holds one. */
  words(): string;
}

function squeezeOf({ puzzle, grid }: Position, view: SetView, one: string, clumps: Clumps): Squeeze {
  const singles = clumps.filter((clump) => clump.length === 1).flat();
  if (singles.length > 0) {
    const words = singles.length === 1 ? "one clump is a single cell" : `${singles.length} clumps are single cells`;
    return { clumps, marks: view.areIn(singles), words: () => words };
  }
  const telling = clumps.filter((clump) => touchingAll(grid, view, clump).length > 0);
  return {
    clumps,
    marks: view.areOut([...new Set(telling.flatMap((clump) => touchingAll(grid, view, clump)))]),
    words: () =>
      telling.length > 1
        ? `no ${one} can go where it touches a whole clump`
        : `one is at ${cellsNamed(puzzle, telling[0], "or")}, and no other ${one} may touch ${telling[0].length === 2 ? "both" : "them all"}`,
  };
}

/** For open cells that hold `count` objects: the division into that many clumps that tells most, if any tells. */
export function squeezed(
  position: Position,
  { set, one }: Objects,
  cells: readonly number[],
  count: number,
): Squeeze | undefined {
  const view = viewOf(position, set);
  return divisions(position.grid, cells, count)
    .filter((clumps) => clumps.length === count)
    .map((clumps) => squeezeOf(position, view, one, clumps))
    .filter(({ marks }) => marks.length > 0)
    .sort((a, b) => b.marks.length - a.marks.length)[0];
}
