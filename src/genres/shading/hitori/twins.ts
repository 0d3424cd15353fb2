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
    // Cells are counted on from line to line. Twins are filed under their first.
    const firstWith: number[] = [];
    const twins = new Array<(Twins & { cells: number[] }) | undefined>(2 * values.length);
    let start = 0;
    for (const { name, cells } of linesOf(puzzle)) {
      for (let at = 0, length = cells.length; at < length; at++) {
        const value = values[cells[at]];
        if (value === undefined) continue;
        const first = firstWith[value];
        if (!(first >= start)) firstWith[value] = start + at;
        else if (twins[first] !== undefined) twins[first].cells.push(cells[at]);
        else twins[first] = { cells: [cells[first - start], cells[at]], value, line: name };
      }
      start += cells.length;
    }
    return twins.filter((each) => each !== undefined);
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
