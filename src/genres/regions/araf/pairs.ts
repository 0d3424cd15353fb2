// Which numbers can share a region on a blank board, and where that region can lie.

import { inCells } from "../../../puzzle/clue-layer.js";
import { number } from "../../../puzzle/kinds.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";

export const bounds = inCells(number({ kind: "number", on: "white-circle" }));

export type Bound = Clue<number>;

/** A number as the smaller one of its region. */
export interface Prospects {
  /** The larger numbers that it can reach. */
  readonly partners: readonly Bound[];
  /** The largest area that any of them allows. */
  readonly most: number;
  /** For each cell that the region can take, the partners that it can take it with. */
  readonly cells: ReadonlyMap<number, readonly Bound[]>;
}

/** The largest area of a region that has this for its larger number. Every other number keeps at least its own cell. */
export function mostUnder(puzzle: Puzzle, larger: number): number {
  return Math.min(larger - 1, puzzle.grid.size - puzzle.clues(bounds).length + 2);
}

function largestNumber(puzzle: Puzzle): number {
  return puzzle.once(largestNumber, () => puzzle.clues(bounds).reduce((most, { value }) => Math.max(most, value), 0));
}

/** By cell, the steps from a number, passing no other; 0 where it is out of reach. `near` lists the others. */
function stepsFrom(puzzle: Puzzle, bound: Bound): { steps: Uint16Array; near: number[] } {
  return puzzle.once(bound, ({ grid }) => {
    const values = puzzle.values(bounds);
    const furthest = mostUnder(puzzle, largestNumber(puzzle)) - 1;
    const steps = new Uint16Array(grid.size);
    const queue = [bound.site];
    for (const cell of queue) {
      if (steps[cell] >= furthest || (cell !== bound.site && values[cell] !== undefined)) continue;
      for (const next of grid.neighbours[cell]) {
        if (steps[next] > 0 || next === bound.site) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    return { steps, near: queue.slice(1) };
  });
}

export function prospectsOf(puzzle: Puzzle, smaller: Bound): Prospects {
  const values = puzzle.values(bounds);
  const { steps, near } = stepsFrom(puzzle, smaller);
  const partners = puzzle
    .clues(bounds)
    .filter(({ site, value }) => steps[site] > 0 && Math.max(steps[site], smaller.value) < mostUnder(puzzle, value));
  const cells = new Map<number, Bound[]>([[smaller.site, partners]]);
  for (const partner of partners) {
    const [apart, most] = [steps[partner.site], mostUnder(puzzle, partner.value)];
    const theirs = stepsFrom(puzzle, partner);
    const add = (cell: number, fromSmaller: number, fromPartner: number): void => {
      // A tree that joins three cells is at least half as long as the round trip through them.
      if (values[cell] !== undefined || (apart + fromSmaller + fromPartner) / 2 > most - 1) return;
      if (!cells.get(cell)?.push(partner)) cells.set(cell, [partner]);
    };
    cells.set(partner.site, [partner]);
    for (const cell of near) {
      const [own, other] = [steps[cell], theirs.steps[cell] || Infinity];
      add(cell, Math.min(own, other + apart), Math.min(other, own + apart));
    }
    for (const cell of theirs.near) if (steps[cell] === 0) add(cell, theirs.steps[cell] + apart, theirs.steps[cell]);
  }
  return { partners, most: partners.reduce((most, { value }) => Math.max(most, mostUnder(puzzle, value)), 0), cells };
}

/** By cell, the pairs whose region can take it, the smaller number first. */
export function chancesOf(puzzle: Puzzle): readonly (readonly (readonly [Bound, Bound])[])[] {
  return puzzle.once(chancesOf, ({ grid }) => {
    const pairs = grid.cells.map((): [Bound, Bound][] => []);
    for (const smaller of puzzle.clues(bounds)) {
      for (const [cell, partners] of prospectsOf(puzzle, smaller).cells)
        for (const larger of partners) pairs[cell].push([smaller, larger]);
    }
    return pairs;
  });
}
