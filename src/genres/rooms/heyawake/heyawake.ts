import { shade, written } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { shadedApart, unshadedConnected } from "../../../rules/apart.js";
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
  lemmas: [partialCounts],
  techniques: [...roomTechniques(), ...runTechniques()],
  keys: shadingKeys("row-counts"),
  readings: [
    "Regions may have any shape.",
    "A run that leaves a region and comes back into it has crossed two borders.",
  ],
  recipe: heyawakeRecipe,
  puzzlink: heyawakeCodec,
  example: `
    regions:
    1 1 1 1 1 2
    3 3 3 3 1 2
    3 4 3 2 2 2
    4 4 4 5 5 2
    4 4 6 5 5 5
    6 6 6 6 6 5
    grid:
    0 . . . . 2
    3 . . . . .
    . . . . . .
    . . . 2 . .
    . . 3 . . .
    . . . . . .
    answer: 122213
    solution:
    . . . . . #
    . # . # . .
    . . # . . #
    # . . . # .
    . . # . . .
    # . . # . #
  `,
});
