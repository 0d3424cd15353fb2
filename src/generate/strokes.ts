// Clue patterns as setters draw them: a few kinds of stroke, repeated with a symmetry.
import { type Grid, OFF, range } from "../puzzle/grid.js";
import type { Random } from "../puzzle/random.js";
import { orbit, type Symmetry } from "../puzzle/symmetry.js";

/** The steps east and south from a stroke's first cell to each of its cells. */
type Stroke = readonly (readonly [number, number])[];

function lines(east: number, south: number, lengths: readonly number[]): Stroke[] {
  return lengths.map((length) => range(length).map((at) => [at * east, at * south]));
}

// biome-ignore format: a table
const BLOCK: Stroke = [[0, 0], [1, 0], [0, 1], [1, 1]];
const CORNERS = range(4).map((gone) => BLOCK.filter((_, at) => at !== gone));

/** A pattern keeps to one family, which is what makes it look meant. */
const FAMILIES: readonly (readonly Stroke[])[] = [
  [...lines(1, 0, [2]), ...lines(0, 1, [2])],
  [...lines(1, 0, [3, 4]), ...lines(0, 1, [3, 4])],
  lines(1, 0, [2, 3, 4]),
  [...lines(1, 1, [3, 4, 5]), ...lines(-1, 1, [3, 4, 5])],
  lines(-1, 1, [2, 3, 4, 5]),
  CORNERS,
  [BLOCK, ...lines(1, 0, [2]), ...lines(0, 1, [2])],
];

const PATTERNS_COMPARED = 30;

/** Strokes and their images, of which no two share an edge, until they cover `wanted` cells or no more fit. */
function laid(grid: Grid, symmetry: Symmetry, family: readonly Stroke[], wanted: number, random: Random): Set<number> {
  const places = family.flatMap((stroke) =>
    grid.cells.map((cell) => stroke.map(([east, south]) => grid.at(grid.x(cell) + east, grid.y(cell) + south))),
  );
  const cells = new Set<number>();
  for (const stroke of random.shuffled(places.filter((each) => !each.includes(OFF)))) {
    const all = new Set(stroke.flatMap((cell) => orbit(grid, symmetry, cell)));
    const beside = stroke.flatMap((cell) => [cell, ...grid.neighbours[cell]]);
    const isApart = beside.every((cell) => !cells.has(cell) && (stroke.includes(cell) || !all.has(cell)));
    if (isApart && cells.size + all.size <= wanted + 3) for (const cell of all) cells.add(cell);
  }
  return cells;
}

/** The cells of a pattern that covers about a share of the grid, and leaves no large part of it bare. */
export function strokePattern(grid: Grid, symmetry: Symmetry, cover: number, random: Random): number[] {
  const wanted = cover * grid.size;
  const family = random.pick(FAMILIES);
  const rated = range(PATTERNS_COMPARED).map(() => {
    const cells = laid(grid, symmetry, family, wanted, random);
    const isBare = (cell: number): boolean =>
      !cells.has(cell) && !grid.neighbours[cell].some((other) => cells.has(other));
    return { cells, flaws: Math.abs(cells.size - wanted) / 2 + grid.cells.filter(isBare).length };
  });
  return [...rated.sort((a, b) => a.flaws - b.flaws)[0].cells].sort((a, b) => a - b);
}
