import { type Box, grown, TIERS, union } from "../../drawing/shape.js";
import { extentOf } from "../../drawing/text.js";
import type { Marks } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Scene } from "../scene.js";
import { svgElements, viewBoxOf } from "../svg.js";
import type { Diagram } from "./diagram.js";
import { type Inks, Painter } from "./painter.js";
import { alongStretches } from "./standing.js";

/** A figure is about this long, unless its cells would then be too large or too small. */
const USUAL_PIXELS = 120;
const [LEAST_PER_CELL, MOST_PER_CELL] = [18, 26];

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A box grown to the whole cells that it touches. */
function inWholeCells(box: Box, cells: readonly Box[]): Box {
  return union([box, ...cells.filter((cell) => overlap(grown(cell, -0.01), box))]);
}

/** An `<svg>` for each of the ways that fit. All show the same part of the grid: their sites, and the clues next to it. */
export function fillingFigures(puzzle: Puzzle, scene: Scene, marks: Marks, diagram: Diagram, inks: Inks): string[] {
  const fillings = diagram.fillings ?? [];
  if (fillings.flat().length === 0) return [];
  const painter = new Painter(puzzle, scene.layout, inks);
  const sites = union(alongStretches(puzzle, fillings.flat()).map((mark) => painter.boxOf(mark)));
  const clues = painter.clueBoxes(diagram).filter((box) => overlap(box, grown(sites, 0.3)));
  const bounds = grown(inWholeCells(union([sites, ...clues]), scene.layout.cells), 0.1);
  const shapes = [...scene.shapes, ...painter.standingShapes({ marks, notes: [] })].filter((shape) =>
    overlap(extentOf(shape), bounds),
  );
  const tiers = TIERS.map((tier) => {
    const own = shapes.filter((shape) => shape.tier === tier);
    return { tier, made: `<g class="gw-${tier}">${svgElements(own, inks.palette)}</g>` };
  });
  const perCell = Math.max(
    LEAST_PER_CELL,
    Math.min(MOST_PER_CELL, USUAL_PIXELS / Math.max(bounds.width, bounds.height)),
  );
  const size = `width="${Math.ceil(bounds.width * perCell)}" viewBox="${viewBoxOf({ bounds, shapes })}"`;
  return fillings.map((filling) => {
    const body = tiers.map(
      ({ tier, made }) =>
        made +
        (tier === "fill" ? painter.occupied(filling, inks.supposed) : "") +
        painter.added(marks, filling, inks.supposed, tier),
    );
    return `<svg ${size} aria-hidden="true">${body.join("")}</svg>`;
  });
}

/** It gives no count, since a step shows only the first few of many ways. */
export function fillingsCaption({ fillings = [] }: Diagram): string {
  return fillings.length === 1 ? "The way shown" : "The ways shown";
}
