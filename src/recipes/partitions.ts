import { MARKED, UNDECIDED } from "../puzzle/board.js";
import { type Grid, range } from "../puzzle/grid.js";
import type { Workshop } from "../puzzle/recipe.js";
import { groupsOf } from "../puzzle/shapes.js";

/** For each cell, a number that it shares with the other cells of its region alone. */
export type Partition = readonly number[];

export interface PartitionStyle {
  /** `counted` regions are of any shape, and their number is fixed; `equal` ones all have one area. */
  readonly shape: "free" | "counted" | "equal" | "rectangles";
  /** The mean area. */
  readonly size: number;
  /** The least area of a `free` region. */
  readonly least?: number;
  /** The area that no change takes a region past. */
  readonly most?: number;
}

/** In a partition that is yet to be completed, a cell that is in no region. */
export const FREE = -1;
const REDRAWING_CHANCE = 0.3;
/** By what share a region may grow faster or slower than the mean. */
const FREE_SPREAD = 0.7;
const COUNTED_SPREAD = 0.4;
const SWAPS_PER_CELL = 6;
const LARGEST_OVER_MEAN = 2.4;

export function isRectangle(grid: Grid, cells: readonly number[]): boolean {
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  return extent(cells.map((cell) => grid.x(cell))) * extent(cells.map((cell) => grid.y(cell))) === cells.length;
}

/** The cells beside each edge whose mark, a border or none, the labels do not keep. */
export function cellsAgainstMarks(grid: Grid, labels: readonly unknown[], borders: readonly string[]): number[] {
  const isKept = ([a, b]: readonly number[], edge: number): boolean =>
    borders[edge] === UNDECIDED || (labels[a] !== labels[b]) === (borders[edge] === MARKED);
  return grid.edges.filter((ends, edge) => !isKept(ends, edge)).flat();
}

function areaOf(labels: Partition, label: number): number {
  return labels.filter((each) => each === label).length;
}

function isWhole(grid: Grid, labels: Partition, label: number): boolean {
  return groupsOf(grid.neighbours, (cell) => labels[cell] === label).length === 1;
}

/** Covers the free cells with rectangles, in reading order. */
export function withRectangles({ grid, random }: Workshop, start: Partition, size: number): Partition {
  const labels = [...start];
  let label = Math.max(...labels);
  for (let first = labels.indexOf(FREE); first >= 0; first = labels.indexOf(FREE)) {
    const options: { cells: number[]; miss: number }[] = [];
    const wanted = size * (0.6 + 1.2 * random.next());
    for (let width = 1; labels[grid.step(first, "e", width - 1)] === FREE && width <= size + 1; width++) {
      let cells: number[] = [];
      for (
        let row = first;
        row < grid.size && cells.length + width <= LARGEST_OVER_MEAN * size + 1;
        row += grid.width
      ) {
        if (range(width, row).some((cell) => labels[cell] !== FREE)) break;
        cells = [...cells, ...range(width, row)];
        const stretch = Math.abs(width - cells.length / width);
        options.push({ cells, miss: Math.abs(cells.length - wanted) + 0.4 * stretch + 0.6 * size * random.next() });
      }
    }
    label++;
    for (const cell of options.sort((a, b) => a.miss - b.miss)[0].cells) labels[cell] = label;
  }
  return labels;
}

/** Grows `count` regions over the free cells. The small ones grow first, but each at a pace of its own. */
export function withGrownRegions(
  { grid, random }: Workshop,
  start: Partition,
  count: number,
  spread = FREE_SPREAD,
): Partition {
  const labels = [...start];
  const first = Math.max(...labels) + 1;
  const seeds = random.shuffled(grid.cells.filter((cell) => labels[cell] === FREE)).slice(0, count);
  let growing = seeds.map((seed, index) => {
    labels[seed] = first + index;
    return { cells: [seed], pace: 1 + spread * (2 * random.next() - 1) };
  });
  while (growing.length > 0) {
    const region = growing.reduce((a, b) => (a.cells.length / a.pace <= b.cells.length / b.pace ? a : b));
    const beside = region.cells.flatMap((cell) => grid.neighbours[cell]).filter((cell) => labels[cell] === FREE);
    if (beside.length === 0) growing = growing.filter((other) => other !== region);
    else {
      const cell = random.pick(beside);
      labels[cell] = labels[region.cells[0]];
      region.cells.push(cell);
    }
  }
  return labels;
}

/** Joins each region that is too small to its smallest neighbour. */
export function withoutSmall({ grid }: Workshop, start: Partition, { least = 2 }: PartitionStyle): Partition {
  return grid.cells.reduce((labels, cell) => {
    const own = labels[cell];
    if (areaOf(labels, own) >= least) return labels;
    const beside = grid.cells
      .flatMap((each) => (labels[each] === own ? grid.neighbours[each] : []))
      .map((each) => labels[each]);
    const [host = own] = beside.filter((label) => label !== own).sort((a, b) => areaOf(labels, a) - areaOf(labels, b));
    return labels.map((label) => (label === own ? host : label));
  }, start);
}

/** Gives a cell to a region beside it. Regions of equal area trade it for another. */
function shifted(
  { grid, random }: Workshop,
  before: Partition,
  style: PartitionStyle,
  cell: number,
): Partition | undefined {
  const from = before[cell];
  const to = before[random.pick(grid.neighbours[cell].filter((other) => before[other] !== from))];
  if (to === undefined) return undefined;
  const labels = before.with(cell, to);
  if (style.shape === "equal") {
    const touches = (other: number): boolean => grid.neighbours[other].some((next) => labels[next] === from);
    const traded = random.pick(grid.cells.filter((other) => before[other] === to && touches(other)));
    if (traded === undefined) return undefined;
    labels[traded] = from;
  } else if (
    areaOf(labels, from) < (style.least ?? Math.min(3, style.size / 3)) ||
    areaOf(labels, to) > (style.most ?? LARGEST_OVER_MEAN * style.size)
  ) {
    return undefined;
  }
  return isWhole(grid, labels, from) && isWhole(grid, labels, to) ? labels : undefined;
}

/** A partition that differs from this one at the cell or near it; undefined after bad luck. */
export function repartitioned(
  workshop: Workshop,
  before: Partition,
  style: PartitionStyle,
  cell: number,
): Partition | undefined {
  const { grid, random } = workshop;
  workshop.spend(0.2 * grid.size);
  const { shape, size } = style;
  const isRedrawn = shape === "rectangles" || (shape === "free" && random.chance(REDRAWING_CHANCE));
  if (!isRedrawn) return shifted(workshop, before, style, cell);
  const cleared = [cell, ...grid.around(cell).filter(() => random.chance(0.4))].map((other) => before[other]);
  const rest = before.map((label) => (cleared.includes(label) ? FREE : label));
  if (shape === "rectangles") return withRectangles(workshop, rest, size);
  const count = Math.max(1, Math.floor(areaOf(rest, FREE) / size + 1.5 * random.next()));
  const labels = withGrownRegions(workshop, rest, count);
  return labels.includes(FREE) ? undefined : withoutSmall(workshop, labels, style);
}

export function partition(workshop: Workshop, style: PartitionStyle): Partition {
  const { grid, random } = workshop;
  const blank = grid.cells.map(() => FREE);
  workshop.spend(5 * grid.size);
  if (style.shape === "rectangles") return withRectangles(workshop, blank, style.size);
  if (style.shape !== "equal") {
    const labels = withGrownRegions(
      workshop,
      blank,
      Math.max(1, Math.round(grid.size / style.size)),
      style.shape === "free" ? FREE_SPREAD : COUNTED_SPREAD,
    );
    return style.shape === "free" ? withoutSmall(workshop, labels, style) : labels;
  }
  const winding = grid.rows.flatMap((row, y) => (y % 2 === 0 ? row : row.toReversed()));
  for (const [at, cell] of winding.entries()) blank[cell] = Math.floor(at / style.size);
  return range(SWAPS_PER_CELL * grid.size).reduce<Partition>(
    (labels) => repartitioned(workshop, labels, style, random.pick(grid.cells)) ?? labels,
    blank,
  );
}
