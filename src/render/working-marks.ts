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
import { Board, inRows, MARKED, type MarkLayer } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import { isLink } from "../puzzle/lattice.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { isInGroups } from "../puzzle/spans.js";
import { markShapes } from "./marks.js";

const THINNEST = 0.035;
const LINK_NOTE_SIZE = 0.28;
const WRITTEN_NOTE_HEIGHT = 0.25;
/** The share of a cell's width that a row of centre notes may take. */
const NOTE_ROOM = 0.84;
/** Where corner notes go, from the middle of the cell: the corners, and then the sides. */
const CORNER_SPOTS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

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
  const [at, side] = [centreOf(slot), slot.height];
  if (isLink(layer.place)) return [text(at, token === NOTHING ? "0" : token, LINK_NOTE_SIZE, { fill: "mark" })];
  if (token === NOTHING) return [circle(at, side * 0.17, { fill: "mark" })];
  const isWritten = markLookOf(layer).role === "text";
  if (isWritten && token === MARKED) return [rect(boxAround(at, slot.width * 0.7), { fill: "mark" })];
  const figure = isWritten ? [] : loneMark(puzzle, layout, layer, site, token);
  if (figure.length === 0) return [text(at, token, side * 1.05, { fill: "mark", within: slot.width })];
  return figure.map((shape) => scaled(shape, side, centreOf(layout.marks[layer.name][site]), at));
}

/** Up to two rows of written notes across the middle of a cell, if they fit. */
function centredSlots(box: Box, tokens: readonly string[]): Box[] | undefined {
  const width = Math.max(...tokens.map((token) => textWidth(token))) * WRITTEN_NOTE_HEIGHT * 1.05 + 0.02;
  const rows = Math.ceil(tokens.length / Math.floor(NOTE_ROOM / width));
  if (rows > 2) return undefined;
  return inRows(tokens, Math.ceil(tokens.length / rows)).flatMap((row, y) =>
    row.map((_, x) => {
      const at = moved(centreOf(box), width * (x - (row.length - 1) / 2), WRITTEN_NOTE_HEIGHT * (y - (rows - 1) / 2));
      return boxAround(at, width, WRITTEN_NOTE_HEIGHT);
    }),
  );
}

/** Notes that are figures, or too many for the middle, stand in rows from the top left. On a line they stand side by side. */
function slotsOf(layer: MarkLayer, box: Box, tokens: readonly string[]): Box[] {
  const [count, isWritten] = [tokens.length, markLookOf(layer).role === "text"];
  const centred = isWritten && count > 0 ? centredSlots(box, tokens) : undefined;
  if (centred !== undefined) return centred;
  const indexes = Array.from({ length: count }, (_, index) => index);
  if (isLink(layer.place)) {
    const pitch = 1.4 * textWidth("0") * LINK_NOTE_SIZE;
    return indexes.map((index) => boxAround(moved(centreOf(box), pitch * (index - (count - 1) / 2), 0), pitch, 0.3));
  }
  const perRow = Math.max(isWritten ? 3 : 2, Math.ceil(Math.sqrt(count)));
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
  const slots = slotsOf(layer, layout.marks[layer.name][site], tokens);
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

/** They keep clear of a small clue in the first corner, such as a cage's total. More than there are spots go round closer. */
export function cornerNoteShapes(puzzle: Puzzle, layout: Layout, notes: Pencilled): Drawn[] {
  const { layer, site, tokens } = notes;
  const isTaken = puzzle.once(cornerNoteShapes, () => cellsWithCornerClue(puzzle)).has(site);
  const spots = CORNER_SPOTS.slice(isTaken ? 1 : 0);
  const middle = centreOf(layout.marks[layer.name][site]);
  return tokens.flatMap((token, index) => {
    const [dx, dy] = spots[index % spots.length];
    const reach = 0.29 - 0.18 * Math.floor(index / spots.length);
    return smallMark(puzzle, layout, notes, token, boxAround(moved(middle, dx * reach, dy * reach), 0.22));
  });
}

function cellsWithCornerClue(puzzle: Puzzle): Set<number> {
  const ofGroups = puzzle.genre.clues.filter(isInGroups);
  return new Set(puzzle.clues(ofGroups).map(({ cells }) => cells[0]));
}
