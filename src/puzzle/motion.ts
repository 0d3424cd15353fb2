import type { Point } from "../drawing/shape.js";
import { COMPASS, directionOf, type Grid, STEP } from "./grid.js";

export type Turn = "turn" | "mirror" | "flip" | "transpose";

/** The new grid, and where a point of the old one lies in it. */
export interface Motion {
  readonly grid: Grid;
  to(point: Point): Point;
}

export function turnedStep({ to }: Motion, step: Point): Point {
  const [origin, tip] = [to({ x: 0, y: 0 }), to(step)];
  return { x: tip.x - origin.x, y: tip.y - origin.y };
}

/** A token with the directions that end its parts turned, as in `2n`, `n,e` and `in-se`. */
export function withDirectionsTurned(token: string, motion: Motion): string {
  return token.replace(/[nesw]+(?=,|$)/g, (name) => {
    const direction = directionOf(name);
    if (direction === undefined) return name;
    const step = turnedStep(motion, { x: STEP[direction][0], y: STEP[direction][1] });
    return COMPASS.find((way) => STEP[way][0] === step.x && STEP[way][1] === step.y) ?? name;
  });
}
