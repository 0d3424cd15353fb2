import { clueLookOf } from "../looks/look-of.js";
import { inRows } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { listingsOf } from "../puzzle/directed-edges.js";
import type { Genre } from "../puzzle/genre.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { siteCount } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { TEXT_FIELDS } from "./lines.js";

const LONGEST_ONE_LINE_LIST = 12;

/** Rows of tokens, with the columns lined up. */
function alignedRows(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [x, token] of row.entries()) widths[x] = Math.max(widths[x] ?? 0, token.length);
  return rows.map((row) =>
    row
      .map((token, x) => token.padEnd(widths[x]))
      .join(" ")
      .trimEnd(),
  );
}

function oneLine(name: string, value: string | number | undefined): string[] {
  const text = String(value ?? "")
    .replace(/\s*[\r\n\u2028\u2029]\s*/g, " ")
    .trim();
  return text === "" ? [] : [`${name}: ${text}`];
}

function list(name: string, tokens: readonly string[]): string[] {
  if (tokens.length <= LONGEST_ONE_LINE_LIST) return oneLine(name, tokens.join(" "));
  return [`${name}:`, ...inRows(tokens, 8).map((row) => row.join(" "))];
}

export function isBlock({ place }: ClueLayer): boolean {
  return place === "cell" || place === "corner";
}

/** One layer for each of a genre's fields. */
export function fieldLayers({ clues }: Genre): ClueLayer[] {
  return clues.filter((layer, index) => clues.findIndex(({ field }) => field === layer.field) === index);
}

/** A field's tokens as a file has them: the rows of a block, or one row. There are none if it is left out. */
export function fieldRows({ grid, fields }: Puzzle, layer: ClueLayer): (readonly string[])[] {
  const tokens = fields[layer.field] ?? new Array<string>(siteCount(grid, layer)).fill(NOTHING);
  if (!layer.required && tokens.every((token) => token === NOTHING)) return [];
  if (isBlock(layer)) return inRows(tokens, grid.width + (layer.place === "corner" ? 1 : 0));
  if (layer.place !== "edge") return [tokens.length === 0 ? [NOTHING] : tokens];
  const given = grid.edges
    .flatMap((cells, edge) => (tokens[edge] === NOTHING ? [] : listingsOf(tokens[edge], cells)))
    .sort((a, b) => Math.min(...a) - Math.min(...b));
  return [given.map(([first, second]) => `${grid.name(first)}-${grid.name(second)}`)];
}

/** A row that begins with a comma or a semicolon would be read as CSV, so such labels give way to plain ones. */
function unlikeCsv(rows: (readonly string[])[], layer: ClueLayer, grid: Grid): (readonly string[])[] {
  const { canonical } = clueLookOf(layer);
  return canonical && rows.some(([first]) => /^[,;]/.test(first))
    ? inRows(canonical(rows.flat(), grid), rows[0].length)
    : rows;
}

function clueLines(puzzle: Puzzle, layer: ClueLayer): string[] {
  const { field, place } = layer;
  const rows = fieldRows(puzzle, layer);
  if (rows.length === 0) return [];
  if (isBlock(layer)) return [`${field}:`, ...alignedRows(unlikeCsv(rows, layer, puzzle.grid))];
  return place === "edge" || place === "whole" ? list(field, rows[0]) : oneLine(field, rows[0].join(" "));
}

/** A puzzle in the clean form of the file format, ending with a line end. */
export function writePuzzle(puzzle: Puzzle): string {
  const { genre, grid, details } = puzzle;
  const layers = fieldLayers(genre);
  const linesOf = (wanted: (layer: ClueLayer) => boolean): string[] =>
    layers.filter(wanted).flatMap((layer) => clueLines(puzzle, layer));
  const cellBlocks = linesOf(({ place }) => place === "cell");
  // One column of long tokens would read as a packed grid.
  const showsSize = grid.width > 1 && (cellBlocks.includes("grid:") || cellBlocks.includes("regions:"));
  const lines = [
    `genre: ${genre.id}`,
    ...TEXT_FIELDS.flatMap((name) => oneLine(name, details[name])),
    ...oneLine("points", details.points),
    ...(showsSize ? [] : [`size: ${grid.width}x${grid.height}`]),
    ...linesOf(({ place }) => place !== "cell"),
    ...cellBlocks,
    ...oneLine("solutions", details.solutions),
    ...oneLine("key-style", details.keyStyle),
    ...oneLine("key-rows", details.keyMarks?.rows?.join(" ")),
    ...oneLine("key-columns", details.keyMarks?.columns?.join(" ")),
    ...oneLine("key-dots", details.keyMarks?.dots?.join(" ")),
    ...oneLine("answer", details.answer),
    ...(details.progress === undefined ? [] : ["progress:", ...alignedRows(details.progress)]),
    ...(details.solution === undefined ? [] : ["solution:", ...alignedRows(details.solution)]),
  ];
  return `${lines.join("\n")}\n`;
}

export function writePuzzles(puzzles: readonly Puzzle[]): string {
  return puzzles.map(writePuzzle).join("---\n");
}
