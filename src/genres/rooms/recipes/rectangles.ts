import { type Grid, range } from "../../../puzzle/grid.js";
import type { Random } from "../../../puzzle/random.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { orbit, type Symmetry } from "../../../puzzle/symmetry.js";
import { FREE, type Partition } from "../../../recipes/partitions.js";

/** How often setters draw a room, by its shorter and its longer side. */
const LIKING: Readonly<Record<string, number>> = {
  "1x1": 0.1,
  "1x2": 0.8,
  "1x3": 2,
  "1x4": 1,
  "1x5": 0.5,
  "2x2": 5,
  "2x3": 5,
  "2x4": 2,
  "2x5": 0.7,
  "3x3": 4,
  "3x4": 1,
};
const LONGEST_SIDE = 5;
const TILINGS = 6;

/** A room and its images, or undefined if they overlap. A room that is its own image comes once. */
function withImages(grid: Grid, symmetry: Symmetry, cells: readonly number[]): number[][] | undefined {
  const orbits = cells.map((cell) => orbit(grid, symmetry, cell));
  const turns = Math.max(...orbits.map(({ length }) => length));
  const images = range(turns).map((turn) => orbits.map((each) => each[turn % each.length]).sort((a, b) => a - b));
  const rooms = [...new Map(images.map((image) => [image.join(), image])).values()];
  return new Set(rooms.flat()).size === rooms.length * cells.length ? rooms : undefined;
}

/** Takes one of the options out, the better liked the likelier. */
function drawnFrom<T extends { readonly liking: number }>(options: T[], random: Random): T {
  let lot = random.next() * options.reduce((sum, { liking }) => sum + liking, 0);
  let at = 0;
  for (; at < options.length - 1 && lot >= options[at].liking; at++) lot -= options[at].liking;
  return options.splice(at, 1)[0];
}

function tiled(
  { grid, random }: Workshop,
  start: Partition,
  symmetry: Symmetry,
): { labels: Partition; clutter: number } {
  const labels = [...start];
  let [label, clutter] = [Math.max(...labels), 0];
  for (let first = labels.indexOf(FREE); first >= 0; first = labels.indexOf(FREE)) {
    const options: { cells: number[]; liking: number }[] = [];
    for (let width = 1; width <= LONGEST_SIDE && labels[grid.step(first, "e", width - 1)] === FREE; width++) {
      let cells: number[] = [];
      for (let height = 1; height <= LONGEST_SIDE; height++) {
        const row = range(width, first + (height - 1) * grid.width);
        const liking = LIKING[`${Math.min(width, height)}x${Math.max(width, height)}`];
        if (liking === undefined || row.some((cell) => labels[cell] !== FREE)) break;
        cells = [...cells, ...row];
        options.push({ cells, liking });
      }
    }
    let rooms: number[][] | undefined;
    while (rooms === undefined) {
      rooms = withImages(grid, symmetry, drawnFrom(options, random).cells);
    }
    for (const cells of rooms) {
      label++;
      for (const cell of cells) labels[cell] = label;
      clutter += cells.length === 1 ? 2 : 1;
    }
  }
  return { labels, clutter };
}

/** Covers the free cells with rectangles in a symmetry, which the free cells must have. Of a few ways, it takes the plainest. */
export function withRooms(workshop: Workshop, start: Partition, symmetry: Symmetry): Partition {
  workshop.spend(TILINGS * (workshop.grid.size / 10 + 3 * start.filter((label) => label === FREE).length));
  return range(TILINGS)
    .map(() => tiled(workshop, start, symmetry))
    .sort((a, b) => a.clutter - b.clutter)[0].labels;
}
