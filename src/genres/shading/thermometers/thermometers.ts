import { written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys, symbols } from "../../../puzzle/key-styles.js";
import { sidesAgree } from "../../../rules/miscounts.js";
import { emptyLines } from "../../../techniques/counts/lines.js";
import { mercury, totals, tubes } from "./clues.js";
import { recipe } from "./recipe.js";
import { filledCount, onlyInTubes, risesFromBulb } from "./rules.js";
import { tubeTechniques } from "./techniques.js";
import { linesCompared } from "./two-lines.js";

export const thermometers = defineGenre({
  id: "thermometers",
  name: "Thermometers",
  aliases: ["thermometer"],
  task: "Fill some cells of the thermometers with mercury.",
  clues: [...totals, tubes],
  answer: written(mercury),
  rules: [onlyInTubes, risesFromBulb, filledCount],
  lemmas: [sidesAgree(totals)],
  techniques: [emptyLines(filledCount), ...tubeTechniques, linesCompared],
  keys: shadingKeys(symbols("X for each filled cell and O for each empty one.", "X"), {
    marked: "filled cells",
    unmarked: "empty cells",
  }),
  size: [8, 8],
  readings: ["A thermometer may bend, and may be just a bulb. The thermometers need not cover the grid."],
  recipe,
  example: `
    size: 5x5
    top: 2 4 5 4 3
    left: 3 4 4 3 4
    thermometers: r1c3-r1c1 r2c2-r5c2 r2c3-r4c3-r4c4-r3c4 r2c4-r1c4-r1c5 r2c5-r4c5 r5c1-r2c1 r5c3-r5c5
    key-rows: 1 5
    answer: XXXOO, XOXXX
    solution:
    # # # . .
    . # # # #
    . # # # #
    . # # # .
    # . # # #
  `,
});
