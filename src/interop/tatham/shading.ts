import { cellsIn, joinSides, siteTotal, splitSides, TOP_AND_LEFT } from "../../codecs/fields.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Game } from "./game.js";
import { COUNT_SIGNS, clueBeyond, exactly, POSITIVE_NUMBERS, readNumbers, upTo, writeNumbers } from "./runs.js";

export const singles: Game = {
  name: "Singles",
  genre: "hitori",
  form: /^[1-9a-zA-Z]+$/,
  flags: /^(d[a-z])?$/,
  opens: ({ width, height }) => Math.min(width, height) >= 2 && Math.max(width, height) < COUNT_SIGNS.length,
  sizes: `2x2 to ${COUNT_SIGNS.length - 1}x${COUNT_SIGNS.length - 1}`,
  refuses(puzzle) {
    const { grid } = puzzle;
    const blank = cellsIn(puzzle).indexOf(NOTHING);
    return blank < 0
      ? clueBeyond(Math.max(grid.width, grid.height), puzzle)
      : `a cell with no number, as ${grid.name(blank)} is`;
  },
  read: (description, grid) => ({
    grid: exactly([...description], grid.size, "cells").map((sign) => String(COUNT_SIGNS.indexOf(sign))),
  }),
  write: (puzzle) =>
    cellsIn(puzzle)
      .map((token) => COUNT_SIGNS[Number(token)])
      .join(""),
};

export const range: Game = {
  name: "Range",
  genre: "kurodoko",
  form: POSITIVE_NUMBERS,
  flags: /^$/,
  opens: ({ width, height }) => width + height <= 128,
  sizes: "at most 128 in width and height together",
  read: (description, grid) => ({ grid: readNumbers(description, grid.size) }),
  write: (puzzle) => writeNumbers(upTo(puzzle.grid.width + puzzle.grid.height - 1, cellsIn(puzzle))),
};

export const pattern: Game = {
  name: "Pattern",
  genre: "nonogram",
  form: /^(\d+(\.\d+)*)?(\/(\d+(\.\d+)*)?)+$/,
  flags: /^$/,
  otherRules: (_, description) => (/^[\d./]+,[a-z]+$/i.test(description) ? "with cells that are given" : undefined),
  opens: ({ size }) => size > 1,
  sizes: "of more than one cell",
  refuses({ grid, fields }) {
    const overflows = (field: string, length: number): boolean =>
      fields[field]?.some((clue) => clue.split(",").reduce((sum, run) => sum + Number(run) + 1, -1) > length);
    return overflows("top", grid.height) || overflows("left", grid.width)
      ? "a clue that is too long for its line"
      : undefined;
  },
  read(description, grid) {
    const lines = exactly(description.split("/"), siteTotal(grid, TOP_AND_LEFT), "rows and columns");
    return splitSides(
      grid,
      TOP_AND_LEFT,
      lines.map((line) => line.replaceAll(".", ",") || "0"),
    );
  },
  write: (puzzle) =>
    joinSides(puzzle, TOP_AND_LEFT)
      .map((clue) =>
        clue
          .split(",")
          .filter((run) => Number(run) > 0)
          .join("."),
      )
      .join("/"),
};
