import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { emptyLines, restOfTotal } from "../../../techniques/counts/lines.js";
import { berthTechniques } from "./berth-techniques.js";
import { fleet, fleetSize, parts, ship, totals } from "./clues.js";
import { cellsOfFleet, fleetFits, restOfFleet, shipsFitLines, totalsMatchFleet } from "./lemmas.js";
import { lengthTechniques } from "./length-techniques.js";
import { puzzlink } from "./puzzlink.js";
import { recipe } from "./recipe.js";
import { givenCells, partsFit, shipCount, shipsApart, wholeFleet } from "./rules.js";
import { shapeTechniques } from "./shape-techniques.js";

export const battleships = defineGenre({
  id: "battleships",
  name: "Battleships",
  aliases: ["battleship", "bimaru", "solitaire battleships"],
  task: "Place the fleet that is shown under the grid.",
  clues: [parts, ...totals, fleet],
  answer: written(ship),
  asides: [asideOn(parts, " A diamond is any part.", { token: "?" })],
  rules: [givenCells, partsFit, shipCount, shipsApart, wholeFleet],
  lemmas: [totalsMatchFleet, fleetFits, shipsFitLines, cellsOfFleet, restOfFleet],
  techniques: [
    emptyLines(shipCount),
    ...shapeTechniques,
    ...lengthTechniques,
    ...berthTechniques,
    restOfTotal(shipCount, wholeFleet, fleetSize, "the fleet has"),
  ],
  keys: shadingKeys("first-shaded", { marked: "ship cells", unmarked: "water cells" }),
  readings: ["Ships of the same length are not told apart."],
  recipe,
  puzzlink,
  example: `
    fleet: 3 2 2 1 1 1
    top: 1 3 0 2 1 3
    left: 1 3 1 0 3 2
    grid:
    . o . . . .
    . . . . . .
    . . . x . .
    . . . . . .
    . . . . . .
    . s . . . .
    answer: 241022
    solution:
    . # . . . .
    . . . # # #
    # . . . . .
    . . . . . .
    . # . # . #
    . # . . . #
  `,
});
