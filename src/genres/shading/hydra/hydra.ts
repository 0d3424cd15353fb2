import { shade, written } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Workshop } from "../../../puzzle/recipe.js";
import {
  boardOf,
  type Growth,
  grown,
  isEvenlySpread,
  keepsTree,
  regrown,
  type Shading,
} from "../../../recipes/growth.js";
import { needsSides } from "../../../recipes/judging.js";
import { pathLengths } from "../../../rules/distances.js";
import { cluesGive } from "../../../rules/givens.js";
import { noCheckeredBlock, shaded } from "../../../rules/shading.js";
import { headsTooClose } from "./close-heads.js";
import { countingBack, noRing, wrongCount } from "./joins.js";
import { beyondEveryNeck, shortWay } from "./reach.js";
import { enclosesNothing, inOnePiece, leaves, neckLength, noShadedBlock, numbers } from "./rules.js";
import { fewWays } from "./ways.js";

/** Short necks give more heads, and so more clues and less to guess. */
function growthFor({ level }: Workshop): Growth {
  return { admits: keepsTree, winding: level === "easy" ? 0 : level === "medium" ? 0.5 : 0.95 };
}

/** The tail stays at `tail` if that is still a dead end. */
function draftOf(workshop: Workshop, body: Shading, tail?: number): Draft {
  const { grid, random } = workshop;
  const ends = grid.cells.filter(
    (cell) => body[cell] && grid.neighbours[cell].filter((other) => body[other]).length === 1,
  );
  const from = ends.find((cell) => cell === tail) ?? random.pick(ends);
  const lengths = pathLengths(grid, from, (cell) => body[cell]);
  return {
    puzzle: workshop.puzzle({
      grid: grid.cells.map((cell) => (ends.includes(cell) ? String(lengths[cell]) : NOTHING)),
    }),
    solution: boardOf(workshop, body).marks,
    repair: (cells) => draftOf(workshop, regrown(workshop, body, random.pick(cells), growthFor(workshop)), from),
  };
}

export const hydra = defineGenre({
  id: "hydra",
  name: "Hydra",
  task: "Shade some cells to make a hydra: a branching body with one tail and one or more heads.",
  clues: [numbers],
  answer: written(shade),
  rules: [
    cluesGive(shade, [numbers], "Cells with numbers are shaded.", () => MARKED),
    inOnePiece,
    noShadedBlock,
    enclosesNothing,
    leaves,
    neckLength,
  ],
  lemmas: [noCheckeredBlock(shaded)],
  techniques: [noRing, wrongCount, headsTooClose, countingBack, shortWay, beyondEveryNeck, fewWays],
  keys: shadingKeys("row-counts"),
  readings: ["A hydra has a tail and at least one head."],
  recipe: {
    refuses: needsSides(4),
    draft: (workshop) => draftOf(workshop, grown(workshop, [], growthFor(workshop))),
    accepts: (solved) => solved.puzzle.clues(numbers).length >= 4 && isEvenlySpread(solved.grid, shaded.on(solved)),
  },
  example: `
    grid:
    5 . . . . . .
    . . . 1 . 9 .
    . 4 . . . . 9
    . . . . . . .
    . . . 6 . . 9
    answer: 33443
    solution:
    # # # . . . .
    . . # # . # .
    . # # . . # #
    . . # # # # .
    . . . # . # #
  `,
});
