// Regions begin as rectangles. Their borders then move towards those of the shading, which sharpens their numbers.

import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbit } from "../../../puzzle/symmetry.js";
import type { Partition } from "../../../recipes/partitions.js";
import { numberedRecipe, type ShadedRegions } from "../recipes/numbered.js";
import { nooksRound, partsWithout } from "../recipes/outlines.js";

const FULL_SHARE = 0.55;
const SHIFTING_CHANCE = 0.9;
/** What the vagueness of the numbers weighs, in nooks. */
const VAGUENESS_WEIGHT = 4;
const NOISE = 1.5;
const SMALLEST_REGION = 2;

interface Shift {
  readonly labels: Partition;
  readonly weight: number;
}

/** It is 0 for a region of one colour, and greatest for one that is half shaded. */
function vagueness(count: number, size: number): number {
  return (count * (size - count)) / size;
}

/** Gives a cell to the region of a neighbour, and likewise their images, unless a region would fall apart. */
function shifted(
  workshop: Workshop,
  { labels: before, shading, symmetry }: ShadedRegions,
  cell: number,
  host: number,
): Shift | undefined {
  const { grid, random } = workshop;
  const [images, hosts] = [cell, host].map((each) => orbit(grid, symmetry, each));
  if (before[cell] === before[host] || images.length !== hosts.length || images.includes(host)) return undefined;
  workshop.spend(images.length * (10 + grid.size / 10));
  const labels = [...before];
  for (const [turn, image] of images.entries()) {
    const parts = partsWithout(grid, labels, image);
    if (parts.length !== 1 || parts[0].length < SMALLEST_REGION) return undefined;
    labels[image] = before[hosts[turn]];
  }
  const changed = [...new Set([...images, ...hosts].map((each) => before[each]))];
  const weightOf = (partition: Partition): number =>
    changed.reduce(
      (sum, label) => {
        const own = grid.cells.filter((each) => partition[each] === label);
        return sum + VAGUENESS_WEIGHT * vagueness(own.filter((each) => shading[each]).length, own.length);
      },
      nooksRound(grid, partition, images),
    );
  return { labels, weight: weightOf(labels) - weightOf(before) + NOISE * random.next() };
}

function lightest(workshop: Workshop, drafted: ShadedRegions, cells: readonly number[]): Shift | undefined {
  return cells
    .flatMap((cell) => workshop.grid.neighbours[cell].flatMap((host) => shifted(workshop, drafted, cell, host) ?? []))
    .sort((a, b) => a.weight - b.weight)[0];
}

export const aqreRecipe: Recipe = numberedRecipe({
  sketch: ({ random }, cells) => (random.chance(FULL_SHARE) ? cells : []),
  polished(workshop, fresh, cells) {
    let { labels } = fresh;
    for (const cell of workshop.random.shuffled([...cells, ...cells])) {
      const shift = lightest(workshop, { ...fresh, labels }, [cell]);
      if (shift !== undefined && shift.weight < 0) labels = shift.labels;
    }
    return { ...fresh, labels };
  },
  adjusted(workshop, last, cells) {
    const shift = workshop.random.chance(SHIFTING_CHANCE) ? lightest(workshop, last, cells) : undefined;
    return shift && { ...last, labels: shift.labels };
  },
  dullness: (count, size) => Math.round(2 * vagueness(count, size)),
  numbered: { easy: 0.9, medium: 0.85, hard: 0.75, expert: 0 },
  symmetricRegions: 0.15,
});
