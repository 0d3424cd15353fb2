import { type Body, sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cellsIn } from "../../../codecs/fields.js";
import { BLOCKED } from "../../../codecs/regions.js";
import type { Section } from "../../../codecs/sections.js";
import type { Grid } from "../../../puzzle/grid.js";
import { type Count, HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { blackCells, type Sums, sumPair, type Way } from "./clues.js";

/** The sign of each sum. Its checker takes a sum of 0 as none, which is how older links write that. */
const SIGNS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NO_SUM = "-";
const NO_SUMS = ".";

function readSum(sign: string | undefined, body: Body): number | undefined {
  if (sign === undefined || sign === NO_SUM) return undefined;
  if (!SIGNS.includes(sign)) throw body.unexpected();
  return SIGNS.indexOf(sign) || undefined;
}

function writeSum(sum: Count | undefined): string {
  return (typeof sum === "number" && sum > 0 && SIGNS[sum]) || NO_SUM;
}

function tokenOf({ down, across }: Sums): string {
  return (down ?? across) === undefined ? BLOCKED : sumPair.write({ down, across });
}

const innerCells = sparse(
  "k",
  (sign, body) =>
    sign === NO_SUMS ? BLOCKED : tokenOf({ down: readSum(sign, body), across: readSum(body.sign(), body) }),
  (token) => {
    const sums = sumPair.read(token);
    if (sums === undefined) return token === BLOCKED ? NO_SUMS : undefined;
    return writeSum(sums.down) + writeSum(sums.across);
  },
);

function innerOf(grid: Grid): number[] {
  return grid.rows.slice(1).flatMap((row) => row.slice(1));
}

/** The cells of the first row and then of the first column that have a white cell next to them. */
function headsOf(grid: Grid, isWhite: (cell: number) => boolean): { cell: number; way: Way }[] {
  return [
    ...grid.rows[0].slice(1).flatMap((cell) => (isWhite(cell + grid.width) ? { cell, way: "down" as const } : [])),
    ...grid.columns[0].slice(1).flatMap((cell) => (isWhite(cell + 1) ? { cell, way: "across" as const } : [])),
  ];
}

const wholeGrid: Section = {
  read(body, grid) {
    const tokens = grid.cells.map(() => BLOCKED);
    const inner = innerOf(grid);
    for (const [at, token] of innerCells.read(body, inner.length).entries()) tokens[inner[at]] = token;
    for (const { cell, way } of headsOf(grid, (next) => tokens[next] === NOTHING)) {
      tokens[cell] = tokenOf({ [way]: readSum(body.sign(), body) });
    }
    return { grid: tokens };
  },
  write(puzzle) {
    const { grid } = puzzle;
    const [tokens, black] = [cellsIn(puzzle), blackCells(puzzle)];
    if (Math.min(grid.width, grid.height) < 2 || [...grid.rows[0], ...grid.columns[0]].some((cell) => !black[cell])) {
      throw new PuzzleError("puzz.link holds only a Kakuro that lies below a black row and right of a black column");
    }
    const heads = headsOf(grid, (next) => !black[next]).map(({ cell, way }) => sumPair.read(tokens[cell])?.[way]);
    return innerCells.write(innerOf(grid).map((cell) => tokens[cell])) + heads.map(writeSum).join("");
  },
};

/** A hidden sum says no more than a missing one. */
function withoutHidden(token: string): string {
  return token.includes(HIDDEN) ? tokenOf(sumPair.read(token.replaceAll(HIDDEN, "")) ?? {}) : token;
}

export const puzzlink: Codec = {
  names: ["kakuro"],
  sections: [wholeGrid],
  margin: 1,
  restated(puzzle, warn) {
    const tokens = cellsIn(puzzle);
    if (tokens.some((token) => token.includes(HIDDEN))) warn("each ? is left blank, which means the same here");
    return puzzle.withFields({ grid: tokens.map(withoutHidden) });
  },
};
