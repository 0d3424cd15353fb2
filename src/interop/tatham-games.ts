import {
  cellsIn,
  gap,
  joinSides,
  sideLength,
  siteTotal,
  splitSides,
  TOP_AND_LEFT,
  tokensIn,
  withGaps,
} from "../codecs/fields.js";
import { BLOCKED, regionsOf } from "../codecs/regions.js";
import { type Direction, type Grid, opposite, SIDES } from "../puzzle/grid.js";
import { digitSpan, NOTHING } from "../puzzle/kinds.js";
import type { Fields, Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";

/** How one of Simon Tatham's games describes a puzzle of ours. `write` leaves out what it cannot hold. */
export interface Game {
  readonly name: string;
  readonly genre: string;
  /** The form of a description. */
  readonly form: RegExp;
  /** The columns and rows that the numbers before the colon stand for, if not just those. */
  size?(first: number): [number, number];
  /** The flag that turns the game's rules into ours, and what it means. */
  readonly option?: { readonly flag: string; readonly name: string };
  /** The sizes that the game opens, and the same in words. */
  opens(grid: Grid): boolean;
  readonly sizes: string;
  parameters?(grid: Grid): string;
  read(description: string, grid: Grid): Fields;
  write(puzzle: Puzzle): string;
  /** The same puzzle without what the game takes for granted. */
  plain?(puzzle: Puzzle): Puzzle;
}

function counted<T>(items: T[], length: number, what: string): T[] {
  if (items.length === length) return items;
  throw new PuzzleError(`the game ID has ${items.length} ${what}, but its size calls for ${length}`);
}

function letterValue(letter: string): number {
  return Number.parseInt(letter, 36) - 9;
}

/** Cells from the parts that a pattern finds. A description far too long is refused before it is spelt out. */
function expand(text: string, part: RegExp, length: number, cells: (part: string) => string[]): string[] {
  if (text.length > 5 * length) throw new PuzzleError("the game ID is too long for its size");
  return counted((text.match(part) ?? []).flatMap(cells), length, "cells");
}

function numberOrRun(part: string): string[] {
  return /\d/.test(part) ? [Number(part) === 0 ? NOTHING : part] : gap(letterValue(part));
}

function upTo(highest: number, tokens: readonly string[]): (string | undefined)[] {
  return tokens.map((token) => (Number(token) >= 1 && Number(token) <= highest ? token : undefined));
}

const tents: Game = {
  name: "Tents",
  genre: "tents",
  form: /^[a-z_]+,[\d,]*\d$/,
  opens: ({ width, height }) => Math.min(width, height) >= 4,
  sizes: "4x4 and larger",
  read(description, grid) {
    const [trees, ...counts] = description.split(",");
    // The last tree stands just past the grid.
    const cells = expand(trees, /./g, grid.size + 1, (sign) =>
      sign === "z" ? gap(25) : [...gap(sign === "_" ? 0 : letterValue(sign)), "T"],
    );
    return {
      grid: cells.slice(0, -1),
      ...splitSides(grid, TOP_AND_LEFT, counted(counts, siteTotal(grid, TOP_AND_LEFT), "counts")),
    };
  },
  write(puzzle) {
    const runs = cellsIn(puzzle)
      .map((token) => (token === "T" ? token : NOTHING))
      .join("")
      .split("T");
    const trees = runs.map(({ length }) =>
      length === 0 ? "_" : "z".repeat(Math.floor((length - 1) / 25)) + (10 + ((length - 1) % 25)).toString(36),
    );
    return [trees.join(""), ...joinSides(puzzle, TOP_AND_LEFT).map((count) => Number(count) || 0)].join(",");
  },
};

const COUNT_SIGNS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const POLE_SIDES = ["top-plus", "left-plus", "top-minus", "left-minus"];
/** For each half of a plate, where the other half lies. */
const PARTNERS: Readonly<Record<string, Direction>> = { L: "e", R: "w", T: "s", B: "n" };

const magnets: Game = {
  name: "Magnets",
  genre: "magnets",
  form: /^(?:[\da-zA-Z.]+,){4}[LRTB*]+$/,
  opens: ({ width, height }) => Math.min(width, height) >= 2 && Math.max(width, height) >= 3,
  sizes: "3x2 and larger",
  read(description, grid) {
    const parts = description.split(",");
    const halves = counted([...parts[4]], grid.size, "cells");
    const walls = grid.edges.map(() => true);
    halves.forEach((half, cell) => {
      if (half === "*") return;
      if (PARTNERS[halves[grid.step(cell, PARTNERS[half])]] !== opposite(PARTNERS[half])) {
        throw new PuzzleError(`in the game ID, the plate at ${grid.name(cell)} has no other half`);
      }
      walls[grid.edgeTowards(cell, PARTNERS[half])] = false;
    });
    const counts = POLE_SIDES.flatMap((field, index) =>
      counted([...parts[index]], sideLength(grid, field), "counts on a side"),
    );
    return {
      regions: regionsOf(
        grid,
        walls,
        halves.map((half) => half === "*"),
      ),
      ...splitSides(
        grid,
        POLE_SIDES,
        counts.map((sign) => (sign === NOTHING ? sign : String(COUNT_SIGNS.indexOf(sign)))),
      ),
    };
  },
  write(puzzle) {
    const labels = cellsIn(puzzle, "regions");
    const halves = labels.map((label, cell) => {
      const half = Object.keys(PARTNERS).find((name) => labels[puzzle.grid.step(cell, PARTNERS[name])] === label);
      return label === BLOCKED || half === undefined ? "*" : half;
    });
    const counts = POLE_SIDES.map((field) =>
      joinSides(puzzle, [field]).map((count) => COUNT_SIGNS[Number(count)] ?? NOTHING),
    );
    return [...counts, halves].map((signs) => signs.join("")).join(",");
  },
};

const towers: Game = {
  name: "Towers",
  genre: "skyscrapers",
  form: /^\d*\/[\d/]*(?:,[\da-z_]*)?$/,
  opens: ({ width }) => width >= 3 && width <= 9,
  sizes: "3x3 to 9x9",
  parameters: ({ width }) => `${width}`,
  read(description, grid) {
    const [outside, givens] = description.split(",");
    const clues = counted(outside.split("/"), siteTotal(grid, SIDES), "outside clues");
    return {
      ...splitSides(
        grid,
        SIDES,
        clues.map((clue) => (Number(clue) === 0 ? NOTHING : clue)),
      ),
      grid: givens ? expand(givens, /\d+|[a-z]/g, grid.size, numberOrRun) : gap(grid.size),
    };
  },
  write(puzzle) {
    const outside = upTo(puzzle.grid.width, joinSides(puzzle, SIDES)).join("/");
    const givens = withGaps(upTo(puzzle.grid.width, cellsIn(puzzle)), "a").replace(/\d(?=\d)/g, "$&_");
    return /\d/.test(givens) ? `${outside},${givens}` : outside;
  },
};

/** Whether a grid's lowest and highest numbers are those of the set that fills it, as a file takes for granted. */
function showsItsSet(grid: Grid, tokens: readonly string[]): boolean {
  return (
    tokens.includes("0") && tokens.reduce((most, token) => Math.max(most, Number(token) || 0), 0) === grid.height - 1
  );
}

const dominosa: Game = {
  name: "Dominosa",
  genre: "domino-search",
  form: /^[\d[\]]+$/,
  size: (highest) => [highest + 2, highest + 1],
  opens: ({ width, height }) => width === height + 1 && height >= 2,
  sizes: "one column wider than they are high",
  parameters: ({ height }) => `${height - 1}`,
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

const filling: Game = {
  name: "Filling",
  genre: "fillomino",
  form: /^[\da-z]+$/,
  opens: () => true,
  sizes: "of any size",
  read: (description, grid) => ({ grid: expand(description, /./g, grid.size, numberOrRun) }),
  write: (puzzle) =>
    withGaps(upTo(Math.min(9, Math.max(3, puzzle.grid.width, puzzle.grid.height)), cellsIn(puzzle)), "a"),
};

const unruly: Game = {
  name: "Unruly",
  genre: "tic-tac-logic",
  form: /^[a-zA-Z]+$/,
  option: { flag: "u", name: "unique rows and columns" },
  opens: ({ width, height }) => Math.min(width, height) >= 6 && width % 2 === 0 && height % 2 === 0,
  sizes: "6x6 and larger, with even sides",
  read(description, grid) {
    // The last given stands just past the grid.
    const cells = expand(description, /./g, grid.size + 1, (sign) =>
      /z/i.test(sign) ? gap(25) : [...gap(letterValue(sign) - 1), sign < "a" ? "X" : "O"],
    );
    return { grid: cells.slice(0, -1) };
  },
  write: (puzzle) =>
    `${cellsIn(puzzle).join("")}O`.replace(/\.*[OX]/g, (run) => {
      const empty = run.length - 1;
      const signs = "z".repeat(Math.floor(empty / 25)) + (10 + (empty % 25)).toString(36);
      return run.endsWith("X") ? signs.toUpperCase() : signs;
    }),
};

export const GAMES: readonly Game[] = [tents, magnets, towers, dominosa, filling, unruly];
