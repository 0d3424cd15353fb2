import { line } from "../../../puzzle/answers.js";
import { type Board, MARKED } from "../../../puzzle/board.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { needsSides } from "../../../recipes/judging.js";
import { rewound, windingLoop } from "../../../recipes/loops.js";
import { nodesOn } from "../../../rules/arms.js";

const BLOCKED_SHARE: Readonly<Record<Level, number>> = { easy: 0.18, medium: 0.16, hard: 0.14, expert: 0.13 };
/** Each mend raises the share of blocked cells by this, so that a large draft comes to an end. */
const LOOSENING = 0.0005;
const CHANGES_WEIGHED = 5;
const TIDYINGS_PER_CELL = 2;
const [FOR_A_BLOCK_TOO_MANY, FOR_OPEN_GROUND] = [1.5, 0.7];

/** Blocked cells should lie apart, and leave no wide open ground, where a loop has many ways. */
function ugliness({ grid, level = "medium" }: Workshop, solved: Board, mends = 0): number {
  const isOpen = nodesOn(line).on(solved);
  const excess = isOpen.filter((open) => !open).length - (BLOCKED_SHARE[level] + LOOSENING * mends) * grid.size;
  const huddles = grid.edges.filter(([first, second]) => !isOpen[first] && !isOpen[second]).length;
  const isClearing = (cell: number): boolean => isOpen[cell] && grid.ring(cell).every((other) => isOpen[other]);
  return huddles + FOR_A_BLOCK_TOO_MANY * Math.abs(excess) + FOR_OPEN_GROUND * grid.cells.filter(isClearing).length;
}

function changedNear(workshop: Workshop, solved: Board, cell: number): Board {
  workshop.spend(0.5 * workshop.grid.size);
  return rewound(workshop, solved, cell, workshop.random.pick([-2, 0, 0, 2]));
}

function draftOf(workshop: Workshop, solved: Board, mends = 0): Draft {
  const isOpen = nodesOn(line).on(solved);
  return {
    puzzle: workshop.puzzle({ [blockedCells.field]: isOpen.map((open) => (open ? NOTHING : MARKED)) }),
    solution: solved.marks,
    repair(cells, rival) {
      const changes = range(CHANGES_WEIGHED)
        .map(() => changedNear(workshop, solved, workshop.random.pick(cells)))
        .filter((change) =>
          nodesOn(line)
            .on(change)
            .some((open, cell) => open !== isOpen[cell]),
        )
        .map((change) => ({ change, ugliness: ugliness(workshop, change, mends) }));
      return draftOf(
        workshop,
        changes.sort((a, b) => a.ugliness - b.ugliness)[0]?.change ?? solved,
        rival ? mends + 1 : 0,
      );
    },
  };
}

/** Draws a loop, and blocks the cells that it misses. */
export const blocksRoundLoop: Recipe = {
  refuses: needsSides(4),
  draft(workshop) {
    const { grid, random, level = "medium" } = workshop;
    let best = windingLoop(workshop, { cover: 1 - BLOCKED_SHARE[level], pliancy: 1 });
    for (let [tries, least] = [0, ugliness(workshop, best)]; tries < TIDYINGS_PER_CELL * grid.size; tries++) {
      const next = changedNear(workshop, best, random.pick(grid.cells));
      const score = ugliness(workshop, next);
      if (score <= least) [best, least] = [next, score];
    }
    return draftOf(workshop, best);
  },
};
