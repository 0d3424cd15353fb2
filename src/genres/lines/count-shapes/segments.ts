// The lines of the figure: their tokens, and how they are drawn and edited.

import { STROKE } from "../../../codecs/penpa-drawing.js";
import { nearestCorner } from "../../../drawing/hits.js";
import { line, type Point, WEIGHT } from "../../../drawing/shape.js";
import { plainSpots, type Tool } from "../../../looks/editing.js";
import { namedClueLook } from "../../../looks/names.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";
import type { Kind } from "../../../puzzle/kinds.js";

function endsOf(token: string): Point[] {
  const [x1, y1, x2, y2] = segment.read(token) ?? [0, 0, 1, 1];
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

/** The token of a line between two corners of the grid. */
function tokenOf({ corners }: Grid, [from, to]: readonly Point[]): string | undefined {
  const token = segment.write([from.x, from.y, to.x, to.y]);
  return [from, to].every(({ x, y }) => corners.at(x, y) !== OFF) && segment.read(token) ? token : undefined;
}

function distanceFrom(token: string, { x, y }: Point): number {
  const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = endsOf(token);
  const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
  const along = Math.max(0, Math.min(1, share));
  return Math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y);
}

function segmentTool({ field }: ClueLayer): Tool {
  return {
    label: "Lines",
    help: "Drag from corner to corner to draw a line. Click a line to take it away.",
    spots: (layout) => plainSpots(layout.corners),
    apply(puzzle, _, { path, erases }) {
      const tokens = puzzle.fields[field] ?? [];
      const [from, to] = [path[0], path[path.length - 1]].map(nearestCorner);
      if (!erases && (from.x !== to.x || from.y !== to.y)) {
        const drawn = tokenOf(puzzle.grid, [from, to]);
        return drawn && !tokens.includes(drawn) ? puzzle.withFields({ [field]: [...tokens, drawn] }) : puzzle;
      }
      const hit = tokens.findLast((token) => distanceFrom(token, path[0]) < 0.2);
      return hit === undefined ? puzzle : puzzle.withFields({ [field]: tokens.filter((token) => token !== hit) });
    },
  };
}

const segmentsLook = namedClueLook("segments", {
  drawLayer: (puzzle, layer) =>
    puzzle.clues(layer).map(({ token }) => line(endsOf(token), { stroke: "ink", weight: WEIGHT.figure })),
  moved: (token, { grid, to }) => tokenOf(grid, endsOf(token).map(to)),
  parts: "together",
  canonical: (tokens) => [...new Set(tokens)],
  isStructure: true,
  tools: (layer) => [segmentTool(layer)],
  penpa: {
    strokes: {
      of({ token }) {
        const [from, to] = endsOf(token);
        return [{ from: [2 * from.x, 2 * from.y], to: [2 * to.x, 2 * to.y], style: STROKE.bold }];
      },
      read: ({ from, to }, grid) =>
        tokenOf(
          grid,
          [from, to].map(([x, y]) => ({ x: x / 2, y: y / 2 })),
        ),
    },
  },
});

/** From one corner to another: x1, y1, x2, y2. */
export type Segment = readonly [number, number, number, number];

export const segment: Kind<Segment> = {
  look: segmentsLook,
  expects: "a segment between two corners, such as 0,1-4,1",
  read(token) {
    const match = /^(\d{1,4}),(\d{1,4})-(\d{1,4}),(\d{1,4})$/.exec(token);
    if (match === null) return undefined;
    const [x1, y1, x2, y2] = match.slice(1).map(Number);
    return x1 === x2 && y1 === y2 ? undefined : [x1, y1, x2, y2];
  },
  write: ([x1, y1, x2, y2]) => `${x1},${y1}-${x2},${y2}`,
};
