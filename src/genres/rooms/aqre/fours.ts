import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, gridScopes, type Scope } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { byPattern } from "../../../rules/patterns.js";
import { shaded, unshaded } from "../../../rules/shading.js";
import { ClausePattern } from "../../../sat/clause-pattern.js";
import { negated } from "../../../sat/literal.js";
import { cellsNamed } from "../../../techniques/names.js";
import { defineTechnique } from "../../../techniques/technique.js";
import { notAllIn } from "../runs.js";

/** Every four cells that follow each other in a row or a column. */
export const fours = gridScopes(({ rows, columns }) => {
  const scopes: Scope[] = [];
  for (const line of rows.concat(columns)) {
    for (let first = 0; first + 4 <= line.length; first++) scopes.push({ cells: line.slice(first, first + 4) });
  }
  return scopes;
});

const NOT_ALIKE = new ClausePattern(4, (four) => [four, negated(four)]);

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
  encode: byPattern(NOT_ALIKE, shaded.lits),
});
