import type { Grid } from "../../../puzzle/grid.js";
import type { Random } from "../../../puzzle/random.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { runsOf } from "./clues.js";

export const LONGEST_RUN = 9;
const TRIES_PER_CELL = 3;
/** Of so many white cells, the one in the longest runs is made black. */
const CHOICES = 3;

/** With a cell black, and its image under a half turn of the part inside the first row and column, and all that they leave in a run of one. */
function withBlack(grid: Grid, black: readonly boolean[], first: number): boolean[] {
  const next = [...black];
  const isShut = (cell: number, before: "n" | "w", after: "s" | "e"): boolean =>
    next[grid.step(cell, before)] && (next[grid.step(cell, after)] ?? true);
  const pending = [first];
  for (const cell of pending) {
    if (next[cell]) continue;
    next[cell] = true;
    pending.push(grid.at(grid.width - grid.x(cell), grid.height - grid.y(cell)));
    pending.push(...grid.neighbours[cell].filter((other) => isShut(other, "n", "s") || isShut(other, "w", "e")));
  }
  return next;
}

/** The white cells hang together, and reach into every row and column but the first. */
function isWhole(grid: Grid, black: readonly boolean[]): boolean {
  const lines = [...grid.rows.slice(1), ...grid.columns.slice(1)];
  return (
    lines.every((line) => line.some((cell) => !black[cell])) &&
    groupsOf(grid.neighbours, (cell) => !black[cell]).length === 1
  );
}

/** Black cells as published puzzles have them, leaving about `whiteShare` of the inner part. Undefined after bad luck. */
export function blackPattern(grid: Grid, whiteShare: number, random: Random): readonly boolean[] | undefined {
  const wanted = Math.round(whiteShare * (grid.width - 1) * (grid.height - 1));
  const whiteOf = (black: readonly boolean[]): number[] => grid.cells.filter((cell) => !black[cell]);
  let black = grid.cells.map((cell) => grid.x(cell) === 0 || grid.y(cell) === 0);
  for (let tries = 0; tries < TRIES_PER_CELL * grid.size; tries++) {
    const [white, runs] = [whiteOf(black), runsOf(grid, black)];
    const tooLong = runs.flatMap(({ cells }) => (cells.length > LONGEST_RUN ? cells : []));
    if (white.length <= wanted + 1 && tooLong.length === 0) return black;
    const room = grid.cells.map(() => 1);
    for (const { cells } of runs) for (const cell of cells) room[cell] *= cells.length;
    const choices = Array.from({ length: CHOICES }, () => random.pick(tooLong.length > 0 ? tooLong : white));
    const next = withBlack(grid, black, choices.sort((a, b) => room[b] - room[a])[0]);
    const lost = white.length - whiteOf(next).length;
    if (lost <= 6 && isWhole(grid, next)) black = next;
  }
  return undefined;
}
