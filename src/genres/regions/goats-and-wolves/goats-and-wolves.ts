import { defineGenre } from "../../../puzzle/genre.js";
import { borderAnswer, regionRunsKey } from "../../../rules/division.js";
import { animals, kindsApart, noEmptyRegion } from "./animals.js";
import { fence, fencesGoOn, noFenceRings, posts } from "./fences.js";
import { puzzlink } from "./puzzlink.js";
import { fieldsRecipe } from "./recipe.js";
import { fenceTechniques } from "./techniques/index.js";

export const goatsAndWolves = defineGenre({
  id: "goats-and-wolves",
  name: "Goats and Wolves",
  aliases: ["yagit"],
  task: "Draw fences along the grid lines to keep the goats from the wolves.",
  clues: [animals, posts],
  answer: { ...borderAnswer(fence), mismatch: "a cell's fences are written e, s, es or ., and the frame has none" },
  rules: [fencesGoOn, noFenceRings, kindsApart, noEmptyRegion],
  techniques: fenceTechniques,
  keys: [regionRunsKey("fences")],
  look: { lines: "dashed" },
  readings: ["The two lines of a crossing may belong to the same fence."],
  recipe: fieldsRecipe(animals, ["G", "W"]),
  puzzlink,
  example: `
    corners:
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . o o .
    . . . . . .
    grid:
    G W G . W
    . G . W G
    W . . . .
    . . . . .
    . . . . W
    key-rows: 1 4
    answer: 1121, 1121
    solution:
    es es s es s
    e  e  . e  .
    e  e  . e  .
    e  e  . e  s
    e  e  . .  .
  `,
});
