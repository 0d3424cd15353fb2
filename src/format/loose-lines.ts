import type { Genre } from "../puzzle/genre.js";
import { SIDES, type Side } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { quoted } from "../puzzle/puzzle-error.js";
import { type BlockRow, blockRows, cellText, hasSpaceColumn, mayBePacked, type RawRow, unpacked } from "./blocks.js";
import { isProse } from "./lines.js";
import type { RawFields } from "./raw-fields.js";
import type { ReadOptions } from "./read.js";
import { statedSize } from "./read-clues.js";
import { sizeInFirstLine } from "./size-line.js";
import { cleanToken, layersOf, tidyToken } from "./tokens.js";

/** How many rows or columns of a range are outside clues. */
type Margins = Readonly<Record<Side, number>>;
type Blocks = Map<string, readonly BlockRow[]>;

/** The field that a bare grid is taken to be. */
function mainField(genre: Genre): string | undefined {
  const blocks = genre.clues.filter(({ place }) => place === "cell" || place === "corner");
  return (blocks.find((layer) => layer.field === "grid") ?? blocks[0])?.field;
}

/** A range as the genre's fields, or undefined if it holds something in a corner or where the genre has no field. */
function cut(genre: Genre, rows: readonly BlockRow[], { top, bottom, left, right }: Margins): Blocks | undefined {
  const width = rows[0].tokens.length;
  const [above, middle, below] = [
    rows.slice(0, top),
    rows.slice(top, rows.length - bottom),
    rows.slice(rows.length - bottom),
  ];
  const inner = (row: BlockRow): readonly string[] => row.tokens.slice(left, width - right);
  const clue = (parts: readonly string[]): string => parts.filter((part) => part !== NOTHING).join(",") || NOTHING;
  const columns = (part: readonly BlockRow[]): string[] =>
    inner(rows[0]).map((_, x) => clue(part.map((row) => row.tokens[left + x])));
  const sides: Record<Side, string[]> = {
    top: columns(above),
    bottom: columns(below),
    left: middle.map((row) => clue(row.tokens.slice(0, left))),
    right: middle.map((row) => clue(row.tokens.slice(width - right))),
  };
  const field = mainField(genre);
  const unused = [...above, ...below].flatMap(({ tokens }) => [
    ...tokens.slice(0, left),
    ...tokens.slice(width - right),
  ]);
  if (clue([...unused, ...(field === undefined ? middle.flatMap(inner) : [])]) !== NOTHING) return undefined;
  const { line } = rows[0];
  const blocks: Blocks = new Map();
  for (const side of SIDES) if (clue(sides[side]) !== NOTHING) blocks.set(side, [{ tokens: sides[side], line }]);
  if (blocks.size === 0) return undefined;
  if (field !== undefined) {
    blocks.set(
      field,
      middle.map((row) => ({ tokens: inner(row), line: row.line })),
    );
  }
  return blocks.set("size", [{ tokens: [`${width - left - right}x${middle.length}`], line }]);
}

function fits(genre: Genre, blocks: Blocks): boolean {
  return [...blocks].every(([field, rows]) => {
    const layers = layersOf(genre, field);
    return field === "size" || rows.every((row) => row.tokens.every((text) => tidyToken(layers, text) !== undefined));
  });
}

function usualMargins(genre: Genre): Margins {
  const depth = (side: Side): number => Number(layersOf(genre, side).some((layer) => !layer.onGridLines));
  return { top: depth("top"), bottom: depth("bottom"), left: depth("left"), right: depth("right") };
}

/** The margins that a range has if it holds the outside clues too: one line of them, unless a size says otherwise. */
function marginsOf(genre: Genre, rows: readonly BlockRow[], size?: readonly [number, number]): Margins {
  const usual = usualMargins(genre);
  if (size === undefined) return usual;
  const [across, down] = [Math.max(0, rows[0].tokens.length - size[0]), Math.max(0, rows.length - size[1])];
  const [right, bottom] = [usual.right * (across >> 1), usual.bottom * (down >> 1)];
  return { top: usual.top * (down - bottom), bottom, left: usual.left * (across - right), right };
}

function withOutsideClues(
  raw: RawFields,
  genre: Genre,
  typed: readonly RawRow[],
  size?: readonly [number, number],
): Blocks | undefined {
  const parted = blockRows(typed);
  const rows = mayBePacked(parted) ? unpacked(parted) : parted;
  const margins = marginsOf(genre, rows, size);
  const isEven = rows.every((row) => row.tokens.length === rows[0].tokens.length);
  if (!isEven || SIDES.every((side) => margins[side] === 0)) return undefined;
  const blocks = cut(genre, rows, margins);
  if (blocks === undefined || !fits(genre, blocks)) return undefined;
  const field = mainField(genre);
  if (size !== undefined || field === undefined || !fits(genre, new Map([[field, rows]]))) return blocks;
  throw raw.error(
    "the outer cells of this range may be clues outside the grid, or part of it. " +
      `Say how large the grid is, with a line such as "size: ${blocks.get("size")?.[0].tokens[0]}" above it.`,
    rows[0].line,
  );
}

/** A row with a word in one of its cells is no heading, and has to be refused rather than passed over. */
function isHeading(genre: Genre, { text, cells }: RawRow): boolean {
  // A clue may be a word, as Castle Wall's are.
  const isClue = (word: string): boolean =>
    /[a-z]{2}/i.test(word) && cleanToken(layersOf(genre, "grid"), word) !== undefined;
  const words = cells?.map(cellText) ?? text.split(/\s+/);
  if (words.some(isClue) && words.every((word) => word === NOTHING || tidyToken(layersOf(genre, "grid"), word)))
    return false;
  if (cells === undefined) return isProse(text) && !text.split(/\s+/).includes(NOTHING);
  const [first, ...rest] = cells.map(cellText);
  return (isProse(first) || isProse(text)) && first !== NOTHING && rest.every((cell) => cell === NOTHING);
}

/** Whether a title could be a row. One inside a range leaves in doubt whether an empty row below it is the grid's. */
function looksLikeRow(raw: RawFields, title: RawRow, next: RawRow): boolean {
  if (title.cells === undefined && blockRows([title])[0].tokens.length !== blockRows([next])[0]?.tokens.length)
    return false;
  if (next.cells?.every((cell) => cellText(cell) === NOTHING)) {
    throw raw.error(
      "this empty row may be part of the grid, or space below the title. Leave the title out.",
      next.line,
    );
  }
  return true;
}

/** A heading of plain words can hold no clue. Any other line that is passed over is named. */
export function warnOfUnusedLine({ text, line }: RawRow, warn: ReadOptions["warn"]): void {
  if (/\d/.test(text) || (/[^\s=#*_-]/.test(text) && !isProse(text)))
    warn?.(`line ${line}, ${quoted(text)}, is not used`);
}

/** The rows of a bare grid, without a first line that states its size. That becomes the field `size`. */
function belowSizeLine(raw: RawFields, genre: Genre, rows: RawRow[], warn: ReadOptions["warn"]): RawRow[] {
  if (raw.byName.has("size")) return rows;
  const { top, bottom, left, right } = usualMargins(genre);
  const size = sizeInFirstLine(raw, rows, [left + right, top + bottom], warn);
  if (size === undefined) return rows;
  raw.add("size", rows[0].line).push({ text: size.join("x"), line: rows[0].line });
  return rows.slice(1);
}

/** A spreadsheet may save empty cells past the grid, and nothing tells those from the grid's own. */
function warnOfEmptyEnds(typed: readonly RawRow[], warn: ReadOptions["warn"]): void {
  if (typed.every((row) => row.cells === undefined)) return;
  const rows = blockRows(typed).map((row) => row.tokens);
  const ends = { row: rows[rows.length - 1], column: rows.map((tokens) => tokens[tokens.length - 1]) };
  for (const [name, tokens] of Object.entries(ends)) {
    if (tokens.every((token) => token === NOTHING)) warn?.(`the empty last ${name} is taken to be part of the puzzle`);
  }
}

/** Gives the lines that belong to no field their meaning: a heading is passed over, and a bare grid becomes fields. */
export function placeLooseLines(raw: RawFields, genre: Genre, { warn }: ReadOptions): void {
  const [{ line: firstField } = { line: Infinity }] = raw.byName.values();
  const hasBlock = genre.clues.some(({ field, place }) => place !== "whole" && raw.byName.has(field));
  const start = raw.loose.findIndex((row) => row.line > firstField || !(hasBlock || isHeading(genre, row)));
  const typed = start < 0 ? [] : raw.loose.slice(start).map((row) => ({ ...row, isBare: true }));
  const stray = typed.find((row) => row.text !== "" && (hasBlock || isHeading(genre, row)));
  if (stray !== undefined)
    throw raw.error(`${quoted(stray.text)} belongs to no field. Begin a comment with //`, stray.line);
  const field = mainField(genre);
  if (hasBlock) {
    const passedOver = raw.loose.filter((row) => row.text.includes(NOTHING) && !isProse(row.text));
    if (passedOver.length > 1 && field !== undefined && !raw.byName.has(field)) {
      throw raw.error(`these rows belong to no field. Put "${field}:" above them.`, passedOver[0].line);
    }
  }
  const hasGrid = typed.some((row) => row.text !== "");
  for (const [index, row] of raw.loose.slice(0, start < 0 ? undefined : start).entries()) {
    if (hasGrid && index === start - 1 && looksLikeRow(raw, row, typed[0])) {
      warn?.(`line ${row.line} is taken for a title, and is no part of the grid`);
    } else warnOfUnusedLine(row, warn);
  }
  if (!hasGrid) return;
  const rows = belowSizeLine(raw, genre, typed, warn);
  const size = statedSize(raw);
  if (hasSpaceColumn(rows))
    warn?.("a column with no dot or clue is taken for space. If it is the grid's, put a dot in it");
  const blocks = withOutsideClues(raw, genre, rows, size);
  if (size === undefined) warnOfEmptyEnds(rows, warn);
  if (blocks !== undefined) {
    if (size !== undefined) blocks.delete("size");
    for (const [name, block] of blocks) {
      const added = raw.add(name, rows[0].line);
      for (const row of block) added.push({ ...row, text: row.tokens.join(" ") });
    }
  } else if (field === undefined) {
    const fields = [...new Set(genre.clues.map((layer) => layer.field))].join(", ");
    throw raw.error(
      `these rows belong to no field. ${genre.name} takes a "size" and its clues in: ${fields}.`,
      rows[0].line,
    );
  } else {
    const added = raw.add(field, rows[0].line);
    for (const row of rows) added.push(row);
  }
}
