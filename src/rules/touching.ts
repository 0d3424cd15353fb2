import type { Grid } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import { not } from "../sat/literal.js";
import { clearAround } from "../techniques/counts/touching.js";
import { overSet } from "../techniques/set-view.js";
import type { CellSet } from "./cell-set.js";

/** One cell and those that touch it at an edge or a corner. */
interface Surroundings extends Scope {
  readonly centre: number;
  readonly around: readonly number[];
}

const byGrid = new WeakMap<Grid, readonly Surroundings[]>();

export function surroundings({ grid }: Puzzle): readonly Surroundings[] {
  const all =
    byGrid.get(grid) ??
    grid.cells.map((centre) => {
      const around = grid.around(centre);
      return { cells: [centre, ...around], centre, around };
    });
  byGrid.set(grid, all);
  return all;
}

/** No two objects touch at an edge or a corner. `one` names one of them, such as "star". */
export function noneTouching(one: string, set: CellSet, id = "no-touching"): Rule {
  return defineRule({
    id,
    text: `No two ${set.noun} touch, not even at a corner.`,
    scopes: surroundings,
    techniques: overSet(set, [() => clearAround({ set, one })]),
    says: () => `no ${one} touches another`,
    check(board, { centre, around }) {
      const inside = set.on(board);
      const touching = around.filter((cell) => inside[centre] && inside[cell]);
      return touching.length === 0 ? undefined : { message: `these ${set.noun} touch`, cells: [centre, ...touching] };
    },
    encode(model, { centre, around }) {
      const lits = set.lits(model);
      if (model.known(lits[centre]) < 0) return;
      for (const cell of around) if (model.known(lits[cell]) >= 0) model.clause(not(lits[centre]), not(lits[cell]));
    },
  });
}
