import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import type { Shading } from "../../../recipes/growth.js";
import {
  listsRuns,
  plainClue,
  type RingClue,
  type RingTest,
  ringClues,
  ringFillings,
  ringList,
  ringReader,
} from "../../../rules/ring-clues.js";
import { shaded } from "../../../rules/shading.js";
import { RUNS_TEXT, tapa, WALL_READING, wall, wallAround } from "../tapa.js";
import { wallTechniques } from "../techniques/wall.js";
import { shadedRuns, wallRecipe } from "../wall-recipe.js";
import { gloss, numberToCrossOut } from "./techniques.js";

const clues = inCells(ringList("", { zero: false }));

const fits: RingTest = (clue, runs) =>
  clue.length === runs.length + 1 &&
  clue.some((_, extra) =>
    listsRuns(
      clue.filter((_, i) => i !== extra),
      runs,
    ),
  );

/** Adds a number such that crossing out another one would leave a clue that is possible in that cell too. */
function misleading(shading: Shading, cell: number, workshop: Workshop): RingClue | undefined {
  const runs = shadedRuns(shading, cell, workshop);
  const possible = [...ringFillings(workshop.grid, cell).keys()].map((token) => token.split(",").map(Number));
  const padded = [1, 2, 3, 4, 5, 6, 7].map((extra) => plainClue([...runs, extra].sort()));
  const twoWays = padded.filter((clue) => possible.filter((other) => fits(clue, other)).length > 1);
  return twoWays.length > 0 ? workshop.random.pick(twoWays) : undefined;
}

const reading = { fits, must: "must fit the shaded cells round it once one number is crossed out", gloss };
const ringRule = ringClues(
  shaded,
  clues,
  `${RUNS_TEXT} Every clue has one number too many: once the right one is crossed out, the others are the ` +
    "lengths of its runs, in any order.",
  reading,
);
const rings = ringReader(shaded, clues, reading);

export const tapaCrossOut = defineGenre({
  ...tapa,
  id: "tapa-cross-out",
  name: "Cross Out Tapa",
  clues: [clues],
  rules: [...wallAround(clues), ringRule],
  techniques: [numberToCrossOut(rings, ringRule), ...wallTechniques(rings, [ringRule], wall)],
  look: {},
  readings: [WALL_READING, "A clue of one number has no shaded cell round it."],
  recipe: wallRecipe({
    layer: clues,
    planted: 0.18,
    most: 0.23,
    clue: misleading,
  }),
  example: `
    grid:
    . 1,4 .     .     .
    . .   1,2   1,1,3 1,2
    . .   .     .     .
    . .   .     .     .
    . .   1,3,5 .     .
    key-rows: 2
    key-columns: 3
    answer: 1, 2
    solution:
    . . . . .
    # . . . .
    # # # . #
    # . # # #
    # # . # .
  `,
});
