import type { Puzzle } from "../puzzle/puzzle.js";
import { quoted } from "../puzzle/puzzle-error.js";
import type { RawRow } from "./blocks.js";
import { ONE_LINE_FIELDS, TEXT_FIELDS } from "./lines.js";
import { RawFields } from "./raw-fields.js";
import { type ReadOptions, readFields } from "./read.js";
import type { Source } from "./source.js";
import { fieldLayers, fieldRows, isBlock } from "./write.js";

const VERSION = 1;

/** A puzzle as one line of JSON, with the fields of its file. `schemas/puzzle.schema.json` describes it. */
export function writeJson(puzzle: Puzzle, grade?: object): string {
  const { genre, grid, details } = puzzle;
  const clues = fieldLayers(genre).flatMap((layer) => {
    const rows = fieldRows(puzzle, layer);
    return rows.length === 0 ? [] : [[layer.field, isBlock(layer) ? rows : rows[0]]];
  });
  return JSON.stringify({
    version: VERSION,
    genre: genre.id,
    ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, details[name]])),
    points: details.points,
    size: `${grid.width}x${grid.height}`,
    ...Object.fromEntries(clues),
    solutions: details.solutions,
    "key-style": details.keyStyle,
    "key-rows": details.keyMarks?.rows,
    "key-columns": details.keyMarks?.columns,
    "key-dots": details.keyMarks?.dots,
    answer: details.answer,
    ...(details.progress && { progress: details.progress }),
    solution: details.solution,
    grade,
  });
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

function rowsOf(raw: RawFields, name: string, value: unknown): RawRow[] {
  const { line } = raw.source;
  const isList = (list: unknown): list is (string | number)[] => Array.isArray(list) && list.every(isScalar);
  const row = (list: readonly (string | number)[]): RawRow => ({
    text: list.join(" "),
    tokens: list.map(String),
    line,
  });
  if (isScalar(value)) return String(value).trim() === "" ? [] : [{ text: String(value).trim(), line }];
  if (ONE_LINE_FIELDS.includes(name)) throw raw.error(`"${name}" must be a string or a number`, line);
  if (isList(value)) return [row(value)];
  if (Array.isArray(value) && value.every(isList)) return value.map(row);
  throw raw.error(`${quoted(name)} must be a list of tokens, or a list of rows of tokens`, line);
}

function parsed(raw: RawFields): object {
  const { text, line } = raw.source;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw raw.error(`this is not valid JSON: ${(error as SyntaxError).message}`, line);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw raw.error("expected a JSON object with a puzzle's fields", line);
}

export function readJson(source: Source, options: ReadOptions): Puzzle {
  const raw = new RawFields(source);
  for (const [name, value] of Object.entries(parsed(raw))) {
    if (name === "version" && value !== VERSION) {
      throw raw.error(`this release reads only "version": ${VERSION} of the JSON form`, source.line);
    }
    if (["version", "$schema", "grade"].includes(name) || value === null) continue;
    const rows = raw.add(name, source.line);
    for (const row of rowsOf(raw, name, value)) rows.push(row);
  }
  return readFields(raw, options);
}
