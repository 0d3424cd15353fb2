import { defineGenre } from "../../../puzzle/genre.js";
import { randomArrows } from "./recipe.js";
import { arrowAnswer, countsArrows, pointsAtNumber, targets } from "./rules.js";
import { oneAgainstTwo, rectangle, sharedArrows, threeCorners, twoInLine } from "./techniques/compared-numbers.js";
import { allNeeded, intoTheGrid, numberIsFull, oneWayLeft } from "./techniques/one-number.js";

const SLANTS: Readonly<Record<string, string>> = { w: "A", e: "C" };

export const arrows = defineGenre({
  id: "arrows",
  name: "Arrows",
  aliases: ["pfeilzahlen"],
  task:
    "Draw an arrow in every box round the grid, at both ends of each row and column. " +
    "An arrow points up, down, left, right or along a diagonal.",
  clues: [targets],
  answer: arrowAnswer,
  rules: [pointsAtNumber, countsArrows],
  techniques: [
    intoTheGrid,
    oneWayLeft,
    numberIsFull,
    allNeeded,
    twoInLine,
    sharedArrows,
    rectangle,
    threeCorners,
    oneAgainstTwo,
  ],
  keys: [
    {
      id: "slants",
      instruction:
        "For the arrows above the grid from left to right, then those below it, enter A for one that points " +
        "diagonally to the left, B for a vertical one and C for one that points diagonally to the right.",
      marks: "none",
      form: /^[ABC]+$/,
      read(board) {
        const rows = board.solution();
        const slants = (row: readonly string[]): string[] => row.slice(1, -1).map((token) => SLANTS[token[1]] ?? "B");
        return [rows[0], rows[rows.length - 1]].map((row) => slants(row).join("")).join(", ");
      },
    },
  ],
  size: [6, 6],
  recipe: randomArrows,
  example: `
    grid:
    1 0 3
    2 0 4
    4 5 6
    answer: BCB, CCB
    solution:
    .  s  se s .
    se .  .  . sw
    se .  .  . sw
    e  .  .  . w
    .  ne ne n .
  `,
});
