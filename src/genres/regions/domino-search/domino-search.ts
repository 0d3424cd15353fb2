import { defineGenre } from "../../../puzzle/genre.js";
import { rowCounts } from "../../../puzzle/key-styles.js";
import { dominoChecklist } from "./looks.js";
import { dominoLayout } from "./recipe.js";
import { digitList, dominoAnswer, eachDominoOnce, emptyCellsApart, inDominoes, pips } from "./rules.js";
import { dominoTechniques } from "./techniques/index.js";

export const dominoSearch = defineGenre({
  id: "domino-search",
  name: "Domino Search",
  aliases: ["dominosa", "dominoes"],
  task: "Divide the numbers into a full set of dominoes: pairs of cells that share an edge.",
  clues: [pips, digitList],
  answer: dominoAnswer,
  rules: [emptyCellsApart, inDominoes, eachDominoOnce],
  techniques: dominoTechniques,
  keys: [rowCounts("horizontal dominoes", (token) => token === "e")],
  look: { lines: "dashed", aids: [dominoChecklist] },
  size: [8, 7],
  recipe: dominoLayout,
  example: `
    grid:
    2 1 1 3 2
    3 0 2 1 1
    0 0 2 3 0
    1 3 3 2 0
    answer: 1012
    solution:
    s e w s s
    n s s n n
    s n n e w
    n e w e w
    
  `,
});
