import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { type RingTest, ringClues, ringList } from "../../rules/ring-clues.js";
import { shaded } from "../../rules/shading.js";
import { RUNS_TEXT, tapa, WALL_READING, wallAround } from "./tapa.js";

const clues = inCells(ringList("", { zero: false }));

const fits: RingTest = (clue, runs) =>
  runs.length > 0 && runs.length !== clue.length && runs.every((run) => !clue.includes(String(run)));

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
