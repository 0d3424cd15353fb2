import { cellsIn, tokensIn, withGaps } from "../../codecs/fields.js";
import { centresOf, indexOfCentre, readCentre, writeCentre } from "../../genres/regions/spiral-galaxies/points.js";
import type { Grid } from "../../puzzle/grid.js";
import { digitSpan } from "../../puzzle/kinds.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { fromSide, type Game } from "./game.js";
import {
  clueBeyond,
  expand,
  letterValue,
  numberOrRun,
  POSITIVE_NUMBERS,
  readNumbers,
  upTo,
  writeNumbers,
} from "./runs.js";

/** Whether a grid's lowest and highest numbers are those of the set that fills it, as a file takes for granted. */
function showsItsSet(grid: Grid, tokens: readonly string[]): boolean {
  return (
    tokens.includes("0") && tokens.reduce((most, token) => Math.max(most, Number(token) || 0), 0) === grid.height - 1
  );
}

export const dominosa: Game = {
  name: "Dominosa",
  genre: "domino-search",
  form: /^[\d[\]]+$/,
  size: ({ first: highest }) => [highest + 2, highest + 1],
  opens: ({ width, height }) => width === height + 1 && height >= 2,
  sizes: "one column wider than they are high",
  parameters: ({ grid }) => `${grid.height - 1}`,
  read(description, grid) {
    const cells = expand(description, /\[\d+\]|./g, grid.size, (part) => [part.replace(/^\[(\d+)\]$/, "$1")]);
    return { grid: cells, digits: showsItsSet(grid, cells) ? [] : [`0-${grid.height - 1}`] };
  },
  write: (puzzle) =>
    cellsIn(puzzle)
      .map((token) => (Number(token) < puzzle.grid.height ? Number(token) : 0))
      .map((value) => (value < 10 ? value : `[${value}]`))
      .join(""),
  plain(puzzle) {
    const { grid } = puzzle;
    const digits = new Set(tokensIn(puzzle, "digits").flatMap((token) => digitSpan.read(token) ?? []));
    const isUsual = digits.size === grid.height && Math.max(...digits) === grid.height - 1;
    return isUsual && showsItsSet(grid, cellsIn(puzzle)) ? puzzle.withFields({ digits: [] }) : puzzle;
  },
};

export const filling: Game = {
  name: "Filling",
  genre: "fillomino",
  form: /^[\da-z]+$/,
  opens: () => true,
  sizes: "of any size",
  read: (description, grid) => ({ grid: expand(description, /./g, grid.size, numberOrRun) }),
  write: (puzzle) =>
    withGaps(upTo(Math.min(9, Math.max(3, puzzle.grid.width, puzzle.grid.height)), cellsIn(puzzle)), "a"),
};

export const rectangles: Game = {
  name: "Rectangles",
  page: "rect",
  genre: "shikaku",
  form: POSITIVE_NUMBERS,
  flags: /^(e[\d.]+)?a?$/,
  opens: ({ size }) => size > 1,
  sizes: "of more than one cell",
  refuses: (puzzle) => clueBeyond(puzzle.grid.size, puzzle),
  read: (description, grid) => ({ grid: readNumbers(description, grid.size) }),
  write: (puzzle) => writeNumbers(upTo(Infinity, cellsIn(puzzle))),
};

/** A `z` is so many points with no circle. Any other letter is fewer, and then one with. */
const LONGEST_GAP = 25;

export const galaxies: Game = {
  name: "Galaxies",
  genre: "spiral-galaxies",
  form: /^[a-zA-Y]+$/,
  flags: /^(d[a-z])?$/,
  remark: (description) =>
    /[A-Y]/.test(description)
      ? "black circles only colour the finished picture, so they are read as plain ones"
      : undefined,
  ...fromSide(3),
  refuses(puzzle) {
    const under = puzzle.clues(puzzle.genre.clues).flatMap(({ cells }) => cells);
    if (under.length === 0) return "a grid with no circles";
    return new Set(under).size < under.length ? "two circles on one cell" : undefined;
  },
  read(description, grid) {
    const points = centresOf(grid);
    const centres: string[] = [];
    let next = 0;
    for (const sign of description) {
      next += sign === "z" ? LONGEST_GAP : letterValue(sign);
      if (next > points.length) throw new PuzzleError("the game ID is too long for its size");
      if (sign !== "z") centres.push(writeCentre(points[next - 1]));
    }
    return { centres };
  },
  write(puzzle) {
    const places = tokensIn(puzzle, "centres")
      .flatMap((token) => readCentre(token) ?? [])
      .map((centre) => indexOfCentre(puzzle.grid, centre))
      .sort((a, b) => a - b);
    const gaps = places.map((place, at) => place - (places[at - 1] ?? -1) - 1);
    return gaps
      .map((gap) => "z".repeat(Math.floor(gap / LONGEST_GAP)) + (10 + (gap % LONGEST_GAP)).toString(36))
      .join("");
  },
};
