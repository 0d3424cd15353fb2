import { written, yesOrNo } from "../../../puzzle/answers.js";
import { inCells, outside } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { figures, number } from "../../../puzzle/kinds.js";
import { type CellSet, cellsWith } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { sideTotals, totalsAgree } from "../../../rules/miscounts.js";
import { lineTallies } from "../../../rules/tallies.js";
import { noneTouching } from "../../../rules/touching.js";
import { FALSE } from "../../../sat/literal.js";
import { emptyLines, restOfTotal } from "../../../techniques/counts/lines.js";
import { packingTechniques } from "../../../techniques/counts/packing.js";
import { marksOfSet, withMarks } from "../../../techniques/set-view.js";
import { tentFigure, treeFigure } from "./looks.js";
import { pairsOff } from "./pairing.js";
import { puzzlink } from "./puzzlink.js";
import { tentsRecipe } from "./recipe.js";
import { treeTechniques } from "./techniques.js";

const trees = inCells(figures({ T: treeFigure }));
const totals = outside(["top", "left"], number());
const tent = yesOrNo("tent", "cell", { kind: "figure", figures: { "#": tentFigure } }, "a tent", "free of tents");

/** A mark on a tree breaks a rule of its own, and is no tent to the others. */
const pitched: CellSet = withMarks(
  {
    noun: "tents",
    on: (board) =>
      board.once(pitched, () => board.marked(tent).map((is, cell) => is && !board.puzzle.values(trees)[cell])),
    lits: (model) =>
      model.once(pitched, () =>
        model.puzzle.values(trees).map((tree, cell) => (tree ? FALSE : model.marked(tent)[cell])),
      ),
  },
  marksOfSet(cellsWith(tent, "tents")),
);

const pairing = pairsOff(trees, pitched, {
  text: "Trees and tents pair off, each tent sharing an edge with its own tree; it may stand beside other trees too.",
  owner: "tree",
  object: "tent",
});
const apart = noneTouching("tent", pitched);
const count = lineTallies("tent", {
  id: "tent-count",
  text: "A number outside the grid counts the tents in its row or column.",
  clues: totals,
  counted: pitched,
});

const asManyAsTrees = totalsAgree((puzzle) => [
  { name: "the trees", parts: [puzzle.clues(trees).length] },
  ...sideTotals(puzzle, totals, ({ value }) => value),
]);

export const tents = defineGenre({
  id: "tents",
  name: "Tents",
  aliases: ["tents and trees"],
  task: "Place tents in some cells, one for each tree.",
  clues: [trees, ...totals],
  answer: written(tent),
  rules: [cluesGive(tent, [trees], "No tent stands on a tree."), pairing, apart, count],
  lemmas: [asManyAsTrees],
  techniques: [
    ...treeTechniques({ trees, tents: pitched, pairing, apart, count }),
    emptyLines(count),
    ...packingTechniques(count, apart, 3.5),
    restOfTotal(count, pairing, (puzzle) => puzzle.clues(trees).length, "the trees need"),
  ],
  keys: shadingKeys("row-counts", { marked: "tents", unmarked: "cells without a tent" }),
  readings: ["Tents that can be paired with the trees in several ways are still one solution."],
  recipe: tentsRecipe(tent, trees, "T", totals),
  puzzlink,
  example: `
    top: 1 1 0 2 1
    left: 1 1 1 1 1
    grid:
    T . . . T
    . . . . .
    . . T . .
    . . T . .
    . . . T .
    answer: 11111
    solution:
    . . . # .
    # . . . .
    . . . # .
    . # . . .
    . . . . #
  `,
});
