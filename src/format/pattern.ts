import { counted } from "../puzzle/counted.js";
import { MAX_SIDE } from "../puzzle/grid.js";
import { characterName, PuzzleError } from "../puzzle/puzzle-error.js";

/** The cells that are to hold clues, numbered in reading order from 0. */
export interface Pattern {
  readonly size: readonly [number, number];
  readonly cells: readonly number[];
}

const CLUE = /[oO○●]/;
const STRAY = /[^oO○●._·-]/u;
const HEADING = /^(grid|pattern):$/i;

/** Reads rows with `o` on each cell that holds a clue and `.` on the others, with or without spaces between. */
export function readPattern(text: string, file = "the pattern"): Pattern {
  const rows = text
    .split(/\r\n|[\r\n]/)
    .map((line, index) => ({ signs: line.replace(/[\s,\u200b]/g, ""), line: index + 1 }))
    .filter(({ signs }) => signs !== "" && !HEADING.test(signs));
  if (rows.length === 0) throw new PuzzleError("it has no rows", file);
  const width = rows[0].signs.length;
  for (const [index, { signs, line }] of rows.entries()) {
    const [stray] = STRAY.exec(signs) ?? [];
    if (stray !== undefined)
      throw new PuzzleError(
        `a pattern has o for a clue and . for none, but this is ${characterName(stray)}`,
        file,
        line,
      );
    if (Math.max(index + 1, signs.length) > MAX_SIDE)
      throw new PuzzleError(`a grid has at most ${MAX_SIDE} rows and columns`, file, line);
    if (signs.length !== width)
      throw new PuzzleError(`this row has ${counted(signs.length, "cell")}, but the first has ${width}`, file, line);
  }
  const cells = rows.flatMap(({ signs }) => [...signs]).flatMap((sign, cell) => (CLUE.test(sign) ? cell : []));
  return { size: [width, rows.length], cells };
}

export function writePattern({ size: [width, height], cells }: Pattern): string {
  const signs = new Array<string>(width * height).fill(".");
  for (const cell of cells) signs[cell] = "o";
  return Array.from({ length: height }, (_, y) => `${signs.slice(y * width, (y + 1) * width).join(" ")}\n`).join("");
}
