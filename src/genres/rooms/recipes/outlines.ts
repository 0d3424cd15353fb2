// Regions as a setter draws them: with long straight borders, and few nooks.

import type { Grid } from "../../../puzzle/grid.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { orbit, type Symmetry } from "../../../puzzle/symmetry.js";
import { FREE, type Partition } from "../../../recipes/partitions.js";
import { reachedFrom } from "../../../techniques/connection/connection.js";

/** How likely the region of each cell round a change is to be drawn anew too. */
const REACH = 0.33;

/** The labels as the field `regions`, numbered in reading order. */
export function regionTokens(labels: Partition): string[] {
  const names = new Map([...new Set(labels)].map((label, index) => [label, String(index + 1)]));
  return labels.map((label) => names.get(label) ?? "");
}

/** The inward corners of the regions round some cells. A rectangle has none. */
export function nooksRound(grid: Grid, labels: Partition, cells: readonly number[]): number {
  const corners = cells.flatMap((cell) => {
    const first = grid.corner(grid.x(cell), grid.y(cell));
    return [first, first + 1, first + grid.width + 1, first + grid.width + 2];
  });
  let nooks = 0;
  for (const corner of new Set(corners)) {
    const [a, b, c, d] = grid.cellsAtCorner(corner).map((cell) => labels[cell]);
    if (a !== undefined && d !== undefined && (a === d ? (a === b) !== (a === c) : b === c && (b === a || b === d)))
      nooks++;
  }
  return nooks;
}

/** Gives each free cell the label of a labelled cell near it. It spreads only from `sources`. */
export function flooded({ grid, random }: Workshop, start: Partition, sources: readonly number[]): number[] {
  const labels = [...start];
  const frontier = random.shuffled(sources);
  for (const cell of frontier) {
    for (const next of grid.neighbours[cell]) {
      if (labels[next] !== FREE) continue;
      labels[next] = labels[cell];
      frontier.push(next);
    }
  }
  return labels;
}

/** Frees the regions at a cell and at some of those round it, with their images. */
export function clearedAt(
  { grid, random }: Workshop,
  labels: Partition,
  cell: number,
  symmetry: Symmetry = "none",
): number[] {
  const near = [cell, ...grid.around(cell).filter(() => random.chance(REACH))];
  const cleared = new Set(near.flatMap((each) => orbit(grid, symmetry, each)).map((each) => labels[each]));
  return labels.map((label) => (cleared.has(label) ? FREE : label));
}

/** What is left of a cell's region without it, in its connected parts. */
export function partsWithout(grid: Grid, labels: Partition, cell: number): number[][] {
  const isOwn = (other: number): boolean => other !== cell && labels[other] === labels[cell];
  const parts: number[][] = [];
  for (const first of grid.neighbours[cell].filter(isOwn)) {
    if (!parts.some((part) => part.includes(first))) parts.push([...reachedFrom(grid, [first], isOwn)]);
  }
  return parts;
}
