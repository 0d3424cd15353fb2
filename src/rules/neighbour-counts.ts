import type { Board } from "../puzzle/board.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import { type CellSet, countOn } from "./cell-set.js";
import { cellsWithNeighbours } from "./scopes.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

/** For each size, the subsets of four places, as bits. */
const SUBSETS = [[0], [1, 2, 4, 8], [3, 5, 6, 9, 10, 12], [7, 11, 13, 14], [15], []];
const four: Lit[] = [FALSE, FALSE, FALSE, FALSE];
const draft: Lit[] = [FALSE, FALSE, FALSE, FALSE, FALSE];

function postSubsets(model: Model, size: number, flip: number): void {
  for (const bits of SUBSETS[size]) {
    for (let i = 0; i < 4; i++) draft[i] = (bits >> i) & 1 ? four[i] ^ flip : FALSE;
    model.atLeastOne(draft);
  }
}

/** If `when` holds, the number of the cell's neighbours whose literals hold is within the bounds. */
export function postNeighbourCount(model: Model, lits: readonly Lit[], cell: number, bounds: Bounds, when: Lit): void {
  if (model.known(when) < 0) return;
  const neighbours = model.grid.neighbours[cell];
  for (let i = 0; i < 4; i++) four[i] = i < neighbours.length ? lits[neighbours[i]] : FALSE;
  draft[4] = not(when);
  postSubsets(model, 5 - bounds[0], 0);
  postSubsets(model, bounds[1] + 1, 1);
}

export function neighboursIn(board: Board, set: CellSet, cell: number): number {
  return countOn(board, set, board.grid.neighbours[cell]);
}

interface NeighbourRule {
  readonly id: string;
  readonly text: string;
  bounds(cell: number, puzzle: Puzzle): Bounds;
  says(cell: number, puzzle: Puzzle): string;
}

/** Each cell of a set shares an edge with a bounded number of others. */
export function neighbourCounts(set: CellSet, { id, text, bounds, says }: NeighbourRule): Rule {
  return defineRule({
    id,
    text,
    scopes: cellsWithNeighbours,
    says: ({ cells }, puzzle) => says(cells[0], puzzle),
    check(board, { cells: [cell] }) {
      const [least, most] = bounds(cell, board.puzzle);
      const found = neighboursIn(board, set, cell);
      if (!set.on(board)[cell] || (found >= least && found <= most)) return undefined;
      const wanted = least === most ? least : found < least ? `at least ${least}` : `at most ${most}`;
      return { message: `this cell lies beside ${found} of the other ${set.noun}, not ${wanted}`, cells: [cell] };
    },
    encode(model, { cells }) {
      const lits = set.lits(model);
      postNeighbourCount(model, lits, cells[0], bounds(cells[0], model.puzzle), lits[cells[0]]);
    },
  });
}
