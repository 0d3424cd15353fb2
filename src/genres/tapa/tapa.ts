import { shade, written } from "../../puzzle/answers.js";
import { type ClueLayer, inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { shadingKeys } from "../../puzzle/key-styles.js";
import type { Rule } from "../../puzzle/rule.js";
import { connected } from "../../rules/connected.js";
import { cluesGive } from "../../rules/givens.js";
import { type RingClue, ringClues, ringList, ringReader } from "../../rules/ring-clues.js";
import { noBlock, shaded } from "../../rules/shading.js";
import { puzzlink } from "./puzzlink.js";
import { ringExamples } from "./ring-examples.js";
import { wallTechniques } from "./techniques/wall.js";
import { wallRecipe } from "./wall-recipe.js";

export const tapaClues = inCells(ringList("?"));

export const wall = [connected(shaded), noBlock(shaded)] as const;

export const WALL_READING = "A wall has at least one cell.";

/** What a run is, for variants whose clues speak of runs in another way. */
export const RUNS_TEXT =
  "Going round a clue through the up to eight cells that touch it, the shaded cells form runs; " +
  "between two runs lies at least one unshaded cell, or the edge of the grid.";

export const TAPA_CLUE_TEXT = `${RUNS_TEXT} The clue lists the lengths of its runs, in any order. A ? stands for one run of any length. A 0 stands for no run.`;

/** The rules that hold whatever the clues say. */
export function wallAround(clues: ClueLayer<RingClue>): Rule[] {
  return [cluesGive(shade, [clues], "Cells with clues stay unshaded."), ...wall];
}

export const tapaRule = ringClues(shaded, tapaClues, TAPA_CLUE_TEXT);
export const tapaRings = ringReader(shaded, tapaClues);

export const tapa = defineGenre({
  id: "tapa",
  name: "Tapa",
  task: "Shade some cells to make a wall.",
  clues: [tapaClues],
  answer: written(shade),
  rules: [...wallAround(tapaClues), tapaRule],
  techniques: wallTechniques(tapaRings, [tapaRule], wall),
  keys: shadingKeys("shaded-runs"),
  look: { aids: [ringExamples] },
  readings: [WALL_READING, "A lone ? is never 0, though puzz.link lets it be."],
  recipe: wallRecipe({ layer: tapaClues, planted: 0.15, most: 0.19, gaps: 0.9 }),
  puzzlink,
  example: `
    grid:
    . .   . . 2
    5 .   7 . .
    . .   . . .
    . 1,5 . . 3
    . .   . 2 .
    key-rows: 2 5
    key-columns: 2
    answer: 11, 2, 31
    solution:
    # # # # .
    . # . # .
    # # . # #
    # . # # .
    # # . . .
  `,
});
