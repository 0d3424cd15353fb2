import type { Board } from "../puzzle/board.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import {
  neighboursComplete,
  neighboursNeeded,
  tooFewNeighbours,
  tooManyNeighbours,
} from "../techniques/counts/neighbours.js";
import { overSet } from "../techniques/set-view.js";
import { type CellSet, countOn } from "./cell-set.js";
import { cellsWithNeighbours } from "./scopes.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

/** At least `least` of four literals hold, or else `unless` does. It comes first, since the solver watches it then. */
function postAtLeast(model: Model, least: number, unless: Lit, a: Lit, b: Lit, c: Lit, d: Lit): void {
  if (least === 1) model.atLeastOne([unless, a, b, c, d]);
  else if (least === 2) {
    model.clause(unless, a, b, c);
    model.clause(unless, b, c, d);
    model.clause(unless, c, d, a);
    model.clause(unless, d, a, b);
  } else if (least === 3) {
    for (const other of [b, c, d]) model.clause(unless, a, other);
    for (const other of [c, d]) model.clause(unless, b, other);
    model.clause(unless, c, d);
  } else if (least > 3) for (const lit of [a, b, c, d]) model.clause(unless, lit);
}

/** If `when` holds, the number of the cell's neighbours whose literals hold is within the bounds. */
export function postNeighbourCount(model: Model, lits: readonly Lit[], cell: number, bounds: Bounds, when: Lit): void {
  if (model.known(when) < 0) return;
  const around = model.grid.neighbours[cell];
  const a = around.length > 0 ? lits[around[0]] : FALSE;
  const b = around.length > 1 ? lits[around[1]] : FALSE;
  const c = around.length > 2 ? lits[around[2]] : FALSE;
  const d = around.length > 3 ? lits[around[3]] : FALSE;
  postAtLeast(model, bounds[0], not(when), a, b, c, d);
  postAtLeast(model, 4 - bounds[1], not(when), not(a), not(b), not(c), not(d));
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
    techniques: overSet(
      set,
      [neighboursComplete, neighboursNeeded, tooManyNeighbours, tooFewNeighbours].map(
        (make) => () => make(set, bounds),
      ),
    ),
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
