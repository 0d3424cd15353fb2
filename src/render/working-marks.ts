// What a solver writes on the way: marks with the signs for an empty site, and pencil notes.
import type { Layout } from "../drawing/layout.js";
import {
  type Box,
  boxAround,
  centreOf,
  circle,
  type Drawn,
  line,
  moved,
  onTier,
  type Paint,
  type Point,
  rect,
  type Shape,
} from "../drawing/shape.js";
import { text, textWidth } from "../drawing/text.js";
import { markLookOf } from "../looks/look-of.js";
import { Board, MARKED, type MarkLayer } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import { isLink } from "../puzzle/lattice.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { markShapes } from "./marks.js";

const THINNEST = 0.035;
const LINK_NOTE_SIZE = 0.28;

/** A shape at another size, with what was at `from` put at `to`. */
export function scaled<S extends Drawn>(shape: S, factor: number, from: Point, to = from): S {
  const at = ({ x, y }: Point): Point => ({ x: to.x + (x - from.x) * factor, y: to.y + (y - from.y) * factor });
  const drawn: Drawn = shape;
  if (drawn.kind === "text") return { ...shape, ...at(drawn), size: drawn.size * factor };
  const pen = { ...shape, weight: drawn.weight && Math.max(THINNEST, drawn.weight * factor) };
  if (drawn.kind === "line") return { ...pen, points: drawn.points.map(at) };
  if (drawn.kind === "circle") return { ...pen, ...at(drawn), radius: drawn.radius * factor };
  if (drawn.kind === "path") return { ...pen, ...at(drawn), size: drawn.size * factor };
  return { ...pen, ...at(drawn), width: drawn.width * factor, height: drawn.height * factor };
}

/** Where there is no border, a short bar joins the two cells. */
function joinShape(board: Board, edge: number, box: Box, stroke: Paint): Drawn {
  const [first, second] = board.grid.edges[edge];
  const [dx, dy] = board.grid.y(first) === board.grid.y(second) ? [0.17, 0] : [0, 0.17];
  return line([moved(centreOf(box), dx, dy), moved(centreOf(box), -dx, -dy)], { stroke, weight: 0.07 });
}

/** A mark that the solver has made, which shows even if it says that the site is empty. */
export function madeMarkShapes(layout: Layout, board: Board, layer: MarkLayer, site: number, paint?: Paint): Shape[] {
  if (board.tokens(layer)[site] === NOTHING && markLookOf(layer).role === "border")
    return onTier("mark", [joinShape(board, site, layout.marks[layer.name][site], paint ?? "mark")]);
  return markShapes(layout, board, layer, site, { paint, showEmpty: true });
}

/** One site's pencil notes. Those in `struck` are crossed out. */
export interface Pencilled {
  readonly layer: MarkLayer;
  readonly site: number;
  readonly tokens: readonly string[];
  readonly struck?: readonly string[];
}

/** A mark as it looks with no others round it. */
function loneMark(puzzle: Puzzle, layout: Layout, layer: MarkLayer, site: number, token: string): Shape[] {
  const { marks } = puzzle.once(loneMark, () => Board.start(puzzle));
  const board = new Board(puzzle, { ...marks, [layer.name]: marks[layer.name].with(site, token) });
  return markShapes(layout, board, layer, site);
}

function smallMark(puzzle: Puzzle, layout: Layout, { layer, site }: Pencilled, token: string, slot: Box): Drawn[] {
  const [at, side] = [centreOf(slot), slot.width];
  if (isLink(layer.place)) return [text(at, token === NOTHING ? "0" : token, LINK_NOTE_SIZE, { fill: "mark" })];
  if (token === NOTHING) return [circle(at, side * 0.17, { fill: "mark" })];
  const isWritten = markLookOf(layer).role === "text";
  if (isWritten && token === MARKED) return [rect(boxAround(at, side * 0.7), { fill: "mark" })];
  const figure = isWritten ? [] : loneMark(puzzle, layout, layer, site, token);
  if (figure.length === 0) return [text(at, token, side * 1.05, { fill: "mark", within: side })];
  return figure.map((shape) => scaled(shape, side, centreOf(layout.marks[layer.name][site]), at));
}

/** In a cell the notes stand in rows from the top left. On a line they stand side by side. */
function slotsOf(layer: MarkLayer, box: Box, count: number): Box[] {
  const indexes = Array.from({ length: count }, (_, index) => index);
  if (isLink(layer.place)) {
    const pitch = 1.4 * textWidth("0") * LINK_NOTE_SIZE;
    return indexes.map((index) => boxAround(moved(centreOf(box), pitch * (index - (count - 1) / 2), 0), pitch, 0.3));
  }
  const perRow = Math.max(markLookOf(layer).role === "text" ? 3 : 2, Math.ceil(Math.sqrt(count)));
  const pitch = 0.86 / perRow;
  return indexes.map((index) => ({
    x: box.x + 0.07 + pitch * (index % perRow),
    y: box.y + 0.07 + pitch * Math.floor(index / perRow),
    width: pitch,
    height: pitch,
  }));
}

export function noteShapes(puzzle: Puzzle, layout: Layout, notes: Pencilled): Drawn[] {
  const { layer, site, tokens, struck = [] } = notes;
  const slots = slotsOf(layer, layout.marks[layer.name][site], tokens.length);
  const backing = isLink(layer.place) ? slots.map((slot) => rect(slot, { fill: "paper" })) : [];
  const strokes = slots
    .filter((_, index) => struck.includes(tokens[index]))
    .map((slot) =>
      line([moved(slot, 0.02, slot.height - 0.02), moved(slot, slot.width - 0.02, 0.02)], {
        stroke: "error",
        weight: 0.04,
      }),
    );
  return [
    ...backing,
    ...tokens.flatMap((token, index) => smallMark(puzzle, layout, notes, token, slots[index])),
    ...strokes,
  ];
}
