// Marks between two points: lines on either lattice, and borders.

import { type Point as PenpaPoint, sideOf } from "../codecs/penpa-drawing.js";
import { entriesOf, GREEN_LINE, LINE } from "../codecs/penpa-tools.js";
import { towards } from "../drawing/arrow.js";
import { cellAt, edgeAlong, nearestLink, offLine } from "../drawing/hits.js";
import { type Drawn, line, moved, type Paint, type Point, WEIGHT } from "../drawing/shape.js";
import { MARKED, type MarkLayer } from "../puzzle/board.js";
import { type Grid, OFF, ORTHOGONAL, range } from "../puzzle/grid.js";
import { NOTHING, readNumber } from "../puzzle/kinds.js";
import { latticeOf } from "../puzzle/lattice.js";
import type { MarkLook, MarkSpot, Press } from "./mark-look.js";

/** Within this of a grid line, a press is on the line and not in the cell. */
export const ON_LINE = 0.22;
/** Where cells take marks too, a click or a tap must be this near, or much of a cell would count as its edges. */
const ON_LINE_AMONG_CELLS = { main: 0.09, only: 0.13 };
/** There a finger must also be this near to the middle of the edge. */
const AT_MIDDLE = 0.24;
/** The weight of a line that must not pass for a printed border. */
const AMONG_BORDERS = 0.21;
const STRAND_GAP = 0.22;
const STRAND_WEIGHT = 0.07;
/** Penpa+'s code for a double line in its answer check. */
const DOUBLE = "2";

function smallCross({ centre, paint }: MarkSpot): Drawn[] {
  return [{ kind: "path", ...centre, size: 0.36, data: "M-23-23 23 23M-23 23 23-23", stroke: paint, weight: 0.035 }];
}

/** Whether a tap means a link. Where cells are typed in, a finger always means the cell, and drags its borders. */
function isOnLink({ start, button, tapped, typed }: Press): boolean {
  if (button === "other" || !(tapped || typed)) return offLine(start) < ON_LINE;
  if (offLine(start) >= ON_LINE_AMONG_CELLS[button]) return false;
  if (button === "main") return !tapped;
  return tapped !== undefined && offLine(moved(start, 0.5, 0.5)) < AT_MIDDLE;
}

function tapLink(press: Press, layer: MarkLayer): boolean {
  const link = isOnLink(press) ? nearestLink(latticeOf(press.pen.puzzle.grid, layer.place), press.start) : OFF;
  if (link !== OFF) press.tap(layer, link);
  return link !== OFF;
}

function endsOf(grid: Grid, layer: MarkLayer, link: number): Point[] {
  const { graph, pointOf } = latticeOf(grid, layer.place);
  return graph.edges[link].map(pointOf);
}

/** The strands of a line, side by side. A `#` is one bold line. */
export function strands(
  [from, to]: readonly Point[],
  token: string,
  stroke: Paint,
  weight: number = WEIGHT.line,
): Drawn[] {
  if (token === MARKED) return [line([from, to], { stroke, weight, ends: "square" })];
  const count = readNumber(token) ?? 1;
  return range(count).map((strand) => {
    const aside = (strand - (count - 1) / 2) * STRAND_GAP;
    const ends = [from, to].map((end) => towards(end, from.y === to.y ? "s" : "e", aside));
    return line(ends, { stroke, weight: STRAND_WEIGHT, ends: "square" });
  });
}

export const lineLook: MarkLook = {
  role: "line",
  draw: ({ page, board, layer, site, token, paint }) =>
    strands(endsOf(board.grid, layer, site), token, paint, page.borders.size > 0 ? AMONG_BORDERS : WEIGHT.line),
  drawEmpty: smallCross,
  covers: (board, layer, cell) =>
    layer.place === "edge" && board.grid.edgesAt[cell]?.some((edge) => board.marked(layer)[edge]),
  entry: "drag",
  help: ({ place }) =>
    place === "edge"
      ? "Drag from cell to cell to draw the line; the right button puts a cross on an edge."
      : "Click a grid line, or drag from corner to corner, to draw the line; the right button puts a cross on it.",
  drag(press, layer) {
    const { start, button, tapped, typed } = press;
    const { grid } = press.pen.puzzle;
    if (layer.place === "grid-line") {
      if ((tapped || typed) && offLine(start) >= ON_LINE) return undefined;
      const node = ({ x, y }: Point): number => grid.corners.at(x, y);
      return press.byCorners((from, to) => press.advance(layer, grid.corners.edgeBetween(node(from), node(to))));
    }
    if (button !== "other" || !tapped)
      return press.byCells((from, to) => press.advance(layer, grid.edgeBetween(from, to)));
    return offLine(start) < ON_LINE ? () => false : undefined;
  },
  tap: tapLink,
  dragByKey({ pen, place, site, direction, crosses, advance }, layer) {
    const { grid } = pen.puzzle;
    const { graph, nodes } = latticeOf(grid, layer.place);
    const link =
      place === nodes ? graph.edgeTowards(site, direction) : grid.gridLinesRound(site)[ORTHOGONAL.indexOf(direction)];
    if (link !== OFF) advance(layer, link);
    return Number(place === nodes && link !== OFF && !crosses);
  },
  penpa({ puzzle: { grid } }, layer) {
    const entries = entriesOf(layer, (token, link) => {
      const [from, to] = endsOf(grid, layer, link).map(({ x, y }): PenpaPoint => [2 * x, 2 * y]);
      return { at: [from, to], value: token === DOUBLE ? DOUBLE : "1" };
    });
    return [
      layer.place === "edge"
        ? { ...LINE, entries }
        : { mode: ["combi", "edgex", GREEN_LINE], list: "loopedge", entries },
    ];
  },
};

/** A drag from a cell with contents spreads them; any other says that its cells belong together. */
function join(press: Press, border: MarkLayer, from: number, to: number): void {
  const { pen, typed, button, start } = press;
  const spread = typed && button !== "other" && pen.mark(typed, cellAt(pen.puzzle.grid, start));
  if (typed && spread && spread !== NOTHING) press.paint(typed, to, spread);
  else press.paint(border, pen.puzzle.grid.edgeBetween(from, to), NOTHING);
}

export const borderLook: MarkLook = {
  role: "border",
  draw({ page, board: { grid }, site, centre, paint }) {
    if (page.borders.has(site)) return [];
    const [first, second] = grid.edges[site];
    const ends = [-0.5, 0.5].map((distance) => towards(centre, grid.y(first) === grid.y(second) ? "s" : "e", distance));
    return [line(ends, { stroke: paint, weight: WEIGHT.border, ends: "square" })];
  },
  drawEmpty: smallCross,
  entry: "drag",
  help: "Drag along grid lines to draw borders; drag from cell to cell to join cells.",
  drag: (press, layer) =>
    offLine(press.start) < ON_LINE
      ? press.byCorners((from, to) => press.advance(layer, edgeAlong(press.pen.puzzle.grid, from, to)))
      : press.byCells((from, to) => join(press, layer, from, to)),
  tap: tapLink,
  dragByKey({ pen, site, direction, advance }, layer) {
    const edge = pen.puzzle.grid.edgeTowards(site, direction);
    if (edge !== OFF) advance(layer, edge);
    return 0;
  },
  penpa({ puzzle: { grid }, blockedCells }, layer) {
    const outline = new Set(blockedCells.flatMap((site) => grid.edgesAt[site]));
    const entries = entriesOf(layer, (_, edge) => (outline.has(edge) ? [] : { at: sideOf(grid, edge), value: "1" }));
    return [{ mode: ["combi", "edgesub", GREEN_LINE], list: "loopedge", entries }];
  },
};
