// The rectangles that the numbers leave each other.

import { inCells } from "../../../puzzle/clue-layer.js";
import type { Grid } from "../../../puzzle/grid.js";
import { type Count, HIDDEN, numberOrHidden } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";

export const areas = inCells(numberOrHidden());

/** The first and last column and row. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function cellsOfBox({ width }: Grid, { left, top, right, bottom }: Box): number[] {
  const cells: number[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push(y * width + x);
  return cells;
}

export function boxRound(grid: Grid, cells: readonly number[]): Box {
  const [xs, ys] = [cells.map((cell) => grid.x(cell)), cells.map((cell) => grid.y(cell))];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function covers({ left, top, right, bottom }: Box, x: number, y: number): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** By corner, how many numbers lie above it and to its left. */
const runningCounts = oncePer((puzzle: Puzzle): Int32Array => {
  const { grid } = puzzle;
  const values = puzzle.values(areas);
  const counts = new Int32Array((grid.width + 1) * (grid.height + 1));
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0, inRow = 0; x < grid.width; x++) {
      if (values[grid.at(x, y)] !== undefined) inRow++;
      counts[grid.corner(x + 1, y + 1)] = counts[grid.corner(x + 1, y)] + inRow;
    }
  }
  return counts;
});

/** Whether a box lies in the grid and holds exactly one number. */
function isFree(puzzle: Puzzle, { left, top, right, bottom }: Box): boolean {
  const { grid } = puzzle;
  if (left < 0 || top < 0 || right >= grid.width || bottom >= grid.height) return false;
  const counts = runningCounts(puzzle);
  const above = top * (grid.width + 1);
  const below = (bottom + 1) * (grid.width + 1);
  return counts[below + right + 1] - counts[below + left] - counts[above + right + 1] + counts[above + left] === 1;
}

/** The cells that a clue's rectangle could reach, whatever its area, without taking in another clue. */
export function cellsInView(puzzle: Puzzle, site: number): number[] {
  const { grid } = puzzle;
  const inView = new Set([site]);
  for (const cell of inView) {
    for (const next of grid.neighbours[cell]) {
      if (!inView.has(next) && isFree(puzzle, boxRound(grid, [site, next]))) inView.add(next);
    }
  }
  return [...inView];
}

function sizesOf({ width, height }: Grid, area: Count): [number, number][] {
  const sizes: [number, number][] = [];
  for (let across = 1; across <= width; across++) {
    if (area === HIDDEN) for (let down = 1; down <= height; down++) sizes.push([across, down]);
    else if (area > 0 && area % across === 0 && area / across <= height) sizes.push([across, area / across]);
  }
  return sizes;
}

/** The rectangles of a clue's area that hold it and no other. It stops once it has more than `most`. */
export function boxesOf(puzzle: Puzzle, { site, value }: Clue<Count>, most = Infinity): Box[] {
  const { grid } = puzzle;
  const [x, y] = [grid.x(site), grid.y(site)];
  const boxes: Box[] = [];
  for (const [across, down] of sizesOf(grid, value)) {
    for (let left = Math.max(0, x - across + 1); left <= x; left++) {
      const right = left + across - 1;
      if (!isFree(puzzle, { left, top: y, right, bottom: y })) continue;
      for (let top = Math.max(0, y - down + 1); top <= y; top++) {
        const box = { left, top, right, bottom: top + down - 1 };
        if (isFree(puzzle, box) && boxes.push(box) > most) return boxes;
      }
    }
  }
  return boxes;
}
