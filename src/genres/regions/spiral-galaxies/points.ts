// The points on which a circle may lie: the middles of cells and of edges, and the corners inside the grid.

import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import { readCellName } from "../../../puzzle/key.js";

/** In half cells from the middle of the first cell. */
export interface Centre {
  readonly x: number;
  readonly y: number;
}

/** One cell, or two that touch at the point. */
export function readCentre(token: string): Centre | undefined {
  const ends = token.split("-").map(readCellName);
  const [first, last] = [ends[0], ends.at(-1)];
  if (first === undefined || last === undefined || ends.length > 2) return undefined;
  const apart = Math.max(Math.abs(first[0] - last[0]), Math.abs(first[1] - last[1]));
  return apart === ends.length - 1 ? { x: first[0] + last[0], y: first[1] + last[1] } : undefined;
}

export function writeCentre({ x, y }: Centre): string {
  const names = [Math.floor, Math.ceil].map((round) => `r${round(y / 2) + 1}c${round(x / 2) + 1}`);
  return [...new Set(names)].join("-");
}

/** All of them, in reading order. */
export function centresOf({ width, height }: Grid): Centre[] {
  return range(2 * height - 1).flatMap((y) => range(2 * width - 1).map((x) => ({ x, y })));
}

/** Its place in `centresOf`. */
export function indexOfCentre({ width }: Grid, { x, y }: Centre): number {
  return y * (2 * width - 1) + x;
}

/** The one, two or four cells that a circle lies on; none if it is not inside the grid. */
export function cellsUnder(grid: Grid, { x, y }: Centre): number[] {
  const cells = [y >> 1, (y + 1) >> 1].flatMap((row) => [grid.at(x >> 1, row), grid.at((x + 1) >> 1, row)]);
  return cells.includes(OFF) ? [] : [...new Set(cells)];
}

/** Where a half turn about the centre takes a cell, or `OFF`. */
export function opposite(grid: Grid, { x, y }: Centre, cell: number): number {
  return cell === OFF ? OFF : grid.at(x - grid.x(cell), y - grid.y(cell));
}
