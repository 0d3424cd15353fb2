import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { noLoneCell, shadedApart, unshadedConnected } from "../../../rules/apart.js";
import { regionLabels, regionNumbers } from "../../../rules/outlined-regions.js";
import { partialCounts } from "../partial-counts.js";
import { shadedInRegions } from "../region-counts.js";
import { noTwoBorders } from "./crossings.js";
import { heyawakeCodec } from "./puzzlink.js";
import { heyawakeRecipe } from "./recipe.js";
import { roomTechniques } from "./room-techniques.js";
import { runTechniques } from "./run-techniques.js";

export const heyawake = defineGenre({
  id: "heyawake",
  name: "Heyawake",
  aliases: ["heyawacky"],
  task: "Shade some cells.",
  clues: [regionLabels, regionNumbers],
  answer: written(shade),
  rules: [shadedApart, unshadedConnected, shadedInRegions, noTwoBorders],
  lemmas: [noLoneCell, partialCounts],
  techniques: [...roomTechniques(), ...runTechniques()],
  keys: shadingKeys("row-counts"),
  readings: [
    "At least one cell stays unshaded.",
    "Regions may have any shape.",
    "A run that leaves a region and comes back into it has crossed two borders.",
  ],
  recipe: heyawakeRecipe,
  puzzlink: heyawakeCodec,
  example: `
    regions:
    1  1  2  3  3  4
    1  1  2  3  3  4
    1  1  2  5  5  4
    6  6  7  7  7  7
    6  6  8  8  8  9
    10 10 10 11 11 11
    grid:
    . . . 2 . 0
    . . . . . .
    . . . 0 . .
    1 . 2 . . .
    . . . . . .
    2 . . . . .
    answer: 121312
    solution:
    . . . # . .
    . # . . # .
    . . # . . .
    . # . # . #
    . . . . # .
    # . # . . .
  `,
});
