import { cellsIn, gap } from "../../codecs/fields.js";
import { wallsOf } from "../../codecs/regions.js";
import { withoutUsualLabels, withUsualLabels } from "../../looks/usual-labels.js";
import { type Grid, range } from "../../puzzle/grid.js";
import type { Fields, Puzzle } from "../../puzzle/puzzle.js";
import { readBlocks, writeBlocks } from "./blocks.js";
import { cagesOf, flawedCage } from "./cages.js";
import { type Game, type Parameters, squares } from "./game.js";
import { exactly, readNumbers, upTo, writeNumbers } from "./runs.js";

function isJigsaw({ second, flags }: Parameters): boolean {
  return flags.includes("j") || second === 1;
}

/** The labels of boxes that are so many rows high. */
function boxes(grid: Grid, high: number): string[] {
  const wide = grid.width / high;
  return grid.cells.map((cell) => `${Math.floor(grid.y(cell) / high) * high + Math.floor(grid.x(cell) / wide) + 1}`);
}

/** Every height that boxes may have, lowest first. */
function heights({ width }: Grid): number[] {
  return range(width - 2, 2).filter((high) => width % high === 0);
}

function regionsIn(puzzle: Puzzle): readonly string[] {
  return cellsIn(withUsualLabels(puzzle), "regions");
}

/** How many rows high a puzzle's boxes are; undefined if its regions are no boxes. */
function boxHeight(puzzle: Puzzle): number | undefined {
  const { grid } = puzzle;
  const walls = String(wallsOf(grid, regionsIn(puzzle)));
  return heights(grid).find((high) => String(wallsOf(grid, boxes(grid, high))) === walls);
}

/** The givens and the regions, and the `more` parts that follow them. */
function readSudoku(description: string, grid: Grid, parameters: Parameters, more = 0): [Fields, ...string[]] {
  const [givens, ...rest] = exactly(description.split(","), (isJigsaw(parameters) ? 2 : 1) + more, "parts");
  const numbers = { grid: readNumbers(givens, grid.size) };
  if (isJigsaw(parameters)) return [{ ...numbers, regions: readBlocks(rest[0], grid, "z") }, ...rest.slice(1)];
  const isUsual = parameters.first === heights(grid).findLast((high) => high * high <= grid.width);
  return [isUsual ? numbers : { ...numbers, regions: boxes(grid, parameters.first) }, ...rest];
}

function writeSudoku(puzzle: Puzzle): string {
  const givens = writeNumbers(upTo(puzzle.grid.width, cellsIn(puzzle)));
  return boxHeight(puzzle) === undefined ? `${givens},${writeBlocks(puzzle.grid, regionsIn(puzzle), "z")}` : givens;
}

function boxParameters(puzzle: Puzzle): string {
  const [{ width }, high] = [puzzle.grid, boxHeight(puzzle)];
  return high === undefined ? `${width}j` : `${high}x${width / high}`;
}

export const solo: Game = {
  name: "Solo",
  genre: "sudoku",
  form: /^[\da-z_]+(,[a-z_]+)?$/,
  flags: /^([jxka]|(r|md?)\d|d[a-z])*$/,
  size({ first, second, flags }) {
    const side = first * (second ?? (flags.includes("j") ? 1 : first));
    return [side, side];
  },
  otherRules: (flags) => (flags.includes("x") ? 'with both diagonals (the "x" of Solo X)' : undefined),
  ...squares(2, 31),
  parameters: boxParameters,
  plain: withoutUsualLabels,
  read: (description, grid, parameters) => readSudoku(description, grid, parameters)[0],
  write: writeSudoku,
};

export const killerSolo: Game = {
  ...solo,
  genre: "killer-sudoku",
  form: /^[\da-z_]+(,[a-z_]+){1,2},[\da-z_]+$/,
  option: { flag: "k", name: "cages" },
  ...squares(2, 9),
  parameters: boxParameters,
  refuses: (puzzle) =>
    flawedCage(puzzle, ({ cells: { length }, total }) => {
      const { width } = puzzle.grid;
      if (length === 1 || length > width) return length === 1 ? "one cell" : `more than ${width} cells`;
      return Number(total) < 1 || Number(total) > width ** 3 ? `a total of ${total}` : undefined;
    }),
  read(description, grid, parameters) {
    const [fields, cages, totals] = readSudoku(description, grid, parameters, 2);
    return { ...fields, cages: readBlocks(cages, grid, "z"), totals: readNumbers(totals, grid.size) };
  },
  write(puzzle) {
    const { grid } = puzzle;
    const totals = gap(grid.size);
    for (const { cells, total } of cagesOf(puzzle)) totals[cells[0]] = total;
    return [
      writeSudoku(puzzle),
      writeBlocks(grid, cellsIn(puzzle, "cages"), "z"),
      writeNumbers(upTo(Infinity, totals)),
    ].join();
  },
};
