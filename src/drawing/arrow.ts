import { type Direction, STEP } from "../puzzle/grid.js";
import { line, moved, type Outline, type Paint, type Point, polygon } from "./shape.js";

/** The point `distance` away from another, also along a diagonal. */
export function towards(from: Point, direction: Direction, distance: number): Point {
  const [dx, dy] = STEP[direction];
  const scale = distance / Math.hypot(dx, dy);
  return { x: from.x + dx * scale, y: from.y + dy * scale };
}

interface ArrowStyle {
  readonly paint: Paint;
  readonly weight: number;
  /** The length of the head. */
  readonly head: number;
}

export function arrow(tail: Point, tip: Point, { paint, weight, head }: ArrowStyle): Outline[] {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [dx, dy] = [((tip.x - tail.x) / length) * head, ((tip.y - tail.y) / length) * head];
  const neck = moved(tip, -dx, -dy);
  const spread = 0.48;
  return [
    line([tail, moved(tip, -dx * 0.8, -dy * 0.8)], { stroke: paint, weight, ends: "flat" }),
    polygon([tip, moved(neck, -dy * spread, dx * spread), moved(neck, dy * spread, -dx * spread)], { fill: paint }),
  ];
}

export function centredArrow(centre: Point, direction: Direction, length: number, style: ArrowStyle): Outline[] {
  return arrow(towards(centre, direction, -length / 2), towards(centre, direction, length / 2), style);
}
