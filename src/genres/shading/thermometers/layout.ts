// Covers the grid with thermometers.
import { type Direction, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Workshop } from "../../../puzzle/recipe.js";

/** From the bulb to the tip. */
export type Tube = readonly number[];

const LONGEST = 7;
const SCATTERED_SHARE = 0.5;
const TRIES = 20;

/** A tube of about a length, from a cell that is free through others. It turns with the chance `bending`, or if it must. */
function tubeFrom(
  { grid, random }: Workshop,
  free: Set<number>,
  first: number,
  length: number,
  bending: number,
): number[] {
  const cells = [first];
  const waysOn = (cell: number): Direction[] => ORTHOGONAL.filter((way) => free.has(grid.step(cell, way)));
  free.delete(first);
  for (let way = random.pick(waysOn(first)); way !== undefined; ) {
    const cell = grid.step(cells[cells.length - 1], way);
    if (!free.delete(cell)) break;
    cells.push(cell);
    const ways = waysOn(cell);
    // It takes in a cell that would be left on its own.
    const toStray = ways.find((each) => (bending > 0 || each === way) && waysOn(grid.step(cell, each)).length === 0);
    if (toStray === undefined && cells.length >= length) break;
    const turns = bending > 0 && (!ways.includes(way) || random.chance(bending));
    way = toStray ?? (turns ? random.pick(ways) : way);
  }
  return cells;
}

function covering(workshop: Workshop, cells: readonly number[], bending: number): Tube[] {
  const { grid, random } = workshop;
  const longest = Math.min(LONGEST, Math.ceil(0.7 * Math.max(grid.width, grid.height)));
  const free = new Set(random.shuffled(cells));
  const roomAt = (cell: number): number => grid.neighbours[cell].filter((next) => free.has(next)).length;
  const tubes: Tube[] = [];
  while (free.size > 0) {
    const tightest = [...free].reduce((best, cell) => (roomAt(cell) < roomAt(best) ? cell : best));
    // Tubes that all start in corners lie side by side.
    const first = roomAt(tightest) > 1 && random.chance(SCATTERED_SHARE) ? random.pick([...free]) : tightest;
    const tube = tubeFrom(workshop, free, first, random.between(3, Math.max(3, longest)), bending);
    tubes.push(random.chance(0.5) ? tube : tube.reverse());
    workshop.spend(free.size / 10);
  }
  return tubes;
}

/** Tubes that cover some cells, if possible with none of a single cell. */
export function laidOut(workshop: Workshop, cells: readonly number[], bending: number): Tube[] {
  let tubes = covering(workshop, cells, bending);
  for (let tries = 1; tries < TRIES; tries++) {
    const beside = new Set(
      tubes.flatMap((tube) => (tube.length === 1 ? [tube[0], ...workshop.grid.neighbours[tube[0]]] : [])),
    );
    if (beside.size === 0) break;
    const spoilt = tubes.filter((tube) => tube.some((cell) => beside.has(cell)));
    tubes = [...tubes.filter((tube) => !spoilt.includes(tube)), ...covering(workshop, spoilt.flat(), bending)];
  }
  return tubes;
}
