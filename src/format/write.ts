import { inRows } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { siteCount } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { TEXT_FIELDS } from "./read-details.js";

const LONGEST_ONE_LINE_LIST = 12;

/** Rows of tokens, with the columns lined up. */
export function alignedRows(rows: readonly (readonly string[])[]): string[] {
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

function clueLines({ grid, fields }: Puzzle, layer: ClueLayer): string[] {
  const { field, place, required } = layer;
  const tokens = fields[field] ?? new Array<string>(siteCount(grid, layer)).fill(NOTHING);
  if (!required && tokens.every((token) => token === NOTHING)) return [];
  switch (place) {
    case "cell":
    case "corner":
      return [`${field}:`, ...alignedRows(inRows(tokens, grid.width + (place === "corner" ? 1 : 0)))];
    case "edge": {
      const given = grid.edges.filter((_, edge) => tokens[edge] !== NOTHING).sort((a, b) => a[0] - b[0]);
      return list(
        field,
        given.map(([first, second]) => `${grid.name(first)}-${grid.name(second)}`),
      );
    }
    case "whole":
      return list(field, tokens.length === 0 ? [NOTHING] : tokens);
    default:
      return oneLine(field, tokens.join(" "));
  }
}

/** A puzzle in the clean form of the file format, ending with a line end. */
export function writePuzzle(puzzle: Puzzle): string {
  const { genre, grid, details } = puzzle;
  const layers = genre.clues.filter((layer, index) => genre.clues.findIndex((l) => l.field === layer.field) === index);
  const linesOf = (wanted: (layer: ClueLayer) => boolean): string[] =>
    layers.filter(wanted).flatMap((layer) => clueLines(puzzle, layer));
  const cellBlocks = linesOf(({ place }) => place === "cell");
  const showsSize = cellBlocks.includes("grid:") || cellBlocks.includes("regions:");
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
    ...(details.solution === undefined ? [] : ["solution:", ...alignedRows(details.solution)]),
  ];
  return `${lines.join("\n")}\n`;
}

export function writePuzzles(puzzles: readonly Puzzle[]): string {
  return puzzles.map(writePuzzle).join("---\n");
}
