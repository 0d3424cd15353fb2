import type { Board, Marks } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { Puzzle, tokenAt } from "../../../puzzle/puzzle.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { needsSides } from "../../../recipes/judging.js";
import { cellsAlongLoop } from "../../../recipes/loops.js";
import { rubbedOutNear } from "../../../recipes/redraw.js";

/** The cells where the loop turns, in order along it. */
function turnsOf(solved: Board): number[] {
  const cells = cellsAlongLoop(solved);
  return cells.filter((cell, at) => (cells.at(at - 1) ?? cell) + cells[(at + 1) % cells.length] !== 2 * cell);
}

const REDRAWINGS_PER_CELL = 3;

/** Draws loops that keep the rules of `plain`, and circles every second turn. Its own circles must be among these. */
function circled(workshop: Workshop, circles: ClueLayer, plain: Puzzle, wanted?: Marks): Draft | undefined {
  const { grid, random } = workshop;
  const own = plain.clues(circles).map(({ site }) => site);
  const phase = random.below(2);
  const circling = (solved?: Board): { solved: Board; cells: number[]; missed: number[] } | undefined => {
    if (solved === undefined) return undefined;
    const turns = turnsOf(solved);
    const ways = [phase, 1 - phase].map((first) => {
      const cells = turns.filter((_, index) => index % 2 === first);
      return { solved, cells, missed: own.filter((cell) => !cells.includes(cell)) };
    });
    return ways[Number(ways[1].missed.length < ways[0].missed.length)];
  };
  let best = circling(workshop.complete(plain, wanted));
  for (let tries = 0; best && best.missed.length > 0 && tries < REDRAWINGS_PER_CELL * grid.size; tries++) {
    const next = circling(workshop.complete(plain, rubbedOutNear(best.solved, random.pick(best.missed), 2)));
    if (next && next.missed.length <= best.missed.length) best = next;
  }
  if (best === undefined || best.missed.length > 0) return undefined;
  const { solved, cells } = best;
  const tokens = grid.cells.map((cell) => (cells.includes(cell) ? "o" : tokenAt(plain, circles.field, cell)));
  return {
    puzzle: workshop.puzzle({ [circles.field]: tokens }),
    solution: solved.marks,
    repair: (near) => circled(workshop, circles, plain, rubbedOutNear(solved, random.pick(near), 2)),
  };
}

/** `loopRules` are those that hold before every second turn is circled. An odd grid gets one blocked cell. */
export function circledTurns(circles: ClueLayer, loopRules: readonly Rule[]): Recipe {
  const plainOf = ({ genre, grid, random }: Workshop, start: Puzzle): Puzzle => {
    const tokens = grid.cells.map((cell) => tokenAt(start, circles.field, cell));
    if (grid.size % 2 === 1 && !tokens.includes("#")) tokens[2 * random.below(grid.size / 2)] = "#";
    return new Puzzle({ ...genre, rules: loopRules }, grid, { [circles.field]: tokens });
  };
  return {
    refuses: needsSides(4),
    draft: (workshop) => circled(workshop, circles, plainOf(workshop, workshop.puzzle())),
    finish: (workshop, { puzzle, marks }) => circled(workshop, circles, withMarks(plainOf(workshop, puzzle), marks)),
    accepts: ({ puzzle, grid }) => puzzle.clues(circles).length >= 0.24 * grid.size,
  };
}
