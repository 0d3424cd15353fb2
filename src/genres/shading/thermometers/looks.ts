import { circle, type Drawn, line, onTier, type Paint, type Point } from "../../../drawing/shape.js";
import type { Grid } from "../../../puzzle/grid.js";
import type { DeclaredClueLook, DeclaredMarkLook } from "../../../puzzle/look.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { tubeTool } from "./tube-tool.js";

/** The radius of a bulb, and half the width of a tube. */
interface Girth {
  readonly bulb: number;
  readonly tube: number;
}

const GLASS: Girth = { bulb: 0.39, tube: 0.215 };
const HOLLOW: Girth = { bulb: 0.345, tube: 0.17 };
const MERCURY: Girth = { bulb: 0.295, tube: 0.12 };
/** How far a tube runs on past the middle of its last cell. */
const TIP = 0.17;
/** A cell's mercury reaches a little into the next cell, so that no seam shows. */
const JOINT = 0.51;

/** The point at a distance from the middle of a cell, towards a neighbour. */
function towards(grid: Grid, cell: number, next = cell, distance = 0): Point {
  const along = (of: (cell: number) => number): number => of(cell) + 0.5 + distance * (of(next) - of(cell));
  return { x: along((each) => grid.x(each)), y: along((each) => grid.y(each)) };
}

function tipOf(grid: Grid, cells: readonly number[]): Point {
  return towards(grid, cells[cells.length - 1], cells.at(-2), -TIP);
}

function silhouette(grid: Grid, cells: readonly number[], { bulb, tube }: Girth, paint: Paint): Drawn[] {
  const points = [...cells.slice(0, -1).map((cell) => towards(grid, cell)), tipOf(grid, cells)];
  const stem = cells.length > 1 ? [line(points, { stroke: paint, weight: 2 * tube })] : [];
  return [circle(points[0], bulb, { fill: paint }), ...stem];
}

/** Outlined tubes, which lie over the grid's lines and under the mercury. */
export const tubeLook: DeclaredClueLook = {
  kind: "path",
  bulb: true,
  drawLayer: (puzzle, layer) =>
    onTier(
      "grid",
      puzzle
        .clues(layer)
        .filter(({ cells }) => cells.length > 0)
        .flatMap(({ cells }) => [
          ...silhouette(puzzle.grid, cells, GLASS, "ink"),
          ...silhouette(puzzle.grid, cells, HOLLOW, "paper"),
        ]),
    ),
  tools: (layer) => [tubeTool(layer)],
};

/** Shading that fills the tube and not the cell. */
export function mercuryLook(
  tubesByCell: (puzzle: Puzzle) => readonly (readonly number[] | undefined)[],
): DeclaredMarkLook {
  return {
    kind: "shade",
    fill: () => undefined,
    draw({ board: { puzzle, grid }, site, centre, paint }) {
      const cells = tubesByCell(puzzle)[site] ?? [site];
      const at = cells.indexOf(site);
      const pen = { stroke: paint, weight: 2 * MERCURY.tube };
      const joints = [cells[at - 1], cells[at + 1]]
        .filter((next) => next !== undefined)
        .map((next) => line([centre, towards(grid, site, next, JOINT)], { ...pen, ends: "flat" }));
      const tip = at > 0 && at === cells.length - 1 ? [line([centre, tipOf(grid, cells)], pen)] : [];
      return [circle(centre, at === 0 ? MERCURY.bulb : MERCURY.tube, { fill: paint }), ...joints, ...tip];
    },
    help: "Click or drag to fill; the right button marks a cell empty.",
  };
}
