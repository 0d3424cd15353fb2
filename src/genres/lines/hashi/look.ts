import { GREEN_LINE } from "../../../codecs/penpa-tools.js";
import { towards } from "../../../drawing/arrow.js";
import { cellAt, headingOf } from "../../../drawing/hits.js";
import { type Drawn, line, type Point } from "../../../drawing/shape.js";
import { lineLook } from "../../../looks/line-looks.js";
import type { MarkLook, MarkSpot, Pen, Press } from "../../../looks/mark-look.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import { type Direction, type Grid, OFF, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import { NOTHING, readNumber } from "../../../puzzle/kinds.js";
import { latticeOf } from "../../../puzzle/lattice.js";
import { markedWith, stretchesBySite } from "../../../puzzle/stretches.js";

const ISLAND_RADIUS = 0.41;
const WEIGHT = 0.065;
/** How far each of two bridges lies from the middle. */
const ASIDE = 0.11;
/** A press that has come this far shows which way it is heading. */
const HEADING_SHOWS = 0.45;

/** The direction from an edge's first cell to its second, and one at a right angle to it. */
function axesOf(grid: Grid, edge: number): [Direction, Direction] {
  const [first, second] = grid.edges[edge];
  return grid.y(first) === grid.y(second) ? ["e", "s"] : ["s", "e"];
}

/** One edge's piece of a bridge. It stops at an island's circle, and elsewhere overlaps the next piece. */
function drawBridge({ page, board: { grid }, site, token, paint }: MarkSpot): Drawn[] {
  const [first, second] = grid.edges[site];
  const [along, across] = axesOf(grid, site);
  const { pointOf } = latticeOf(grid, "edge");
  return (token === "1" ? [0] : [-ASIDE, ASIDE]).map((aside) => {
    const end = (cell: number, inwards: Direction): Point => {
      const inset = page.clueAt("cell", cell) ? Math.sqrt(ISLAND_RADIUS ** 2 - aside ** 2) : -WEIGHT / 2;
      return towards(towards(pointOf(cell), inwards, inset), across, aside);
    };
    return line([end(first, along), end(second, opposite(along))], { stroke: paint, weight: WEIGHT, ends: "flat" });
  });
}

/** An empty gap gets one cross near its middle, but not at the centre of a cell, where another gap may cross. */
function drawCross(spot: MarkSpot): readonly Drawn[] {
  const sites = stretchesBySite(spot.board.puzzle, spot.layer)[spot.site]?.sites ?? [];
  if (sites[(sites.length - 1) >> 1] !== spot.site) return [];
  const [along] = axesOf(spot.board.grid, spot.site);
  return (
    lineLook.drawEmpty?.({ ...spot, centre: towards(spot.centre, along, sites.length % 2 === 0 ? 0.25 : 0) }) ?? []
  );
}

/** Gives one edge its next mark, and the rest of its gap the same. */
function advanceGap(pen: Pen, layer: MarkLayer, edge: number, advance: Press["advance"]): void {
  if (edge === OFF) return;
  advance(layer, edge);
  for (const site of markedWith(pen.puzzle, layer, edge)) pen.setMark(layer, site, pen.mark(layer, edge));
}

/** The edge of the gap that a tap means. Where two gaps cross it is the one with a bridge, or else the nearer. */
function tappedEdge({ pen, start }: Press, layer: MarkLayer): number {
  const { puzzle } = pen;
  const cell = cellAt(puzzle.grid, start);
  if (cell === OFF) return OFF;
  const centre = latticeOf(puzzle.grid, "edge").pointOf(cell);
  const gapAt = (edge: number): readonly number[] | undefined => stretchesBySite(puzzle, layer)[edge]?.ends;
  const ways = ORTHOGONAL.filter((way) => gapAt(puzzle.grid.edgeTowards(cell, way)));
  const edgeOf = (among: readonly Direction[]): number =>
    among.length === 0 ? OFF : puzzle.grid.edgeTowards(cell, headingOf(centre, start, among));
  if (gapAt(edgeOf(ways))?.includes(cell)) {
    return Math.hypot(start.x - centre.x, start.y - centre.y) > ISLAND_RADIUS ? edgeOf(ORTHOGONAL) : OFF;
  }
  const bridged = ways.filter((way) => readNumber(pen.mark(layer, puzzle.grid.edgeTowards(cell, way))));
  return edgeOf(bridged.length > 0 ? bridged : ways);
}

export const bridgeLook: MarkLook = {
  ...lineLook,
  draw: drawBridge,
  drawEmpty: drawCross,
  help: "Drag from an island towards another, or click between them, to lay a bridge; again for a second, and again to remove them. The right button puts a cross.",
  cycle: (tokens, button) => tokens.filter((token) => (token === NOTHING) === (button === "other")),
  drag(press, layer) {
    const { pen, start } = press;
    const { grid } = pen.puzzle;
    let isLaid = false;
    return (point) => {
      if (isLaid || Math.hypot(point.x - start.x, point.y - start.y) < HEADING_SHOWS) return isLaid;
      advanceGap(pen, layer, grid.edgeTowards(cellAt(grid, start), headingOf(start, point, ORTHOGONAL)), press.tap);
      isLaid = true;
      return true;
    };
  },
  tap(press, layer) {
    const edge = tappedEdge(press, layer);
    advanceGap(press.pen, layer, edge, press.tap);
    return edge !== OFF;
  },
  dragByKey({ pen, site, direction, advance }, layer) {
    advanceGap(pen, layer, pen.puzzle.grid.edgeTowards(site, direction), advance);
    return 0;
  },
  penpa: (page, layer) =>
    (lineLook.penpa?.(page, layer) ?? []).map((tool) => ({ ...tool, mode: ["combi", "hashi", GREEN_LINE] })),
};
