import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { OFF, range } from "../../puzzle/grid.js";
import type { Workshop } from "../../puzzle/recipe.js";
import type { Shading } from "../../recipes/growth.js";
import { shadedRuns, wallRecipe } from "../../recipes/wall.js";
import {
  allRingRuns,
  plainClue,
  type RingClue,
  type RingTest,
  ringClues,
  ringList,
  ringRuns,
} from "../../rules/ring-clues.js";
import { shaded } from "../../rules/shading.js";
import { RUNS_TEXT, tapa, WALL_READING, wallAround } from "./tapa.js";

const clues = inCells(ringList("", { zero: false }));

const fits: RingTest = (clue, runs) =>
  runs.length > 0 && runs.length !== clue.length && runs.every((run) => !clue.includes(String(run)));

const liesByRing = new Map<string, RingClue[]>();

/** The clues that would look possible in a ring with these places on the grid, those that allow the least first. */
function liesFor(onGrid: readonly boolean[]): RingClue[] {
  const known = liesByRing.get(onGrid.join());
  if (known !== undefined) return known;
  const fillings = range(256).map((bits) => ringRuns(onGrid.map((on, place) => on && ((bits >> place) & 1) === 1)));
  const lies = allRingRuns()
    .filter((runs) => runs.length > 0 && fillings.some((other) => other.join() === runs.join()))
    .map((runs) => ({
      clue: plainClue(runs),
      allowed: fillings.filter((other) => fits(plainClue(runs), other)).length,
    }))
    .sort((a, b) => a.allowed - b.allowed)
    .map(({ clue }) => clue);
  liesByRing.set(onGrid.join(), lies);
  return lies;
}

function tellingLie(wall: Shading, cell: number, workshop: Workshop): RingClue | undefined {
  const runs = shadedRuns(wall, cell, workshop);
  const lies = liesFor(workshop.grid.ring(cell).map((other) => other !== OFF)).filter((clue) => fits(clue, runs));
  return lies[workshop.random.below(2)] ?? lies[0];
}

export const tapaTotalFalse = defineGenre({
  ...tapa,
  id: "tapa-total-false",
  name: "Total False Tapa",
  clues: [clues],
  rules: [
    ...wallAround(clues),
    ringClues(
      shaded,
      clues,
      `${RUNS_TEXT} Every clue is wrong in every way: it does not have as many runs as it has numbers, and none of ` +
        "its numbers is the length of one of its runs. It has at least one run.",
      { fits, must: "needs at least one run, but not as many as it shows, and none of a length that it shows" },
    ),
  ],
  look: {},
  readings: [WALL_READING, "The true clue is never 0."],
  recipe: wallRecipe({ layer: clues, planted: 0.22, most: 0.28, clue: tellingLie }),
  example: `
    grid:
    . .     .     . .     1,4
    . .     1,1,3 . .     .
    . 3,3   .     . .     .
    . 1,1,1 .     2 2     .
    . .     .     . 1,1,1 .
    key-rows: 5
    key-columns: 6
    answer: 31, 4
    solution:
    . # # # . .
    # # . # # #
    # . . # . #
    # . . . . #
    # # # . . #
  `,
});
