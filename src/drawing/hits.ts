import { type Direction, type Grid, OFF, range, STEP } from "../puzzle/grid.js";
import type { Lattice } from "../puzzle/lattice.js";
import { type Box, centreOf, type Point } from "./shape.js";

const STRIDE = 0.1;

/** Pointer events are far apart in a quick drag, so the way between them is walked. It leaves out `from`. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  return range(steps, 1).map((step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** The index of the box under a point, or -1. */
export function boxAt(boxes: readonly Box[], point: Point): number {
  return boxes.findIndex((box) => contains(box, point));
}

export function cellAt(grid: Grid, { x, y }: Point): number {
  return grid.at(Math.floor(x), Math.floor(y));
}

/** How far a point is from the nearest grid line. */
export function offLine({ x, y }: Point): number {
  return Math.min(Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y)));
}

export function nearestCorner({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** The inner edge nearest to a point, or `OFF`. */
export function nearestEdge(grid: Grid, point: Point): number {
  const [dx, dy] = [point.x - Math.round(point.x), point.y - Math.round(point.y)];
  const side = Math.abs(dx) < Math.abs(dy) ? (dx < 0 ? "e" : "w") : dy < 0 ? "s" : "n";
  const cell = cellAt(grid, point);
  return cell === OFF ? OFF : grid.edgeTowards(cell, side);
}

/** The inner edge that runs from one corner to the next, or `OFF`. */
export function edgeAlong(grid: Grid, from: Point, to: Point): number {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) !== 1) return OFF;
  return grid.edgeBetween(grid.at(x, y), from.x === to.x ? grid.at(x - 1, y) : grid.at(x, y - 1));
}

/** Of the given directions, the one closest to the way from `from` to `to`. */
export function headingOf(from: Point, to: Point, directions: readonly Direction[]): Direction {
  const along = (direction: Direction): number => {
    const [dx, dy] = STEP[direction];
    return (dx * (to.x - from.x) + dy * (to.y - from.y)) / Math.hypot(dx, dy);
  };
  return directions.reduce((best, direction) => (along(direction) > along(best) ? direction : best));
}

/** The box that an arrow key leads to: the nearest one ahead, and the straighter the better. */
export function boxTowards(boxes: readonly Box[], from: number, direction: Direction): number {
  const [dx, dy] = STEP[direction];
  const start = centreOf(boxes[from]);
  let [best, least] = [from, Infinity];
  boxes.forEach((box, index) => {
    const { x, y } = centreOf(box);
    const ahead = (x - start.x) * dx + (y - start.y) * dy;
    const aside = Math.abs((x - start.x) * dy + (y - start.y) * dx);
    if (ahead > 0.01 && aside <= 2 * ahead && ahead + 20 * aside < least) [best, least] = [index, ahead + 20 * aside];
  });
  return best;
}

/** The link of a lattice nearest to a point, or `OFF`. */
export function nearestLink({ graph, pointOf }: Lattice, { x, y }: Point): number {
  const shift = 0.5 - pointOf(0).x;
  return nearestEdge(graph, { x: x + shift, y: y + shift });
}
