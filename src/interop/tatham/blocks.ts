// Regions and cages of a square grid, as the runs of edges without a wall between those with one.

import { regionsOf, wallsOf } from "../../codecs/regions.js";
import { type Grid, range } from "../../puzzle/grid.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { exactly, letterValue } from "./runs.js";

/** The letter after whose run no wall follows. Solo and Keen read different ones so. */
export type OpenEnd = "y" | "z";

/** Row by row those between columns, and then column by column those between rows. */
function edgesInOrder(grid: Grid): number[] {
  return [...grid.rows, ...grid.columns].flatMap((line) =>
    line.slice(1).map((cell, at) => grid.edgeBetween(line[at], cell)),
  );
}

/** A sign may be followed by how often it stands. */
export function readBlocks(text: string, grid: Grid, openEnd: OpenEnd): string[] {
  const edges = edgesInOrder(grid);
  const found: boolean[] = [];
  for (const [, sign, times] of text.matchAll(/([a-z_])(\d*)/g)) {
    const run = [...range(sign === "_" ? 0 : letterValue(sign)).map(() => false), ...(sign === openEnd ? [] : [true])];
    for (let left = Number(times || 1); left > 0; left--) {
      if (found.push(...run) > 2 * (edges.length + 1)) throw new PuzzleError("the game ID is too long for its size");
    }
  }
  // The last wall stands just past the grid.
  exactly(found.slice(0, -1), edges.length, "edges");
  const walls: boolean[] = [];
  for (const [at, edge] of edges.entries()) walls[edge] = found[at];
  return regionsOf(grid, walls);
}

export function writeBlocks(grid: Grid, labels: readonly string[], openEnd: OpenEnd): string {
  const walls = wallsOf(grid, labels);
  const runs = edgesInOrder(grid)
    .map((edge) => (walls[edge] ? "|" : " "))
    .join("")
    .split("|");
  const longest = letterValue(openEnd);
  const signOf = (length: number): string => (length === 0 ? "_" : (length + 9).toString(36));
  return runs.map(({ length }) => openEnd.repeat(Math.floor(length / longest)) + signOf(length % longest)).join("");
}
