import { MARKED } from "../../../puzzle/board.js";
import type { Grid } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { defineLemma, wholeGrid } from "../../../puzzle/rule.js";
import { connected } from "../../../rules/connected.js";
import { cluesGive } from "../../../rules/givens.js";
import { ruledOutBy } from "../../../rules/miscounts.js";
import { type BankRule, placesBank } from "../../../rules/placements.js";
import { BLACK, circles, cover, covered, picturesOf, uncovered } from "./clues.js";
import { areaOf, piecesOf } from "./shapes.js";

export const givenCircles = cluesGive(
  cover,
  [circles],
  "A cell with a black circle is part of a shape, and one with a white circle is not.",
  ({ token }) => (token === BLACK ? MARKED : NOTHING),
);

export const shapeBank: BankRule = {
  id: "shape-bank",
  text: "Each shape is used exactly once, and may be turned or mirrored. No two shapes share an edge, but they may touch at a corner.",
  covered,
  pieces: (puzzle) => piecesOf(picturesOf(puzzle)),
};

export const everyShape = placesBank("shape", shapeBank);
export const restConnected = connected(uncovered, { mayBeEmpty: true });

/**
 * Each edge of a shape's outline lies on the frame or on an unshaded cell. Those cells hang together, so n of them have at
 * most 2n + 2 edges to offer.
 */
export function isTooLarge(pictures: readonly string[], { width, height, size }: Grid): boolean {
  const outlines = pictures.reduce((sum, picture) => {
    const rows = picture.split("/");
    return sum + 2 * (rows.length + rows[0].length);
  }, 0);
  const spare = size - areaOf(pictures);
  return spare < 0 || outlines > 2 * (width + height) + 2 * spare + 2;
}

export const bankFits = ruledOutBy("bank-fits", (puzzle) =>
  isTooLarge(picturesOf(puzzle), puzzle.grid) ? "the shapes do not fit in the grid" : undefined,
);

export const cellsOfBank = defineLemma({
  id: "bank-size",
  forHardPuzzles: true,
  scopes: wholeGrid,
  says: (_, puzzle) => `the shapes cover exactly ${areaOf(picturesOf(puzzle))} cells`,
  encode: (model) => model.count(covered.lits(model), areaOf(picturesOf(model.puzzle))),
});
