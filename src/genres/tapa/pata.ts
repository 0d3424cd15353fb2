import { defineGenre } from "../../puzzle/genre.js";
import { plainClue, ringClues, ringReader, runsRound } from "../../rules/ring-clues.js";
import { unshaded } from "../../rules/shading.js";
import { tapa, tapaClues, WALL_READING, wall, wallAround } from "./tapa.js";
import { wallTechniques } from "./techniques/wall.js";
import { wallRecipe } from "./wall-recipe.js";

const ringRule = ringClues(
  unshaded,
  tapaClues,
  "Going round a clue through the up to eight cells that touch it, the unshaded cells, other clues among them, " +
    "form runs; between two runs lies at least one shaded cell, or the edge of the grid. The clue lists the " +
    "lengths of these unshaded runs, in any order. A ? stands for one run of any length. A 0 stands for no run.",
);

export const pata = defineGenre({
  ...tapa,
  id: "pata",
  name: "Pata",
  rules: [...wallAround(tapaClues), ringRule],
  techniques: wallTechniques(ringReader(unshaded, tapaClues), [ringRule], wall),
  look: {},
  readings: [
    WALL_READING,
    "An unshaded run may pass through other clues.",
    "No run goes on beyond the edge of the grid.",
  ],
  recipe: wallRecipe({
    layer: tapaClues,
    planted: 0.15,
    most: 0.21,
    gaps: 1,
    accepts: ({ puzzle }) => {
      const clues = puzzle.clues(tapaClues);
      return (
        clues.filter(({ token }) => /[2-8]/.test(token)).length >= clues.length * 0.55 &&
        clues.filter(({ token }) => token === "0").length <= clues.length / 10
      );
    },
    clue: (shading, cell, { grid }) => plainClue(runsRound(grid, cell, (other) => !shading[other])),
  }),
  example: `
    grid:
    .   . . . .
    .   . . 1 .
    1,2 . . . 1
    .   . . . .
    3   . . 2 .
    key-rows: 2 5
    answer: 111, 1
    solution:
    # # # # #
    # . # . #
    . # # # .
    . . . # #
    . . . . #
  `,
});
