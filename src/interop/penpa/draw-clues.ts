import {
  beside,
  centreOf,
  type Drawing,
  type Glyph,
  type Point,
  pointOf,
  STROKE,
  sheetOffset,
  sideOf,
  TEXT_MODE,
  TEXT_STYLE,
  text,
} from "../../codecs/penpa-drawing.js";
import { wallsOf } from "../../codecs/regions.js";
import { fieldLayers } from "../../format/write.js";
import { aidsOf, clueLookOf } from "../../looks/look-of.js";
import { pageOf } from "../../looks/page.js";
import { figureOf } from "../../looks/stock-figures.js";
import { printedLabels } from "../../looks/usual-labels.js";
import { sheetCount } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import { type Grid, range } from "../../puzzle/grid.js";
import type { DeclaredFigure } from "../../puzzle/look.js";
import { siteCount } from "../../puzzle/place.js";
import type { Clue, Puzzle } from "../../puzzle/puzzle.js";

const LETTERS_IN_A_CELL = 2.6;
const NARROWEST_CAPTION = 6;

/** How many rows of clues lie between a layer and its side. */
export function depthOf(clues: readonly ClueLayer[], layer: ClueLayer): number {
  const fields = [...new Set(clues.filter(({ place }) => place === layer.place).map(({ field }) => field))];
  return fields.indexOf(layer.field);
}

function glyphOfHeading(heading: DeclaredFigure): Glyph {
  const { penpa, name } = figureOf(heading);
  return penpa ?? text(name, TEXT_MODE.small);
}

/** The clue of a region or cage stands in its first cell, unless it has several. */
function siteShown(puzzle: Puzzle, { layer, site, cells }: Clue<unknown>): number {
  const isAlone = (): boolean => cells.every((cell) => cell === site || puzzle.values(layer)[cell] === undefined);
  return layer.span !== undefined && isAlone() ? cells[0] : site;
}

function drawLayer(puzzle: Puzzle, layer: ClueLayer, { marks, strokes }: Drawing): void {
  const { grid, genre } = puzzle;
  const { outline, parts, penpa } = clueLookOf(layer);
  const depth = depthOf(genre.clues, layer);
  const stroke = (edge: number): void => {
    const [from, to] = sideOf(grid, edge);
    strokes.push({ from, to, style: outline === "missing" ? "erased" : STROKE.bold });
  };
  if (outline === "regions") {
    for (const [edge, isWall] of wallsOf(grid, printedLabels(puzzle, layer)).entries()) if (isWall) stroke(edge);
    return;
  }
  if (layer.heading !== undefined && layer.place === "top") {
    marks.push({ at: beside(grid, "top", -2 * depth - 1, depth), glyph: glyphOfHeading(layer.heading) });
  }
  for (const clue of puzzle.clues(layer)) {
    if (outline !== undefined) stroke(clue.site);
    else if (penpa?.strokes) strokes.push(...penpa.strokes.of(clue));
    else if (penpa?.points) marks.push(...penpa.points.of(clue));
    else if (parts === "stacked") {
      const stack = clue.token.split(",");
      if (layer.place === "top" || layer.place === "left") stack.reverse();
      for (const [index, part] of stack.entries())
        marks.push({ at: pointOf(grid, layer, clue.site, depth + index), glyph: text(part) });
    } else if (layer.place !== "whole") {
      for (const glyph of penpa?.glyphs?.(clue, pageOf(puzzle)) ?? [text(clue.token)])
        marks.push({ at: pointOf(grid, layer, siteShown(puzzle, clue), depth), glyph });
    }
  }
}

/** Whether a layer is written as text below the grid. */
export function isCaption(layer: ClueLayer): boolean {
  const { strokes, points } = clueLookOf(layer).penpa ?? {};
  return layer.place === "whole" && (strokes ?? points) === undefined;
}

/** Blocked cells are left off the board, so that the frame runs round them, unless that would change its size. */
function cellsOnBoard(puzzle: Puzzle): readonly number[] {
  const { cells, rows, columns, width, height } = puzzle.grid;
  const blocked = new Set(pageOf(puzzle).blockedCells);
  const outermost = [rows[0], rows[height - 1], columns[0], columns[width - 1]];
  return outermost.some((line) => line.every((cell) => blocked.has(cell)))
    ? cells
    : cells.filter((cell) => !blocked.has(cell));
}

/** Whether an edge lies on one of the heavier lines that only help with counting. */
export function isHeavier({ look }: Genre, grid: Grid, edge: number): boolean {
  const [first, second] = grid.edges[edge];
  const line = grid.y(first) === grid.y(second) ? grid.x(second) : grid.y(second);
  return look?.heavierEvery !== undefined && line % look.heavierEvery === 0;
}

/** The gray numbers or letters that help the solver and are no clues. */
export function lineLabels(puzzle: Pick<Puzzle, "genre" | "grid">): { at: Point; label: string }[] {
  const { grid } = puzzle;
  return aidsOf(puzzle.genre).flatMap(
    ({ labels }) =>
      labels?.sides.flatMap((side) =>
        range(siteCount(grid, { place: side })).map((line) => ({
          at: beside(grid, side, 2 * line + 1),
          label: labels.of(line),
        })),
      ) ?? [],
  );
}

function captionLines(puzzle: Puzzle, columns: number): string[] {
  const lines: string[] = [];
  for (const layer of fieldLayers(puzzle.genre)) {
    const { field } = layer;
    const tokens = isCaption(layer) && !clueLookOf(layer).penpa?.pieces ? (puzzle.fields[field] ?? []) : [];
    if (tokens.length > 0) lines.push(`${field[0].toUpperCase()}${field.slice(1)}:`);
    for (const token of tokens) {
      const longer = `${lines[lines.length - 1]} ${token}`;
      if (longer.length <= columns * LETTERS_IN_A_CELL) lines[lines.length - 1] = longer;
      else lines.push(token);
    }
  }
  return lines;
}

function lastRowOf({ cells, marks }: Drawing): number {
  return [...cells, ...marks.map((mark) => mark.at)].reduce((most, [, y]) => Math.max(most, y | 1), 0);
}

/** The lists that are pictures, each after an empty row. */
function drawPieces(puzzle: Puzzle, drawing: Drawing): void {
  for (const layer of puzzle.genre.clues) {
    const [pieces, top] = [clueLookOf(layer).penpa?.pieces, lastRowOf(drawing) + 3];
    for (const { at, glyph } of pieces?.of(puzzle, layer) ?? [])
      drawing.marks.push({ at: [at[0], top + at[1]], glyph });
  }
}

/** The fields of the whole puzzle, as lines of text below everything else. */
function drawCaptions(puzzle: Puzzle, drawing: Drawing): number {
  const { marks } = drawing;
  const bottom = lastRowOf(drawing);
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
  for (const edge of grid.edges.keys()) {
    if (!isHeavier(genre, grid, edge)) continue;
    const [from, to] = sideOf(grid, edge);
    drawing.strokes.push({ from, to, style: STROKE.bold });
  }
  for (const layer of genre.clues) drawLayer(puzzle, layer, drawing);
  for (const { at, label } of lineLabels(puzzle))
    drawing.marks.push({ at, glyph: text(label, TEXT_MODE.normal, TEXT_STYLE.gray) });
  drawPieces(puzzle, drawing);
  return { drawing, captionColumns: drawCaptions(puzzle, drawing) };
}
