import { defineGenre } from "../../puzzle/genre.js";
import { neighbourCounts } from "../../rules/neighbour-counts.js";
import { shaded } from "../../rules/shading.js";
import { tapa, WALL_READING } from "./tapa.js";

const loop = neighbourCounts(shaded, {
  id: "loop",
  text: "The wall is one closed loop: every shaded cell shares an edge with exactly two others. It may touch itself at a corner.",
  bounds: () => [2, 2],
  says: (cell, { grid }) => `if ${grid.name(cell)} is shaded, the loop goes on into exactly two of its neighbours`,
});

export const tapaLoop = defineGenre({
  ...tapa,
  id: "tapa-loop",
  name: "Tapa Loop",
  rules: [...tapa.rules, loop],
  readings: [
    WALL_READING,
    "The loop may touch itself at a corner.",
    "This is not puzz.link's Tapa-Like Loop, which is drawn as a line.",
  ],
  example: `
    grid:
    . .   . . .
    . .   . . .
    . 2,4 . . .
    . .   . . .
    . .   . . 2
    key-rows: 4
    key-columns: 1
    answer: 21, 4
    solution:
    # # # . .
    # . # . .
    # . # # .
    # # . # .
    . # # # .
  `,
});
