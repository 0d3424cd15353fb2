import { quoted } from "../puzzle/puzzle-error.js";
import { blockRows, mayBePacked, type RawRow, unpacked } from "./blocks.js";
import type { RawFields } from "./raw-fields.js";
import type { ReadOptions } from "./read.js";

/** Such as `3 5`, `5x3`, or `5` for a square. A spreadsheet pads it with empty cells. */
const SIZE_LINE = /^([1-9]\d{0,2})(?:(\s*[x×✕*]\s*|\s+)([1-9]\d{0,2}))?([\s.]*)$/i;

/**
 * The columns and rows that the first line of a bare grid states, if it is such a line. Collections differ in which
 * number comes first, so the rows below decide. `margins` are the columns and rows that outside clues may add.
 */
export function sizeInFirstLine(
  raw: RawFields,
  rows: readonly RawRow[],
  margins: readonly [number, number],
  warn: ReadOptions["warn"],
): [number, number] | undefined {
  const [first, ...rest] = rows;
  const match = SIZE_LINE.exec(first.text);
  const parted = blockRows(rest);
  if (match === null || parted.length === 0) return undefined;
  const [, one, sign = "", other = one, padding] = match;
  const readings = mayBePacked(parted) ? [parted, unpacked(parted)] : [parted];
  const sizes = readings.flatMap(([{ tokens }]) =>
    [[0, 0], margins].map(([x, y]): [number, number] => [tokens.length - x, parted.length - y]),
  );
  const size = sizes.find((sides) => [`${one},${other}`, `${other},${one}`].includes(sides.join()));
  const [asRow, below] = blockRows(rows).map(({ tokens }) => tokens.length);
  const mayBeRow = sign.trim() === "" && asRow === below;
  const line = `line ${first.line}, ${quoted(first.text)},`;
  if (!mayBeRow) {
    if (sign.trim() === "" && padding.includes(".")) return undefined;
    if (size !== undefined) return size;
    const found = `${parted.length} rows of ${parted[0].tokens.length} tokens`;
    const isEven = parted.length > 1 && parted.every(({ tokens }) => tokens.length === below);
    if (!isEven || below === 1) return undefined;
    throw raw.error(
      `${quoted(first.text)} is too short for a row, and is not the size of the ${found} below it`,
      first.line,
    );
  }
  if (size === undefined) return undefined;
  if (sign !== "" && asRow === 2) {
    warn?.(`${line} is taken for the grid's size. If it is the first row, put "grid:" above it`);
    return size;
  }
  if (sign !== "") warn?.(`${line} is taken for the first row. If it is the grid's size, leave it out`);
  return undefined;
}
