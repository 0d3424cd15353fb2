import { defineRule, gridScopes, type Rule, type Scope } from "../puzzle/rule.js";
import { ClausePattern } from "../sat/clause-pattern.js";
import { not } from "../sat/literal.js";
import { clearAround } from "../techniques/counts/touching.js";
import { overSet } from "../techniques/set-view.js";
import type { CellSet } from "./cell-set.js";
import { byPattern } from "./patterns.js";

/** One cell and those that touch it at an edge or a corner. */
interface Surroundings extends Scope {
  readonly centre: number;
  readonly around: readonly number[];
}

export const surroundings = gridScopes((grid): Surroundings[] =>
  grid.cells.map((centre) => {
    const around = grid.around(centre);
    return { cells: [centre].concat(around), centre, around };
  }),
);

const ALONE = new ClausePattern(9, ([centre, ...around]) => around.map((other) => [not(centre), not(other)]));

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
    encode: byPattern(ALONE, (model) => set.lits(model)),
  });
}
