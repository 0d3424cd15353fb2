import { symbol } from "../../../codecs/penpa-drawing.js";
import { ANY_CIRCLE, fitsPattern } from "../../../codecs/penpa-glyphs.js";
import { boxAround, circle, type Point, WEIGHT } from "../../../drawing/shape.js";
import type { ClueLook } from "../../../looks/clue-look.js";
import { plainSpots, type Tool } from "../../../looks/editing.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { Grid } from "../../../puzzle/grid.js";
import { type Centre, cellsUnder, centresOf, readCentre, writeCentre } from "./points.js";

const RADIUS = 0.2;

function pointOf({ x, y }: Centre): Point {
  return { x: (x + 1) / 2, y: (y + 1) / 2 };
}

/** The token of the circle that would lie nearest to a point, unless that is on the frame or beyond. */
function tokenNear(grid: Grid, { x, y }: Point): string | undefined {
  const centre = { x: Math.round(2 * x) - 1, y: Math.round(2 * y) - 1 };
  return cellsUnder(grid, centre).length > 0 ? writeCentre(centre) : undefined;
}

function circleTool(layer: ClueLayer): Tool {
  return {
    label: "Circles",
    help: "Click the middle of a cell, an edge or a corner to put a circle there, and again to take it away.",
    spots: ({ grid }) =>
      plainSpots(centresOf(Grid.of(grid.width, grid.height)).map((centre) => boxAround(pointOf(centre), 0.5))),
    apply(puzzle, _, { path, erases }) {
      const { grid } = puzzle;
      const held = puzzle.clues(layer);
      const passed = (erases ? path : path.slice(0, 1)).flatMap((point) => tokenNear(grid, point) ?? []);
      const withOnly = (kept: typeof held, ...added: string[]) =>
        puzzle.withFields({ [layer.field]: [...kept.map(({ token }) => token), ...added] });
      const others = held.filter(({ token }) => !passed.includes(token));
      if (others.length < held.length) return withOnly(others);
      const centre = erases || passed.length === 0 ? undefined : readCentre(passed[0]);
      if (centre === undefined) return puzzle;
      // Two circles on one cell can never be met, so the new one takes the place of the old.
      const under = cellsUnder(grid, centre);
      return withOnly(
        held.filter(({ cells }) => !cells.some((cell) => under.includes(cell))),
        passed[0],
      );
    },
  };
}

export const centreLook: ClueLook = {
  isStructure: true,
  sample: "r1c1 r2c2-r2c3 r3c3-r4c4",
  drawLayer: (puzzle, layer) =>
    puzzle.clues(layer).flatMap(({ token }) => {
      const centre = readCentre(token);
      return centre ? circle(pointOf(centre), RADIUS, { fill: "paper", stroke: "ink", weight: WEIGHT.figure }) : [];
    }),
  moved(token, { grid, to }) {
    const centre = readCentre(token);
    return centre && tokenNear(grid, to(pointOf(centre)));
  },
  tools: (layer) => [circleTool(layer)],
  penpa: {
    points: {
      of({ token }) {
        const centre = readCentre(token);
        return centre ? [{ at: [centre.x + 1, centre.y + 1], glyph: symbol("circle_S", 8) }] : [];
      },
      read: ({ at: [x, y], glyph }, grid) =>
        fitsPattern(glyph, ANY_CIRCLE) ? tokenNear(grid, { x: x / 2, y: y / 2 }) : undefined,
    },
  },
};
