import { arrow, centredArrow, towards } from "../drawing/arrow.js";
import {
  type Box,
  centreOf,
  circle,
  type Drawn,
  line,
  moved,
  onTier,
  type Paint,
  rect,
  type Shape,
  WEIGHT,
} from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { type Board, MARKED, type MarkLayer, UNDECIDED } from "../puzzle/board.js";
import { opposite } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Place } from "../puzzle/place.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { CELL_TEXT_SIZE, directionOf, figureOf, oneClueShapes, textRoom } from "./clues.js";
import { figureShapes } from "./figures.js";
import { printedBorders } from "./grid-lines.js";
import { hasMarks, type Layout } from "./layout.js";

interface MarkOptions {
  /** Replaces the usual paint of the mark, as for a trial or a hint. */
  readonly paint?: Paint;
  /** Draws a dot or a small cross where a site is known to be empty, as solvers do on the way. */
  readonly showEmpty?: boolean;
}

/** The clue that takes up the middle of a site, if there is one. */
function clueAt(puzzle: Puzzle, place: Place, site: number): Clue<unknown> | undefined {
  const bySite = puzzle.once(clueAt, () => {
    const clues = puzzle.clues(puzzle.genre.clues).filter(({ layer: { kind, place }, token }) => {
      const figure = figureOf(kind.look, token);
      return place !== "whole" && kind.look.kind !== "region" && figure !== "gray" && figure !== "large-circle";
    });
    return new Map(clues.map((clue) => [`${clue.layer.place} ${clue.site}`, clue]));
  });
  return bySite.get(`${place} ${site}`);
}

/** Whether a clue or a line runs through the middle of a site. */
function isTaken(board: Board, place: Place, site: number): boolean {
  const { puzzle, grid } = board;
  const marksOf = (kind: string): readonly boolean[] | undefined => {
    const layer = puzzle.genre.answer.layers.find(({ look }) => look.kind === kind);
    return place === "cell" && layer !== undefined ? board.marked(layer) : undefined;
  };
  const lines = marksOf("line");
  if (lines !== undefined && grid.edgesAt[site]?.some((edge) => lines[edge])) return true;
  return marksOf("clue-copy")?.[site] ?? clueAt(puzzle, place, site) !== undefined;
}

function emptyMark(board: Board, layer: MarkLayer, site: number, box: Box, paint: Paint): Drawn[] {
  if (layer.look.kind === "clue-copy" || isTaken(board, layer.place, site)) return [];
  if (layer.place === "edge")
    return figureShapes("ex", centreOf(box), paint, 0.36).map((cross) => ({ ...cross, weight: 0.035 }));
  if (layer.place === "column")
    return [circle({ x: centreOf(box).x, y: box.y + box.height + 0.22 }, 0.08, { fill: paint })];
  return [circle(centreOf(box), 0.075, { fill: paint })];
}

/** A line joins the centres of an edge's cells; a border runs between them. */
function edgeMark(board: Board, layer: MarkLayer, edge: number, box: Box, paint: Paint): Drawn[] {
  const isLine = layer.look.kind === "line";
  if (!isLine && printedBorders(board.puzzle).has(edge)) return [];
  const [a, b] = board.grid.edges[edge];
  const direction = (board.grid.y(a) === board.grid.y(b)) === isLine ? "e" : "s";
  const ends = [-0.5, 0.5].map((distance) => towards(centreOf(box), direction, distance));
  return [line(ends, { stroke: paint, weight: isLine ? WEIGHT.line : WEIGHT.border, ends: "square" })];
}

function ray(board: Board, layer: MarkLayer, cell: number, box: Box, paint: Paint): Drawn[] {
  const tokens = board.tokens(layer);
  const direction = directionOf(tokens[cell]);
  if (direction === undefined) return [];
  const centre = centreOf(box);
  const weight = 0.08;
  // Pieces overlap a little, so that no seam shows between them.
  const goesOn = tokens[board.grid.step(cell, opposite(direction))] === direction;
  const tail = towards(centre, direction, goesOn ? -0.55 : -0.5);
  return tokens[board.grid.step(cell, direction)] === direction
    ? [line([tail, towards(centre, direction, 0.5)], { stroke: paint, weight, ends: "flat" })]
    : arrow(tail, towards(centre, direction, 0.28), { paint, weight, head: 0.34 });
}

/** The diagonal that reaches a corner from each of `grid.cellsAtCorner`. */
const ARMS = ["N", "Z", "Z", "N"];

/** A diagonal, and the mirrors at its ends. Each mirror comes with the later of its two cells. */
function diagonal(board: Board, layer: MarkLayer, cell: number, paint: Paint): Drawn[] {
  const { grid, puzzle } = board;
  const tokens = board.tokens(layer);
  const [x, y, rise] = [grid.x(cell), grid.y(cell), tokens[cell] === "Z" ? 1 : 0];
  const ends = [
    { x, y: y + rise },
    { x: x + 1, y: y + 1 - rise },
  ];
  const mirrors = ends.flatMap((end) => {
    const corner = grid.corner(end.x, end.y);
    const cells = grid.cellsAtCorner(corner);
    const arms = [0, 1, 2, 3].filter((arm) => tokens[cells[arm]] === ARMS[arm]);
    const turns = arms.length === 2 && arms[0] + arms[1] !== 3;
    if (!turns || cells[arms[1]] !== cell || clueAt(puzzle, "corner", corner) !== undefined) return [];
    const level = arms[1] - arms[0] === 1;
    const middle = towards(end, level ? "s" : "e", arms[0] === 0 ? 0.11 : -0.11);
    const bar = [-0.3, 0.3].map((distance) => towards(middle, level ? "e" : "s", distance));
    return [line(bar, { stroke: paint, weight: 0.19, ends: "flat" })];
  });
  return [line(ends, { stroke: paint, weight: WEIGHT.figure }), ...mirrors];
}

function written(board: Board, layer: MarkLayer, site: number, box: Box, paint: Paint): Drawn[] {
  const token = board.tokens(layer)[site];
  const clue = clueAt(board.puzzle, layer.place, site);
  if (clue?.token === token) return [];
  const centre = centreOf(box);
  // Beside a clue that hides it, such as a ?, the value goes into the corner.
  if (clue !== undefined) return [text(moved(centre, 0.27, 0.26), token, 0.32, { fill: paint, within: 0.3 })];
  return [
    text(centre, token, CELL_TEXT_SIZE, { fill: paint, within: textRoom(board.puzzle, layer.place, site) * box.width }),
  ];
}

function strokes(board: Board, layer: MarkLayer, site: number, box: Box, paint: Paint): Drawn[] {
  const { puzzle, grid } = board;
  const { look } = layer;
  const token = board.tokens(layer)[site];
  switch (look.kind) {
    case "shade":
    case "strike":
      return [];
    case "figure": {
      const figure = look.figures[token];
      const clue = clueAt(puzzle, layer.place, site);
      const isGiven = clue !== undefined && figureOf(clue.layer.kind.look, clue.token) === figure;
      return figure === undefined || isGiven ? [] : figureShapes(figure, centreOf(box), paint);
    }
    case "number":
    case "letter":
    case "total":
      return token === MARKED ? [] : written(board, layer, site, box, paint);
    case "line":
    case "border":
      return edgeMark(board, layer, site, box, paint);
    case "ray":
      return ray(board, layer, site, box, paint);
    case "arrow": {
      const direction = directionOf(token);
      return direction === undefined
        ? []
        : centredArrow(centreOf(box), direction, 0.72, { paint, weight: 0.08, head: 0.3 });
    }
    case "diagonal":
      return diagonal(board, layer, site, paint);
    case "clue-copy": {
      const clue = clueAt(puzzle, "cell", site % grid.size);
      return clue === undefined ? [] : oneClueShapes(puzzle, clue, box, paint);
    }
  }
}

function fillPaint(puzzle: Puzzle, layer: MarkLayer, token: string): Paint | undefined {
  switch (layer.look.kind) {
    case "shade":
      // Among lines, nothing is ever written on a shaded cell, so it can be as dark as they are.
      return hasMarks(puzzle, "line") ? "mark" : "shade";
    case "strike":
      return "shade";
    case "number":
      // A layer that can shade a cell without a number has its numbers on shaded cells too.
      return token === MARKED || puzzle.once(layer.look, () => layer.tokens(puzzle).includes(MARKED))
        ? "shade"
        : undefined;
    default:
      return undefined;
  }
}

/** The mark at one site. Rays and diagonals look at their neighbours on the board, for arrowheads and mirrors. */
export function markShapes(
  layout: Layout,
  board: Board,
  layer: MarkLayer,
  site: number,
  options: MarkOptions = {},
): Shape[] {
  const token = board.tokens(layer)[site];
  const box = layout.marks[layer.name][site];
  const { paint = "mark" } = options;
  if (token === UNDECIDED) return [];
  if (token === NOTHING) return options.showEmpty ? onTier("mark", emptyMark(board, layer, site, box, paint)) : [];
  const drawn = strokes(board, layer, site, box, paint);
  const usual = fillPaint(board.puzzle, layer, token);
  const fill = usual !== undefined && drawn.length === 0 ? (options.paint ?? usual) : usual;
  return [...onTier("fill", fill === undefined ? [] : [rect(box, { fill })]), ...onTier("mark", drawn)];
}

/** Every mark of a board. */
export function boardShapes(layout: Layout, board: Board, options: MarkOptions = {}): Shape[] {
  return board.puzzle.genre.answer.layers.flatMap((layer) =>
    board.tokens(layer).flatMap((_, site) => markShapes(layout, board, layer, site, options)),
  );
}
