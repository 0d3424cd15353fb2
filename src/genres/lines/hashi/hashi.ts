import { numberCells } from "../../../codecs/sections.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { bridgeAnswer, bridgesKey, islands } from "./bridges.js";
import { recipe } from "./recipe.js";
import { evenTotal, rules, techniques } from "./rules.js";

export const hashi = defineGenre({
  id: "hashi",
  name: "Hashi",
  aliases: ["bridges", "hashiwokakero", "hashikake"],
  task: "Draw bridges between the circled islands.",
  clues: [islands],
  answer: bridgeAnswer,
  rules,
  techniques,
  lemmas: [evenTotal],
  keys: [bridgesKey],
  look: { lines: "dashed", frame: false },
  readings: ["Islands in neighbouring cells may be joined."],
  recipe,
  puzzlink: { names: ["hashi", "hashikake", "bridges"], sections: [numberCells] },
  example: `
    grid:
    3 . 6 . . 4
    . . . . . .
    2 . 7 . . 5
    . . . . . .
    . . 2 . . .
    . . . 2 . 3
    key-rows: 3 6
    answer: 11222, 00022
    solution:
    ees ee eess ee ee ss
    s   .  ss   .  .  ss
    e   e  eess ee ee s
    .   .  ss   .  .  s
    .   .  .    .  .  s
    .   .  .    ee ee .
  `,
});
