import { PuzzleError } from "../../format/puzzle-error.js";
import { inRows, MARKED } from "../../puzzle/board.js";
import { type Grid, range } from "../../puzzle/grid.js";
import { digitSpan, HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import type { Fields, Puzzle } from "../../puzzle/puzzle.js";
import { cellsIn, gap, joinSides, siteTotal, splitSides, TOP_AND_LEFT, tokensIn } from "../codec.js";
import { firstFew } from "../losses.js";
import { BLOCKED, regionsOf, wallsOf } from "../regions.js";
import { type Body, dense, numbers, type Packing } from "./body.js";
import { arrowClues, dots } from "./packings.js";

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

/** A number with no arrow counts nothing, and puzz.link accepts no solution of a puzzle that has one. */
export const arrowCells: Section = {
  read(body, grid) {
    const tokens = arrowClues.read(body, grid.size);
    const bare = grid.cells.filter((cell) => /^\d+$/.test(tokens[cell]));
    const names = firstFew(bare.map((cell) => `${tokens[cell]} at ${grid.name(cell)}`));
    if (bare.length > 0) body.remarks.push(`a number has no arrow, so its cell is taken as a blank clue (${names})`);
    for (const cell of bare) tokens[cell] = BLOCKED;
    return { grid: tokens };
  },
  write: cells(arrowClues).write,
};

const outsideNumbers = numbers(1);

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

/** Magnets' counts: for each column and then each row, the minus and then the plus. */
export const poleCounts: Section = {
  read(body, grid) {
    const counts = hiddenIsNone(outsideNumbers).read(body, 2 * (grid.width + grid.height));
    const [minus, plus] = [0, 1].map((pole) => inRows(counts, 2).map((pair) => pair[pole]));
    return {
      ...splitSides(grid, ["top-minus", "left-minus"], minus),
      ...splitSides(grid, ["top-plus", "left-plus"], plus),
    };
  },
  write(puzzle) {
    const plus = joinSides(puzzle, ["top-plus", "left-plus"]);
    return outsideNumbers.write(
      joinSides(puzzle, ["top-minus", "left-minus"]).flatMap((minus, line) => [minus, plus[line]]),
    );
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

function innerCorners(grid: Grid): number[] {
  return range(grid.height - 1, 1).flatMap((y) => range(grid.width - 1, 1).map((x) => grid.corner(x, y)));
}

export const cornerDots: Section = {
  read(body, grid) {
    const inner = innerCorners(grid);
    const corners = gap((grid.width + 1) * (grid.height + 1));
    for (const [index, token] of dots.read(body, inner.length).entries()) corners[inner[index]] = token;
    return { corners };
  },
  write: (puzzle) => dots.write(innerCorners(puzzle.grid).map((corner) => puzzle.fields.corners?.[corner] ?? NOTHING)),
};

/** The digits, which always run from 1. */
export const highestDigit: Section = {
  read(body) {
    const highest = body.part();
    if (!/^[1-9]\d?$/.test(highest)) throw new PuzzleError("the link does not say which digits are used");
    return { digits: [highest === "1" ? highest : `1-${highest}`] };
  },
  write: (puzzle) => `${Math.max(1, ...tokensIn(puzzle, "digits").flatMap((token) => digitSpan.read(token) ?? []))}/`,
};

export const wordList: Section = {
  read(body) {
    const [before, count] = [body.part(), body.part()];
    if (before === "" && count === "" && body.part() === "z") return { words: [] };
    if (before !== "" || !/^\d{1,4}$/.test(count))
      throw new PuzzleError("the link has no list of words. Was it cut short?");
    const words = range(Number(count)).map(() => body.part().replace(/(?<!\.)\.+$/, ""));
    if (words.includes(""))
      throw new PuzzleError(`the link should list ${count} words, but it has fewer. Was it cut short?`);
    return { words };
  },
  write(puzzle) {
    const words = tokensIn(puzzle, "words").filter((word) => /^[A-Z]+$/.test(word));
    return ["", words.length, ...words].join("/");
  },
};
