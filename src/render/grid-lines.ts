import type { Layout } from "../drawing/layout.js";
import {
  type Box,
  circle,
  grown,
  line,
  moved,
  type Outline,
  onTier,
  type Point,
  rect,
  type Shape,
  type Style,
  THIN,
  WEIGHT,
} from "../drawing/shape.js";
import { edgesWith, pageOf } from "../looks/page.js";
import { type Grid, range } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";

const BOLD: Style = { stroke: "ink", weight: WEIGHT.border, ends: "square" };
const HEAVIER: Style = { stroke: "ink", weight: WEIGHT.figure, ends: "flat" };
/** Most of the frame lies outside the grid, so that it does not crowd the outer cells. */
const FRAME_OUTSET = 0.025;

/** The stretches from 0 to `length` in which `has` holds. */
function stretches(length: number, has: (index: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (const index of range(length).filter(has)) {
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}

/** The chosen edges, joined into lines that are as long as they can be. */
function alongEdges(grid: Grid, origin: Point, has: (edge: number) => boolean, style: Style): Outline[] {
  const at = (x: number, y: number): Point => ({ x: origin.x + x, y: origin.y + y });
  const upright = range(grid.width - 1, 1).flatMap((x) =>
    stretches(grid.height, (y) => has(grid.edgeTowards(grid.at(x, y), "w"))).map(([a, b]) => [at(x, a), at(x, b)]),
  );
  const level = range(grid.height - 1, 1).flatMap((y) =>
    stretches(grid.width, (x) => has(grid.edgeTowards(grid.at(x, y), "n"))).map(([a, b]) => [at(a, y), at(b, y)]),
  );
  return [...upright, ...level].map((ends) => line(ends, style));
}

function heavierLines({ width, height }: Grid, origin: Point, every: number): Outline[] {
  const cuts = (length: number): number[] => range(Math.ceil(length / every) - 1, 1).map((part) => part * every);
  return [
    ...cuts(width).map((x) => line([moved(origin, x, 0), moved(origin, x, height)], HEAVIER)),
    ...cuts(height).map((y) => line([moved(origin, 0, y), moved(origin, width, y)], HEAVIER)),
  ];
}

function diagonalLines({ x, y, width, height }: Box): Outline[] {
  const style: Style = { stroke: "shade", weight: WEIGHT.figure, ends: "flat" };
  return [0, width].map((from) => line([moved({ x, y }, from, 0), moved({ x, y }, width - from, height)], style));
}

function cornerDots({ corners }: Grid, origin: Point): Outline[] {
  return corners.cells.map((corner) =>
    circle(moved(origin, corners.x(corner), corners.y(corner)), 0.065, { fill: "ink" }),
  );
}

/** The lines and the frame of every grid. */
export function gridShapes(puzzle: Puzzle, layout: Layout): Shape[] {
  const { lines = "solid", frame = true, heavierEvery, diagonals } = puzzle.genre.look ?? {};
  const bold = pageOf(puzzle).borders;
  const missing = edgesWith(puzzle, "missing");
  const isRuled = lines === "solid" || lines === "dashed";
  const isThin = (edge: number): boolean => isRuled && !missing.has(edge);
  const thin = { ...THIN, dashed: lines === "dashed" };
  const rim = puzzle.genre.answer.layers
    .filter(({ place }) => place === "rim")
    .flatMap(({ name }) => layout.marks[name]);
  const oneGrid = (box: Box): Shape[] => [
    ...onTier("grid", alongEdges(puzzle.grid, box, isThin, thin)),
    ...onTier("grid", heavierEvery ? heavierLines(puzzle.grid, { x: box.x, y: box.y }, heavierEvery) : []),
    ...onTier("grid", diagonals ? diagonalLines(box) : []),
    ...onTier("grid", frame || !isRuled ? [] : [rect(box, thin)]),
    ...onTier("grid", lines === "dots" ? cornerDots(puzzle.grid, box) : []),
    ...onTier(
      "clue",
      alongEdges(puzzle.grid, box, (edge) => bold.has(edge), BOLD),
    ),
    ...onTier("clue", frame ? [rect(grown(box, FRAME_OUTSET), { stroke: "ink", weight: WEIGHT.frame })] : []),
  ];
  return [
    ...onTier(
      "grid",
      rim.map((box) => rect(box, THIN)),
    ),
    ...[...new Set([layout.grid, ...layout.sheets])].flatMap(oneGrid),
  ];
}
