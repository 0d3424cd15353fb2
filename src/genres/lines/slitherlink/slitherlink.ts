import { smallNumbers } from "../../../codecs/packings.js";
import { cells, hiddenIsNone } from "../../../codecs/sections.js";
import { gridLine } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { defineLemma, defineRule } from "../../../puzzle/rule.js";
import { searched } from "../../../recipes/searched.js";
import { armLits } from "../../../rules/arms.js";
import { pick } from "../../../rules/cell-set.js";
import { insideAnswer } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { TruthTable } from "../../../rules/truth-table.js";
import { not } from "../../../sat/literal.js";
import { cornerTechniques } from "./corners.js";
import { allSidesLeft, numberComplete } from "./counting.js";
import { adjacentThrees, diagonalThrees, onesAtWall, threeAndOneAtWall } from "./neighbours.js";
import { noEnds, numbers, singleLoop } from "./numbers.js";
import { numberWouldClose, sidesRoundNumber, waysRoundNumber, waysRoundPair } from "./ways.js";

function sides(count: number): string {
  return count === 0 ? "none of its sides" : `${count} of its sides`;
}

const sideCounts = defineRule({
  id: "side-count",
  text: "A number tells how many of the four sides of its cell are part of the loop.",
  techniques: [
    numberComplete,
    allSidesLeft,
    adjacentThrees,
    diagonalThrees,
    ...cornerTechniques,
    onesAtWall,
    threeAndOneAtWall,
    waysRoundNumber,
    numberWouldClose,
    waysRoundPair,
    sidesRoundNumber,
  ],
  scopes: (puzzle) => puzzle.clues(numbers),
  says: (clue, puzzle) => `${puzzle.nameOf(clue)} has ${sides(clue.value)} on the loop`,
  check(board, clue) {
    const found = pick(board.marked(gridLine), board.grid.gridLinesRound(clue.site)).filter(Boolean).length;
    return found === clue.value ? undefined : `${board.puzzle.nameOf(clue)} has ${sides(found)} on the loop`;
  },
  encode(model, { site, value }) {
    const lits = pick(model.marked(gridLine), model.grid.gridLinesRound(site));
    model.count(lits, value);
    // A 3 leaves the fewest ways, so the search starts there.
    for (const lit of lits) model.prefer(not(lit), value === 3 ? 1 : 0.4);
  },
});

/** Clockwise from the top left: the ways that lead from each corner of a cell away from it. */
const OUTWARDS = [
  ["n", "w"],
  ["n", "e"],
  ["s", "e"],
  ["s", "w"],
] as const;
const tables: TruthTable[] = [];

/** Its inputs are a cell's sides, clockwise from the top, and then the grid lines of `OUTWARDS`. */
function patternsOf(count: number): TruthTable {
  tables[count] ??= new TruthTable(12, (bits) => {
    const drawn = (...inputs: number[]): number => inputs.filter((input) => (bits >> input) & 1).length;
    const passes = (corner: number): boolean =>
      [0, 2].includes(drawn(corner, (corner + 3) % 4, 4 + 2 * corner, 5 + 2 * corner));
    return drawn(0, 1, 2, 3) === count && [0, 1, 2, 3].every(passes);
  });
  return tables[count];
}

/** The patterns that solvers know by heart, such as a 3 in a corner or a line that runs into a 1. */
const cornerPatterns = defineLemma({
  id: "number-and-corners",
  forHardPuzzles: true,
  scopes: (puzzle) => puzzle.clues(numbers).filter(({ value }) => value >= 1 && value <= 3),
  says: (clue, puzzle) =>
    `${puzzle.nameOf(clue)} has ${sides(clue.value)} on the loop, and no line ends or branches at its corners`,
  encode(model, { site, value }) {
    const { grid } = model;
    const outer = OUTWARDS.flatMap((ways) => {
      const corner = grid.corner(grid.x(site) + Number(ways[1] === "e"), grid.y(site) + Number(ways[0] === "s"));
      return ways.map((way) => armLits(model, gridLine, corner)[way]);
    });
    patternsOf(value).post(model, [...pick(model.marked(gridLine), grid.gridLinesRound(site)), ...outer]);
  },
});

export const slitherlink = defineGenre({
  id: "slitherlink",
  name: "Slitherlink",
  aliases: ["fences", "slither", "loop the loop", "rundweg"],
  task: "Join neighbouring dots to draw a closed loop.",
  clues: [numbers],
  answer: insideAnswer(),
  rules: [singleLoop, noEnds, sideCounts],
  lemmas: [...closedLoopLemmas(gridLine), cornerPatterns],
  keys: shadingKeys("shaded-runs", { marked: "cells inside the loop", unmarked: "cells outside the loop" }),
  look: { lines: "dots", frame: false },
  recipe: searched({ symmetricShare: 1, patternedCover: 0.4 }),
  puzzlink: { names: ["slither", "slitherlink"], sections: [cells(hiddenIsNone(smallNumbers))] },
  example: `
    grid:
    . 2 2 3 2 3
    3 0 1 . . .
    . . . . 0 2
    . . . . . 2
    3 2 1 1 . 3
    . . 0 1 . .
    key-rows: 3 5
    answer: 13, 21
    solution:
    . # # . # #
    # # # # # .
    . # . # # #
    . # . . # #
    # # . . # .
    . . . . # #
  `,
});
