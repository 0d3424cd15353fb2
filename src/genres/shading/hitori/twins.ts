import { circle } from "../../../drawing/shape.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { number } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Scope } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { linesOf } from "../../../rules/line-contents.js";
import { unshaded } from "../../../rules/shading.js";

/** A dot would be lost under a number, so one that stays unshaded is ringed, as on paper. */
export const numbers = inCells(
  number({
    kind: "number",
    drawEmpty: ({ centre, paint }) => [circle(centre, 0.42, { stroke: paint, weight: 0.045 })],
  }),
);

/** Two or more cells of one line that hold the same number. */
export interface Twins extends Scope {
  readonly value: number;
  /** Such as "row 3". */
  readonly line: string;
}

export function allTwins(puzzle: Puzzle): readonly Twins[] {
  return puzzle.once(allTwins, () => {
    const values = puzzle.values(numbers);
    const twins: Twins[] = [];
    for (const { name, cells: all } of linesOf(puzzle)) {
      const left = pick(values, all);
      for (let first = 0; first < left.length; first++) {
        const value = left[first];
        if (value === undefined) continue;
        let next = left.indexOf(value, first + 1);
        if (next < 0) continue;
        const cells = [all[first]];
        for (; next >= 0; next = left.indexOf(value, next + 1)) {
          cells.push(all[next]);
          left[next] = undefined;
        }
        twins.push({ cells, value, line: name });
      }
    }
    return twins;
  });
}

/** For each cell, the twins that it is one of: those of its row, and those of its column. */
export function twinsByCell(puzzle: Puzzle): readonly (readonly Twins[])[] {
  return puzzle.once(twinsByCell, () => {
    const byCell = puzzle.grid.cells.map((): Twins[] => []);
    for (const twins of allTwins(puzzle)) for (const cell of twins.cells) byCell[cell].push(twins);
    return byCell;
  });
}

export const noRepeats = defineRule<Twins>({
  id: "no-repeats",
  text: "Among the unshaded cells, no number may come twice in a row or a column.",
  scopes: allTwins,
  says: ({ value, line }) => `at most one ${value} in ${line} stays unshaded`,
  check(board, { cells: all, value, line }) {
    const cells = all.filter((cell) => unshaded.on(board)[cell]);
    return cells.length > 1 ? { message: `more than one ${value} in ${line} is unshaded`, cells } : undefined;
  },
  encode: (model, { cells }) => model.atMostOne(pick(unshaded.lits(model), cells)),
});
