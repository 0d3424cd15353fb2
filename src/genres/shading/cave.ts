import { numberCells } from "../../codecs/sections.js";
import { shade, written } from "../../puzzle/answers.js";
import type { Board } from "../../puzzle/board.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { OFF } from "../../puzzle/grid.js";
import { shadingKeys } from "../../puzzle/key-styles.js";
import { numberOrHidden } from "../../puzzle/kinds.js";
import type { Draft, Workshop } from "../../puzzle/recipe.js";
import { type Admits, boardOf, favouring, grown, isEvenlySpread, scattered } from "../../recipes/growth.js";
import { huddles, needsSides } from "../../recipes/judging.js";
import { reveal, shareOfCells } from "../../recipes/reveal.js";
import { connected, reachesBorder } from "../../rules/connected.js";
import { cluesGive } from "../../rules/givens.js";
import { ringRuns } from "../../rules/ring-clues.js";
import { noCheckeredBlock, shaded, unshaded } from "../../rules/shading.js";
import { countsInSight, inView } from "../../rules/sight.js";

const numbers = inCells(numberOrHidden());

const sees = countsInSight(
  unshaded,
  numbers,
  "A number counts the cave cells that can be seen from it along its row and column, its own cell included; " +
    "shaded cells block the view. A ? stands for any number.",
);

/** Rock that hangs on the border in one piece cannot cut the cave in two. Thin rock makes the better puzzle. */
const keepsCave: Admits = (grid, rock, cell) => {
  const ring = grid.ring(cell).map((other) => other === OFF || rock[other]);
  const runs = ringRuns(ring);
  return runs.length === 1 && runs[0] <= (grid.onBorder(cell) ? 6 : 4);
};

/** Published numbers are mostly small. One that is larger by so much goes as soon as one with a clue beside it. */
const RANKED_SIGHT = 4;

function draft(workshop: Workshop): Draft {
  const { grid, random } = workshop;
  const planted = scattered(workshop, grid.size * 0.14);
  const seeds: boolean[] = [];
  for (const cell of random.shuffled(grid.cells.filter((each) => grid.onBorder(each) && !planted.has(each)))) {
    seeds[cell] = random.chance(0.3) && keepsCave(grid, seeds, cell);
  }
  const most = grid.size * (0.42 + 0.1 * random.next()) - seeds.filter(Boolean).length;
  const rock = grown(workshop, seeds, { admits: keepsCave, barred: planted, most });
  const token = (solved: Board, cell: number): string | undefined =>
    rock[cell] ? undefined : String(inView(solved, unshaded, cell).length);
  const full = reveal(
    boardOf(workshop, rock),
    [{ layer: numbers, token, rank: (shown) => Number(shown) / RANKED_SIGHT }],
    shareOfCells(workshop, 0, 0.22 + 2 / grid.size),
  );
  return favouring(planted, numbers, full);
}

export const cave = defineGenre({
  id: "cave",
  name: "Cave",
  aliases: ["bag", "corral"],
  task: "Shade some cells so that the unshaded ones make a cave.",
  clues: [numbers],
  answer: written(shade),
  rules: [
    cluesGive(shade, [numbers], "All numbers lie in the cave."),
    connected(unshaded, { groupNoun: "cave" }),
    reachesBorder(shaded),
    sees,
  ],
  lemmas: [noCheckeredBlock(shaded)],
  keys: shadingKeys("unshaded-runs"),
  look: { lines: "dashed" },
  readings: ["A cave has at least one cell.", "A 2x2 block may be all shaded or all unshaded."],
  recipe: {
    draft,
    symmetric: true,
    symmetricShare: 0.5,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    accepts: (solved) =>
      isEvenlySpread(solved.grid, shaded.on(solved)) && huddles(solved.puzzle) <= 1 + solved.grid.size / 30,
  },
  puzzlink: { names: ["cave", "bag", "corral"], sections: [numberCells] },
  example: `
    grid:
    . . . 9 .
    . . 3 . .
    3 . . . .
    . 5 . . 5
    . . . 5 .
    key-rows: 1 4
    key-columns: 5
    answer: 5, 5, 11
    solution:
    . . . . .
    # # . . #
    . # # . #
    . . . . .
    . # # . #
  `,
});
