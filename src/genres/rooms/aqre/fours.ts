import { range } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Scope } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { shaded, unshaded } from "../../../rules/shading.js";
import { not } from "../../../sat/literal.js";
import { cellsNamed } from "../../../techniques/names.js";
import { defineTechnique } from "../../../techniques/technique.js";
import { notAllIn } from "../runs.js";

/** Every four cells that follow each other in a row or a column. */
export function fours(puzzle: Puzzle): readonly Scope[] {
  return puzzle.once(fours, ({ grid }) =>
    [...grid.rows, ...grid.columns].flatMap((line) =>
      range(line.length - 3).map((first) => ({ cells: line.slice(first, first + 4) })),
    ),
  );
}

export function fourAlike(puzzle: Puzzle, cells: readonly number[], { noun }: CellSet): string {
  return `${cellsNamed(puzzle, cells)} would be four ${noun} in line`;
}

export const noFourAlike = defineRule({
  id: "no-four-alike",
  text: "No row or column has a run of four shaded cells, or a run of four unshaded ones.",
  scopes: fours,
  techniques: [
    defineTechnique({
      id: "no-fourth-in-line",
      name: "No fourth in line",
      text: "When three of four cells in line have one colour, the fourth has the other, whether it lies at an end or in a gap.",
      cost: 1.1,
      find: (position, { cells }) =>
        [shaded, unshaded].flatMap(
          (set) =>
            notAllIn(position, set, cells, {
              all: () => fourAlike(position.puzzle, cells, set),
              allBut: (three) =>
                `a fourth cannot join the ${set.noun} ${cellsNamed(position.puzzle, three)} in their line`,
            }) ?? [],
        ),
    }),
  ],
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
