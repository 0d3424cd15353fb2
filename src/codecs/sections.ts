import { MARKED } from "../puzzle/board.js";
import { type Grid, range } from "../puzzle/grid.js";
import { HIDDEN, NOTHING, readNumber } from "../puzzle/kinds.js";
import type { Fields, Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { regionsIn } from "../puzzle/shapes.js";
import { type Body, dense, numbers, type Packing } from "./body.js";
import { cellsIn, gap, joinSides, siteTotal, splitSides, TOP_AND_LEFT, tokensIn } from "./fields.js";
import { BLOCKED, regionsOf, wallsOf } from "./regions.js";

/** One stretch of a link's body. `read` is given the fields that the earlier ones held. */
export interface Section {
  read(body: Body, grid: Grid, earlier: Fields): Fields;
  write(puzzle: Puzzle): string;
}

/** Sections at the end of a body, which are left out together when they hold nothing. */
export function optional(isUsed: (puzzle: Puzzle) => boolean, ...sections: Section[]): Section[] {
  return sections.map((section) => ({
    read: (body, grid, earlier) => (body.isDone ? {} : section.read(body, grid, earlier)),
    write: (puzzle) => (isUsed(puzzle) ? section.write(puzzle) : ""),
  }));
}

export function uses(field: string): (puzzle: Puzzle) => boolean {
  return (puzzle) => tokensIn(puzzle, field).some((token) => token !== NOTHING);
}

/** Where a clue is only a count or a given, hiding its value is the same as having none. */
export function hiddenIsNone(packing: Packing): Packing {
  return {
    read(body, length) {
      const tokens = packing.read(body, length);
      if (tokens.includes(HIDDEN)) body.remarks.push("a ? in the link states nothing in this genre, so it is left out");
      return tokens.map((token) => (token === HIDDEN ? NOTHING : token));
    },
    write: packing.write,
  };
}

export function cells(packing: Packing): Section {
  return {
    read: (body, grid) => ({ grid: packing.read(body, grid.size) }),
    write: (puzzle) => packing.write(cellsIn(puzzle)),
  };
}

/** A number for the whole puzzle, in decimal and followed by a slash. */
export function wholeNumber(field: string): Section {
  return {
    read(body) {
      const number = body.part();
      if (readNumber(number) === undefined) throw new PuzzleError(`the link does not state its number of ${field}`);
      return { [field]: [String(Number(number))] };
    },
    write: (puzzle) => `${tokensIn(puzzle, field)[0]}/`,
  };
}

export const outsideNumbers = numbers(1);

export function sides(fields: readonly string[], packing = hiddenIsNone(outsideNumbers)): Section {
  return {
    read: (body, grid) => splitSides(grid, fields, packing.read(body, siteTotal(grid, fields))),
    write: (puzzle) => packing.write(joinSides(puzzle, fields)),
  };
}

/** Each column and each row has room for as many numbers as could fit in it. */
function rooms({ width, height }: Grid): number[] {
  return [...range(width).map(() => Math.ceil(height / 2)), ...range(height).map(() => Math.ceil(width / 2))];
}

/** Lists above and to the left, nearest number first. */
export const stacks: Section = {
  read(body, grid) {
    const parts = outsideNumbers.read(
      body,
      rooms(grid).reduce((sum, room) => sum + room),
    );
    const clues = rooms(grid).map(
      (room) =>
        parts
          .splice(0, room)
          .filter((part) => part !== NOTHING)
          .reverse()
          .join(",") || NOTHING,
    );
    return splitSides(grid, TOP_AND_LEFT, clues);
  },
  write(puzzle) {
    const clues = joinSides(puzzle, TOP_AND_LEFT);
    const parts = rooms(puzzle.grid).flatMap((room, line) => {
      const stack = clues[line].split(",").reverse();
      const fits = stack.length <= room && !stack.some((part) => Number(part) > 255);
      return fits ? [...stack, ...gap(room - stack.length)] : gap(room);
    });
    return outsideNumbers.write(parts);
  },
};

const bits = dense([NOTHING, MARKED], 5);

/** The edges between columns, and then, from a new sign, those between rows. */
function readEdges(body: Body, { width, height }: Grid): string[] {
  return [...bits.read(body, (width - 1) * height), ...bits.read(body, width * (height - 1))];
}

function writeEdges({ width, height }: Grid, tokens: readonly string[]): string {
  const upright = (width - 1) * height;
  return bits.write(tokens.slice(0, upright)) + bits.write(tokens.slice(upright));
}

export const givenBorders = optional(uses("bold"), {
  read: (body, grid) => ({ bold: readEdges(body, grid) }),
  write: (puzzle) => writeEdges(puzzle.grid, tokensIn(puzzle, "bold")),
});

function isMarked(token: string): boolean {
  return token === MARKED;
}

/** It also passes on the `walls` themselves, which may part cells that only a hole joins. */
export const regions: Section = {
  read(body, grid) {
    const walls = readEdges(body, grid);
    return { walls, regions: regionsOf(grid, walls.map(isMarked)) };
  },
  write: (puzzle) =>
    writeEdges(
      puzzle.grid,
      wallsOf(puzzle.grid, cellsIn(puzzle, "regions")).map((wall) => (wall ? MARKED : NOTHING)),
    ),
};

export function hasHoles(puzzle: Puzzle): boolean {
  return cellsIn(puzzle, "regions").includes(BLOCKED);
}

/** The cells that belong to no region. */
export const holes: Section = {
  read(body, grid, earlier) {
    const blocked = bits.read(body, grid.size).map(isMarked);
    return { regions: regionsOf(grid, earlier.walls.map(isMarked), blocked) };
  },
  write: (puzzle) => bits.write(cellsIn(puzzle, "regions")),
};

const regionClues = hiddenIsNone(numbers());

/** After `regions`: a number for each region, in the order of their first cells. */
export const numbersOfRegions: Section = {
  read(body, grid, earlier) {
    const groups = regionsIn(grid, earlier.regions);
    const tokens = gap(grid.size);
    for (const [index, token] of regionClues.read(body, groups.length).entries()) tokens[groups[index][0]] = token;
    return { grid: tokens };
  },
  write(puzzle) {
    const tokens = cellsIn(puzzle);
    const clueOf = (group: readonly number[]): string =>
      group.map((cell) => tokens[cell]).find((token) => token !== NOTHING) ?? NOTHING;
    return regionClues.write(regionsIn(puzzle.grid, cellsIn(puzzle, "regions")).map(clueOf));
  },
};

export const numberCells = cells(numbers());
export const givenCells = cells(hiddenIsNone(numbers()));
export const lineCounts = sides(TOP_AND_LEFT);
export const hasGivens = uses("grid");
