import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { type RingClue, ringClues, ringList, ringReader } from "../../rules/ring-clues.js";
import { shaded } from "../../rules/shading.js";
import { RUNS_TEXT, tapa, WALL_READING, wall, wallAround } from "./tapa.js";
import { wallTechniques } from "./techniques/wall.js";
import { shadedRuns, wallRecipe } from "./wall-recipe.js";

const clues = inCells(ringList("OE?"));

function bars(clue: RingClue): string | undefined {
  if (clue.every((sign) => sign === "O")) return "allows only odd runs";
  return clue.every((sign) => sign === "E") ? "allows only even runs" : undefined;
}

const ringRule = ringClues(
  shaded,
  clues,
  `${RUNS_TEXT} The clue has one sign for each run, in any order: O for a run of odd length and E for one of ` +
    "even length (2, 4, 6 or 8). A digit gives the length itself. A ? stands for a run of any length. A 0 stands for no run.",
  { bars },
);

export const tapaOddEven = defineGenre({
  ...tapa,
  id: "tapa-odd-even",
  name: "Odd-Even Tapa",
  clues: [clues],
  rules: [...wallAround(clues), ringRule],
  techniques: wallTechniques(ringReader(shaded, clues, { bars }), [ringRule], wall),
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
