import { cellsIn } from "../../codecs/fields.js";
import {
  beside,
  centreOf,
  type Drawing,
  type Glyph,
  type Point,
  pointOf,
  STROKE,
  SURFACE,
  sideOf,
  surface,
  symbol,
  TEXT_MODE,
  TEXT_STYLE,
  text,
} from "../../codecs/penpa-drawing.js";
import { wallsOf } from "../../codecs/regions.js";
import { fieldLayers } from "../../format/write.js";
import { sheetCount } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import { type Direction, range } from "../../puzzle/grid.js";
import type { ArrowNumber, Segment } from "../../puzzle/kinds.js";
import type { ClueLook } from "../../puzzle/look.js";
import type { Clue, Puzzle } from "../../puzzle/puzzle.js";
import { CROSS_ARROWS, GATE_SYMBOLS, glyphOfFigure, NUMBER_ARROWS, SYMBOL_ARROWS } from "./figures.js";

const PANELS_IN_A_ROW = 3;
const LETTERS_IN_A_CELL = 2.6;
const NARROWEST_CAPTION = 6;

/** Where a sheet lies. Several sheets follow the printed grid, with a cell between them. */
export function sheetOffset(puzzle: Puzzle, sheet: number): Point {
  const panel = puzzle.genre.answer.sheets === undefined ? 0 : sheet + 1;
  const { width, height } = puzzle.grid;
  return [2 * (width + 1) * (panel % PANELS_IN_A_ROW), 2 * (height + 1) * Math.floor(panel / PANELS_IN_A_ROW)];
}

/** How many rows of clues lie between a layer and its side. */
export function depthOf(clues: readonly ClueLayer[], layer: ClueLayer): number {
  const fields = [...new Set(clues.filter(({ place }) => place === layer.place).map(({ field }) => field))];
  return fields.indexOf(layer.field);
}

export function isShaded({ answer }: Genre): boolean {
  return answer.layers.some(({ look }) => look.kind === "shade");
}

function glyphsOf(genre: Genre, look: ClueLook, { token, value }: Clue<unknown>): Glyph[] {
  switch (look.kind) {
    case "number":
      return [
        text(token),
        ...(look.backdrop ? [surface(look.backdrop === "gray" ? SURFACE.light : SURFACE.gray)] : []),
      ];
    case "ring-list":
      return [
        /^.(,.){0,3}$/.test(token) ? text(token.replaceAll(",", ""), TEXT_MODE.ring) : text(token, TEXT_MODE.small),
      ];
    case "arrow-number": {
      const { count, direction } = value as ArrowNumber;
      return [text(`${count}_${NUMBER_ARROWS.indexOf(direction)}`, TEXT_MODE.arrow)];
    }
    case "compass":
      return [
        symbol(
          "arrow_cross",
          CROSS_ARROWS.map((direction) => Number(token.split(",").includes(direction))),
        ),
      ];
    case "figure":
      // A black cell would pass for one that the solver has shaded.
      return [
        look.figures[token] === "blocked" && isShaded(genre)
          ? surface(SURFACE.gray)
          : glyphOfFigure(look.figures[token]),
      ];
    case "gate": {
      const [gate, heading] = token.split("-") as ["in" | "out", Direction];
      return [symbol(GATE_SYMBOLS[gate], SYMBOL_ARROWS.indexOf(heading) + 1)];
    }
    default:
      return [text(token)];
  }
}

function drawLayer(puzzle: Puzzle, layer: ClueLayer, { marks, strokes }: Drawing): void {
  const { grid, genre } = puzzle;
  const { look } = layer.kind;
  const depth = depthOf(genre.clues, layer);
  const stroke = (edge: number, style: number | "erased"): void => {
    const [from, to] = sideOf(grid, edge);
    strokes.push({ from, to, style });
  };
  if (look.kind === "region") {
    for (const [edge, isWall] of wallsOf(grid, cellsIn(puzzle, layer.field)).entries())
      if (isWall) stroke(edge, STROKE.bold);
    return;
  }
  if (layer.heading !== undefined && layer.place === "top") {
    marks.push({ at: beside(grid, "top", -2 * depth - 1, depth), glyph: glyphOfFigure(layer.heading) });
  }
  for (const clue of puzzle.clues(layer)) {
    if (look.kind === "border") stroke(clue.site, look.style === "bold" ? STROKE.bold : "erased");
    else if (look.kind === "segments") {
      const [x1, y1, x2, y2] = (clue.value as Segment).map((coordinate) => 2 * coordinate);
      strokes.push({ from: [x1, y1], to: [x2, y2], style: STROKE.bold });
    } else if (look.kind === "line-list") {
      const parts = clue.token.split(",");
      if (layer.place === "top" || layer.place === "left") parts.reverse();
      for (const [index, part] of parts.entries())
        marks.push({ at: pointOf(grid, layer, clue.site, depth + index), glyph: text(part) });
    } else if (layer.place !== "whole") {
      for (const glyph of glyphsOf(genre, look, clue))
        marks.push({ at: pointOf(grid, layer, clue.site, depth), glyph });
    }
  }
}

/** The cells that take no part. */
export function blockedCells(puzzle: Puzzle): number[] {
  return puzzle.genre.clues.flatMap((layer) => {
    const { look } = layer.kind;
    const clues =
      look.kind === "figure" ? puzzle.clues(layer).filter(({ token }) => look.figures[token] === "blocked") : [];
    return clues.map(({ site }) => site);
  });
}

/** Blocked cells are left off the board, so that the frame runs round them, unless that would change its size. */
function cellsOnBoard(puzzle: Puzzle): readonly number[] {
  const { cells, rows, columns, width, height } = puzzle.grid;
  const blocked = new Set(blockedCells(puzzle));
  const outermost = [rows[0], rows[height - 1], columns[0], columns[width - 1]];
  return outermost.some((line) => line.every((cell) => blocked.has(cell)))
    ? cells
    : cells.filter((cell) => !blocked.has(cell));
}

/** The gray numbers or letters that help the solver and are no clues. */
export function lineLabels(puzzle: Pick<Puzzle, "genre" | "grid">): { at: Point; label: string }[] {
  const { grid } = puzzle;
  const aids = puzzle.genre.look?.aids ?? [];
  const along = (side: "top" | "bottom" | "right", label: (line: number) => string): { at: Point; label: string }[] =>
    range(side === "right" ? grid.height : grid.width).map((line) => ({
      at: beside(grid, side, 2 * line + 1),
      label: label(line),
    }));
  const weight = (line: number): string => String(line + 1);
  return [
    ...(aids.includes("line-weights") ? [...along("bottom", weight), ...along("right", weight)] : []),
    ...(aids.includes("column-letters") ? along("top", (line) => (line + 10).toString(36).toUpperCase()) : []),
  ];
}

function captionLines(puzzle: Puzzle, columns: number): string[] {
  const lines: string[] = [];
  for (const { field, place, kind } of fieldLayers(puzzle.genre)) {
    const tokens = place === "whole" && kind.look.kind !== "segments" ? (puzzle.fields[field] ?? []) : [];
    if (tokens.length > 0) lines.push(`${field[0].toUpperCase()}${field.slice(1)}:`);
    for (const token of tokens) {
      const longer = `${lines[lines.length - 1]} ${token}`;
      if (longer.length <= columns * LETTERS_IN_A_CELL) lines[lines.length - 1] = longer;
      else lines.push(token);
    }
  }
  return lines;
}

/** The fields of the whole puzzle, as lines of text below everything else. */
function drawCaptions(puzzle: Puzzle, { cells, marks }: Drawing): number {
  const bottom = [...cells, ...marks.map((mark) => mark.at)].reduce((most, [, y]) => Math.max(most, y | 1), 0);
  const lines = captionLines(puzzle, Math.max(NARROWEST_CAPTION, puzzle.grid.width));
  for (const [index, line] of lines.entries())
    marks.push({ at: [1, bottom + 2 * index + 2], glyph: text(line, TEXT_MODE.long) });
  return lines.reduce((most, line) => Math.max(most, Math.ceil(line.length / LETTERS_IN_A_CELL)), 0);
}

/** A puzzle as Penpa+ is to show it, by the looks of its layers, and the columns that its captions need. */
export function drawClues(puzzle: Puzzle): { drawing: Drawing; captionColumns: number } {
  const { grid, genre } = puzzle;
  const offsets: Point[] = [[0, 0]];
  if (genre.answer.sheets !== undefined)
    offsets.push(...range(sheetCount(puzzle)).map((sheet) => sheetOffset(puzzle, sheet)));
  const centres = cellsOnBoard(puzzle).map((cell) => centreOf(grid, cell));
  const cells = offsets.flatMap(([dx, dy]) => centres.map(([x, y]): Point => [x + dx, y + dy]));
  const drawing: Drawing = { cells, marks: [], strokes: [] };
  for (const layer of genre.clues) drawLayer(puzzle, layer, drawing);
  for (const { at, label } of lineLabels(puzzle))
    drawing.marks.push({ at, glyph: text(label, TEXT_MODE.normal, TEXT_STYLE.gray) });
  return { drawing, captionColumns: drawCaptions(puzzle, drawing) };
}
