import { shade } from "../../../puzzle/answers.js";
import { type Board, MARKED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { lineClues, showsEveryTotal, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, sketched } from "../../../recipes/reveal.js";

/** Scattered shading whose lines show what they are worth. */
export function weightedShading(
  totals: readonly ClueLayer[],
  worth: (solved: Board, cells: readonly number[]) => number,
): Recipe {
  const draftOf = (workshop: Workshop, marks: readonly string[]): Draft => ({
    ...reveal(sketched(workshop, { [shade.name]: marks }), lineClues(totals, worth, showsEveryTotal(workshop))),
    repair(cells) {
      const flipped = workshop.random.pick(cells);
      return draftOf(
        workshop,
        marks.map((mark, cell) => (cell !== flipped ? mark : mark === MARKED ? NOTHING : MARKED)),
      );
    },
  });
  return {
    sparesAreIndependent: true,
    refuses: sidesFrom(3, 14),
    draft(workshop) {
      const { grid, random } = workshop;
      // Long lines have many ways to reach a large total, so they are shaded more sparsely.
      const share = (0.27 + 0.15 * random.next()) * Math.min(1, 8 / Math.sqrt(grid.size));
      return draftOf(
        workshop,
        grid.cells.map(() => (random.chance(share) ? MARKED : NOTHING)),
      );
    },
    // A line that is all one colour is given away by its total.
    accepts: (solved) =>
      [...solved.grid.rows, ...solved.grid.columns].every(
        (cells) => new Set(cells.map((cell) => solved.tokens(shade)[cell])).size === 2,
      ),
  };
}
