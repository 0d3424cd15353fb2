import { line } from "../../../puzzle/answers.js";
import type { Board, Marks } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle } from "../../../puzzle/puzzle.js";
import type { Draft, Recipe } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { needsSides } from "../../../recipes/judging.js";
import { rubbedOutNear } from "../../../recipes/redraw.js";

/** The cells where the loop turns, in order along it. */
function turnsOf(solved: Board): number[] {
  const { grid } = solved;
  const linked = (cell: number): number[] =>
    grid.neighbours[cell].filter((_, side) => solved.marked(line)[grid.edgesAt[cell][side]]);
  const [start, second] = grid.edges[solved.marked(line).indexOf(true)];
  const turns = [start];
  for (let before = start, cell = second; cell !== start; ) {
    const [one, other] = linked(cell);
    if (one + other !== 2 * cell) turns.push(cell);
    [before, cell] = [cell, one + other - before];
  }
  return turns;
}

/** Draws any loop that keeps the `loopRules`, and circles every second turn. An odd grid gets one blocked cell. */
export function circledTurns(circles: ClueLayer, loopRules: readonly Rule[]): Recipe {
  return {
    refuses: needsSides(4),
    draft(workshop) {
      const { genre, grid, random } = workshop;
      const blank = grid.cells.map(() => NOTHING);
      if (grid.size % 2 === 1) blank[2 * random.below(grid.size / 2)] = "#";
      const plain = new Puzzle({ ...genre, rules: loopRules }, grid, { [circles.field]: blank });
      const phase = random.below(2);
      const drawn = (wanted?: Marks): Draft | undefined => {
        const solved = workshop.complete(plain, wanted);
        if (solved === undefined) return undefined;
        const tokens = [...blank];
        for (const [index, cell] of turnsOf(solved).entries()) if (index % 2 === phase) tokens[cell] = "o";
        return {
          puzzle: workshop.puzzle({ [circles.field]: tokens }),
          solution: solved.marks,
          repair: (cells) => drawn(rubbedOutNear(solved, random.pick(cells), 2)),
        };
      };
      return drawn();
    },
    accepts: ({ puzzle, grid }) => puzzle.clues(circles).length >= 0.24 * grid.size,
  };
}
