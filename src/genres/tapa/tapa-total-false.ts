import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { listed } from "../../puzzle/listed.js";
import type { Workshop } from "../../puzzle/recipe.js";
import type { Shading } from "../../recipes/growth.js";
import { type RingClue, type RingTest, ringClues, ringFillings, ringList, ringReader } from "../../rules/ring-clues.js";
import { shaded } from "../../rules/shading.js";
import { spelt } from "../../techniques/numerals.js";
import type { Meaning } from "../../techniques/ring/meaning.js";
import { RUNS_TEXT, tapa, WALL_READING, wall, wallAround } from "./tapa.js";
import { wallTechniques } from "./techniques/wall.js";
import { shadedRuns, wallRecipe } from "./wall-recipe.js";

const clues = inCells(ringList("", { zero: false }));

const fits: RingTest = (clue, runs) =>
  runs.length > 0 && runs.length !== clue.length && runs.every((run) => !clue.includes(String(run)));

/** One of the two false clues that allow the least, among those that would look possible in that cell. */
function tellingLie(shading: Shading, cell: number, workshop: Workshop): RingClue | undefined {
  const runs = shadedRuns(shading, cell, workshop);
  const fillings = [...ringFillings(workshop.grid, cell)]
    .filter(([token]) => token !== "0")
    .map(([token, ways]) => ({ clue: token.split(","), lengths: token.split(",").map(Number), ways }));
  const allowed = (lie: RingClue): number =>
    fillings.reduce((sum, { lengths, ways }) => sum + (fits(lie, lengths) ? ways.length : 0), 0);
  const lies = fillings.filter(({ clue }) => fits(clue, runs)).map(({ clue }) => ({ clue, allowed: allowed(clue) }));
  lies.sort((a, b) => a.allowed - b.allowed);
  return (lies[workshop.random.below(2)] ?? lies[0])?.clue;
}

function gloss(clue: RingClue, { counts }: Meaning): string {
  const runs =
    counts.length === 3 && counts[0] === 2
      ? "two or more runs"
      : `${listed(counts.map(spelt), "or")} ${counts.at(-1) === 1 ? "run" : "runs"}`;
  return `false, so ${runs}, with no ${listed([...new Set(clue)], "or")}`;
}

const reading = {
  fits,
  must: "needs at least one run, but not as many as it shows, and none of a length that it shows",
  gloss,
};
const ringRule = ringClues(
  shaded,
  clues,
  `${RUNS_TEXT} Every clue is wrong in every way: it does not have as many runs as it has numbers, and none of ` +
    "its numbers is the length of one of its runs. It has at least one run.",
  reading,
);

export const tapaTotalFalse = defineGenre({
  ...tapa,
  id: "tapa-total-false",
  name: "Total False Tapa",
  clues: [clues],
  rules: [...wallAround(clues), ringRule],
  techniques: wallTechniques(ringReader(shaded, clues, reading), [ringRule], wall),
  look: {},
  readings: [WALL_READING, "The true clue is never 0."],
  recipe: wallRecipe({ layer: clues, planted: 0.22, most: 0.28, clue: tellingLie }),
  example: `
    grid:
    . .     .     . .     1,4
    . .     1,1,3 . .     .
    . 3,3   .     . .     .
    . 1,1,1 .     2 2     .
    . .     .     . 1,1,1 .
    key-rows: 5
    key-columns: 6
    answer: 31, 4
    solution:
    . # # # . .
    # # . # # #
    # . . # . #
    # . . . . #
    # # # . . #
  `,
});
