import { boxAround, circle, type Outline, type Paint, type Point, rect, type Style, WEIGHT } from "../drawing/shape.js";
import type { Figure } from "../puzzle/look.js";

const STAR = "M0-37 9-10 38-10 14 7 23 34 0 17-23 34-14 7-38-10-9-10Z";
const CROWN = "M-17 16A14 14 0 0 1-26-8 14 14 0 0 1-14-26 15 15 0 0 1 14-26 14 14 0 0 1 26-8 14 14 0 0 1 17 16Z";
const TRUNK = "M-4 14H4L5 31 11 38H-11L-5 31Z";
const TENT = "M0-30 35 31H-35Z";
const TENT_DOOR = "M0-4 13 31H-13Z";
const TENT_POLES = "M-5-38 0-30 5-38";
const SPIKES = "M-33 0H33M0-33V33M-23-23 23 23M-23 23 23-23";
const GOAT_HORNS = "M-10-16C-11-28-17-34-28-33-20-42-3-38-2-17ZM10-16C11-28 17-34 28-33 20-42 3-38 2-17Z";
const GOAT_EARS = "M-14-13Q-28-17-37-4-24 1-14-5ZM14-13Q28-17 37-4 24 1 14-5Z";
const GOAT_BEARD = "M-7 23 0 41 7 23Z";
const GOAT_HEAD = "M0-19C12-19 17-14 16-3L10 19Q8 26 0 26-8 26-10 19L-16-3C-17-14-12-19 0-19Z";
const GOAT_FACE = "M-7-4V-2M7-4V-2M-3 15 0 18 3 15";
const WOLF_HEAD = "M-27-38-10-21H10L27-38 29-10 37 6 27 9 29 15 14 22 7 37H-7L-14 22-29 15-27 9-37 6-29-10Z";
const WOLF_FACE = "M-21-8-6-1-9 3-17 1ZM21-8 6-1 9 3 17 1ZM-6 22H6L0 29ZM-23-27-16-19-23-15ZM23-27 16-19 23-15Z";

/** Figures that lie behind whatever else their cell holds. */
export function isBackdrop(figure: Figure): boolean {
  return figure === "blocked" || figure === "gray";
}

/** A figure that fits a square of side `size`. */
export function figureShapes(figure: Figure, { x, y }: Point, paint: Paint, size = 1): Outline[] {
  const path = (data: string, style: Style): Outline => ({ kind: "path", x, y, size, data, ...style });
  const disc = (radius: number, style: Style): Outline => circle({ x, y }, radius * size, style);
  const pen = (weight: number): Style => ({ stroke: paint, weight: weight * size });
  // As with numbers, a printed sign is bold and a written one is not.
  const sign = pen(paint === "ink" ? 0.11 : 0.065);
  const solid = { fill: paint };
  const hollow: Style = { fill: "paper", ...pen(WEIGHT.fine) };
  switch (figure) {
    case "blocked":
      return [rect(boxAround({ x, y }, size), solid)];
    case "gray":
      return [rect(boxAround({ x, y }, size), { fill: "gray" })];
    case "cross":
      return [path("M-20-20 20 20M-20 20 20-20", pen(0.055))];
    case "circle":
      return [disc(0.3, pen(0.055))];
    case "large-circle":
      return [disc(0.41, pen(WEIGHT.fine))];
    case "dot":
      return [disc(0.14, solid)];
    case "star":
      return [path(STAR, solid)];
    case "tree":
      return [path(TRUNK, solid), path(CROWN, { fill: "shade", ...pen(WEIGHT.fine) })];
    case "tent":
      return [path(TENT, { ...hollow, ...pen(0.055) }), path(TENT_DOOR, solid), path(TENT_POLES, pen(0.05))];
    case "mine":
      return [
        path(SPIKES, pen(0.07)),
        disc(0.235, solid),
        circle({ x: x - 0.08 * size, y: y - 0.08 * size }, 0.055 * size, { fill: "paper" }),
      ];
    case "goat":
      return [
        path(GOAT_HORNS + GOAT_BEARD, solid),
        path(GOAT_EARS, hollow),
        path(GOAT_HEAD, hollow),
        path(GOAT_FACE, pen(0.05)),
      ];
    case "wolf":
      return [path(WOLF_HEAD, solid), path(WOLF_FACE, { fill: "paper" })];
    case "plus":
      return [path("M-26 0H26M0-26V26", { ...sign, ends: "flat" })];
    case "minus":
      return [path("M-26 0H26", { ...sign, ends: "flat" })];
    case "nought":
      return [disc(0.26, sign)];
    case "ex":
      return [path("M-23-23 23 23M-23 23 23-23", sign)];
    case "crossing":
      return [path("M-19-19 19 19M-19 19 19-19", { ...pen(0.12), ends: "flat" })];
    case "path-end":
      return [disc(0.27, solid)];
    case "path-body":
      return [rect(boxAround({ x, y }, 0.44 * size), solid)];
  }
}
