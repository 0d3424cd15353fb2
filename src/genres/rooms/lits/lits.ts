import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { connected } from "../../../rules/connected.js";
import { cluesGive } from "../../../rules/givens.js";
import { regionHoles, regionLabels } from "../../../rules/outlined-regions.js";
import { noBlock, shaded } from "../../../rules/shading.js";
import { litsCodec } from "./puzzlink.js";
import { litsRecipe } from "./recipe.js";
import { tetrominoInEach, twinsApart } from "./rules.js";
import { litsTechniques } from "./techniques.js";

const oneWall = connected(shaded);
const noSquare = noBlock(shaded);

export const lits = defineGenre({
  id: "lits",
  name: "LITS",
  aliases: ["nuruomino"],
  task: "Shade a tetromino in every region.",
  clues: [regionLabels, regionHoles],
  answer: written(shade),
  rules: [
    cluesGive(shade, [regionHoles], "Blocked cells are not shaded."),
    tetrominoInEach,
    oneWall,
    noSquare,
    twinsApart,
  ],
  techniques: litsTechniques(noSquare, oneWall),
  keys: shadingKeys("shaded-runs"),
  recipe: litsRecipe,
  puzzlink: litsCodec,
  example: `
    regions:
    1 1 1 1 1 1
    1 2 2 2 2 2
    1 3 3 3 3 3
    3 3 3 3 4 3
    3 5 5 4 4 4
    3 5 5 5 5 5
    key-rows: 2 5
    answer: 14, 13
    solution:
    # # # . . .
    # . # # # #
    . # # . . .
    # # . . # .
    . # . # # #
    . # # # . .
  `,
});
