import { defineGenre } from "../../../puzzle/genre.js";
import { borderAnswer, regionRunsKey } from "../../../rules/division.js";
import { centres } from "./centres.js";
import { puzzlink } from "./puzzlink.js";
import { grownGalaxies } from "./recipe.js";
import { circlesUncut, everyGalaxyCentred, galaxiesSymmetric } from "./rules.js";
import { galaxyTechniques } from "./techniques/index.js";

export const spiralGalaxies = defineGenre({
  id: "spiral-galaxies",
  name: "Spiral Galaxies",
  aliases: ["galaxies", "tentai-show", "tentaisho", "sym-a-pix"],
  task: "Divide the grid along its lines into galaxies: regions of cells that are joined through shared edges.",
  clues: [centres],
  answer: borderAnswer(),
  rules: [circlesUncut, everyGalaxyCentred, galaxiesSymmetric],
  techniques: galaxyTechniques,
  keys: [regionRunsKey()],
  look: { lines: "dashed" },
  readings: [
    "A galaxy may enclose others.",
    "Two circles on one cell leave no solution; a circle listed twice is an error.",
  ],
  recipe: grownGalaxies,
  puzzlink,
  example: `
    size: 6x6
    centres: r1c2 r1c4-r1c5 r2c2-r2c3 r2c5-r3c6 r3c1-r4c1 r4c2-r5c2 r4c5-r5c5 r5c3 r6c4-r6c5
    key-rows: 3 5
    answer: 1212, 213
    solution:
    e  es s  s  s s
    s  s  s  e  . .
    e  .  e  es s s
    es .  es .  . .
    .  e  es s  s s
    .  e  .  .  . .
  `,
});
