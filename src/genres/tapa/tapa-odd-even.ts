import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { ringClues, ringList } from "../../rules/ring-clues.js";
import { shaded } from "../../rules/shading.js";
import { RUNS_TEXT, tapa, WALL_READING, wallAround } from "./tapa.js";
import { shadedRuns, wallRecipe } from "./wall-recipe.js";

const clues = inCells(ringList("OE?"));

export const tapaOddEven = defineGenre({
  ...tapa,
  id: "tapa-odd-even",
  name: "Odd-Even Tapa",
  clues: [clues],
  rules: [
    ...wallAround(clues),
    ringClues(
      shaded,
      clues,
      `${RUNS_TEXT} The clue has one sign for each run, in any order: O for a run of odd length and E for one of ` +
        "even length (2, 4, 6 or 8). A digit gives the length itself, a ? stands for a run of any length, and 0 for no run.",
    ),
  ],
  look: {},
  readings: [WALL_READING, "An even run is never of length 0."],
  recipe: wallRecipe({
    layer: clues,
    planted: 0.2,
    most: 0.25,
    clue(...at) {
      const signs = shadedRuns(...at).map((run) => (run % 2 === 0 ? "E" : "O"));
      return signs.length > 0 ? signs.sort() : undefined;
    },
  }),
  example: `
    grid:
    . .   . . E,E .
    . .   E . .   .
    . O,O . . .   .
    . O,O . O O   E
    . .   . . .   .
    key-rows: 1 2
    key-columns: 4
    answer: 41, 111, 3
    solution:
    # # # # . #
    # . . # . #
    # . # # # #
    # . . . . .
    # . . . . .
  `,
});
