import { Board, type MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { orbits } from "../../../puzzle/symmetry.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { needsRule } from "../../../recipes/judging.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";

/** A Latin square with as many circles as `rule` allows, which asks the more of a circle the higher its number is. */
export function circledSquares(numbers: MarkLayer, circles: ClueLayer, rule: Rule): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: sidesFrom(4, 12, { square: true }),
    draft(workshop) {
      const { grid, random, symmetry } = workshop;
      const circling = (cells: readonly number[]): Puzzle =>
        workshop.puzzle({ [circles.field]: grid.cells.map((cell) => (cells.includes(cell) ? "o" : NOTHING)) });
      const layout = random.shuffled(orbits(grid, symmetry));
      // Only a few high numbers can be had, so they are asked for first. More circles go wherever they then fit.
      let circled = layout.splice(0, Math.ceil((0.7 * layout.length) / grid.width)).flat();
      const wanted = grid.cells.map((cell) => (circled.includes(cell) ? String(random.between(3, 4)) : ""));
      const marks = workshop.complete(circling(circled), { [numbers.name]: wanted })?.marks;
      if (marks === undefined) return undefined;
      for (const cells of layout) {
        const more = [...circled, ...cells];
        if (more.filter((cell) => marks[numbers.name][cell] === "1").length > grid.width / 2.5) continue;
        const board = new Board(circling(more), marks);
        workshop.spend(grid.size);
        if (rule.scopes(board.puzzle).every((scope) => rule.check(board, scope) === undefined)) circled = more;
      }
      if (circled.length < grid.width - 1) return undefined;
      const keeps = shareOfCells(workshop, keptShare(workshop, 0.25), 0.45);
      return reveal(new Board(circling(circled), marks), [givensOf(givenNumbers, numbers)], keeps);
    },
    accepts: (solved, workshop) => needsRule(rule, solved, workshop),
  };
}
