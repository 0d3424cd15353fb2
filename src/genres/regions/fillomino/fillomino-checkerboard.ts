import { border } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { defineRule } from "../../../puzzle/rule.js";
import { differsFrom } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { evenOfFour } from "../../../rules/parity.js";
import { edgesInBlock } from "../../../rules/regions.js";
import { blockScopes } from "../../../rules/scopes.js";
import { fillomino } from "./fillomino.js";
import { numberedRegions, twoColouredRegions } from "./recipe.js";
import { colourTechniques } from "./techniques/colours.js";

// Regions can take two colours exactly if an even number of borders meets at every point inside the grid.
const twoColours = defineRule({
  id: "two-colours",
  text:
    "It must be possible to colour each region black or white so that regions that share an edge differ; " +
    "you need not do the colouring.",
  techniques: colourTechniques,
  scopes: blockScopes,
  says: ({ cells }, { grid }) =>
    `the colours alternate, so an even number of borders meets in the 2x2 block at ${grid.name(cells[0])}`,
  check: (board, { cells }) =>
    pick(board.marked(border), edgesInBlock(board.grid, cells)).filter(Boolean).length === 3
      ? "three regions meet here, so two colours are not enough"
      : undefined,
  encode: (model, { cells }) => evenOfFour.post(model, pick(model.marked(border), edgesInBlock(model.grid, cells))),
});

export const fillominoCheckerboard = defineGenre({
  ...fillomino,
  id: "fillomino-checkerboard",
  name: "Fillomino (Checkerboard)",
  aliases: ["checkered fillomino"],
  rules: [...fillomino.rules, twoColours],
  lemmas: [],
  // So dense a pattern seldom needs the two colours.
  recipe: { ...numberedRegions(twoColouredRegions, 0.35), patternedCover: undefined, accepts: differsFrom(fillomino) },
  example: `
    grid:
    . . 3 . 4
    . . . . 1
    1 4 . 5 4
    . . . . .
    . . . 5 .
    key-rows: 2 5
    answer: 23441, 14554
    solution:
    2 3 3 4 4
    2 3 4 4 1
    1 4 5 5 4
    4 4 5 4 4
    1 4 5 5 4
  `,
});
