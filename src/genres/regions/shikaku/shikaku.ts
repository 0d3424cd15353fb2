import { numberCells } from "../../../codecs/sections.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { borderAnswer, regionRunsKey } from "../../../rules/division.js";
import { areas } from "./boxes.js";
import { numberedRectangles } from "./recipe.js";
import { onlyRectangles } from "./rectangles.js";
import { areasFillGrid, everyRectangleNumbered, numberIsArea } from "./rules.js";
import { rectangleTechniques } from "./techniques.js";

export const shikaku = defineGenre({
  id: "shikaku",
  name: "Shikaku",
  aliases: ["rectangles", "sikaku", "divide-by-box"],
  task: "Divide the grid along its lines into regions.",
  clues: [areas],
  answer: borderAnswer(),
  rules: [onlyRectangles, everyRectangleNumbered, numberIsArea],
  lemmas: [areasFillGrid],
  techniques: rectangleTechniques,
  keys: [regionRunsKey()],
  look: { lines: "dashed" },
  recipe: numberedRectangles,
  puzzlink: { names: ["shikaku"], sections: [numberCells] },
  example: `
    grid:
    . 6 . . 4 .
    . . . . . .
    . 6 . . . 4
    2 . . . 4 .
    2 . . . . 3
    . . . . . 5
    key-rows: 1 5
    answer: 321, 123
    solution:
    .  . e  . e  .
    s  s es s es .
    e  . e  . e  .
    es . e  s es s
    e  s es s s  s
    e  . .  . .  .
  `,
});
