// The signs that an argument puts on a grid besides marks. All are in the paint `mark`.
import type { Layout } from "../../drawing/layout.js";
import {
  type Box,
  boxAround,
  centreOf,
  circle,
  type Drawn,
  line,
  moved,
  type Point,
  rect,
} from "../../drawing/shape.js";
import { text, textWidth } from "../../drawing/text.js";
import type { Grid } from "../../puzzle/grid.js";

const LABEL_SIZE = 0.34;
// biome-ignore format: a table
const OUTWARDS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** A line round some cells, which keeps `inset` inside them so that two that share a side both show. */
export function outlineShapes(cells: readonly Box[], inset: number): Drawn[] {
  const keyOf = ({ x, y }: Point): string => `${Math.round(10 * x)} ${Math.round(10 * y)}`;
  const inside = new Set(cells.map(keyOf));
  return cells.flatMap((cell) => {
    const has = (dx: number, dy: number): boolean => inside.has(keyOf(moved(cell, dx, dy)));
    return OUTWARDS.filter(([dx, dy]) => !has(dx, dy)).map(([dx, dy]) => {
      const middle = moved(centreOf(cell), dx * (0.5 - inset), dy * (0.5 - inset));
      const ends = [1, -1].map((way) => {
        const [ax, ay] = [way * dy, way * dx];
        const turn = !has(ax, ay) ? -inset : has(ax + dx, ay + dy) ? inset : 0;
        return moved(middle, ax * (0.5 + turn), ay * (0.5 + turn));
      });
      return line(ends, { stroke: "mark", weight: 0.06 });
    });
  });
}

export function badgeShapes(centre: Point, label: string): Drawn[] {
  return [
    circle(centre, 0.17, { fill: "mark" }),
    text(centre, label, 0.27, { fill: "paper", bold: true, within: 0.3 }),
  ];
}

/** At the bottom left of a cell, clear of its clue or mark. */
export function labelShapes(cell: Box, label: string): Drawn[] {
  const width = Math.min(0.84, textWidth(label) * LABEL_SIZE);
  const centre = moved(cell, 0.09 + width / 2, 0.77);
  return [
    rect(boxAround(centre, width + 0.06, LABEL_SIZE), { fill: "paper" }),
    text(centre, label, LABEL_SIZE, { fill: "mark", bold: true, within: width }),
  ];
}

function isDark(grid: Grid, site: number): boolean {
  return (grid.x(site % grid.size) + grid.y(site % grid.size)) % 2 === 0;
}

export function darkCells(grid: Grid, layout: Layout): Box[] {
  return layout.cells.filter((_, cell) => isDark(grid, cell));
}

export function chessboardCorners({ corners }: Grid, layout: Layout): Drawn[] {
  return layout.corners.map((box, corner) =>
    circle(centreOf(box), 0.12, { fill: isDark(corners, corner) ? "mark" : "paper", stroke: "mark", weight: 0.035 }),
  );
}
