import { range } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Scope } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { not } from "../../../sat/literal.js";
import { cellsNamed } from "../../../techniques/names.js";

/** Every four cells that follow each other in a row or a column. */
export function fours(puzzle: Puzzle): readonly Scope[] {
  return puzzle.once(fours, ({ grid }) =>
    [...grid.rows, ...grid.columns].flatMap((line) =>
      range(line.length - 3).map((first) => ({ cells: line.slice(first, first + 4) })),
    ),
  );
}

export const noFourAlike = defineRule({
  id: "no-four-alike",
  text: "No row or column has a run of four shaded cells, or a run of four unshaded ones.",
  scopes: fours,
  says: ({ cells }, puzzle) => `${cellsNamed(puzzle, cells)} are neither all shaded nor all unshaded`,
  check(board, { cells }) {
    const [first, ...others] = cells.map((cell) => shaded.on(board)[cell]);
    return others.includes(!first) ? undefined : `these four cells in line are all ${first ? "shaded" : "unshaded"}`;
  },
  encode(model, { cells }) {
    const lits = shaded.lits(model);
    const [a, b, c, d] = [lits[cells[0]], lits[cells[1]], lits[cells[2]], lits[cells[3]]];
    model.clause(a, b, c, d);
    model.clause(not(a), not(b), not(c), not(d));
  },
});
