import { line } from "../../../puzzle/answers.js";
import { counted } from "../../../puzzle/counted.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { defineRule } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { closedLoop, loopAnswer, loopAvoids, turnsKey } from "../../../rules/loop.js";
import { insideAndOutside, insideBefore, sidesAreWhole } from "../../../rules/loop-sides.js";
import { not } from "../../../sat/literal.js";
import { arrowTechniques } from "./arrows.js";
import { arrowsOf, walls } from "./clues.js";
import { puzzlink } from "./puzzlink.js";
import { wallRecipe } from "./recipe.js";
import { sideTechniques } from "./side-techniques.js";
import { isInside } from "./sides.js";
import { tiedSteps } from "./ties.js";
import { colourOf } from "./wall.js";
import { waysAlongArrow } from "./ways.js";
import { wholeSides } from "./whole-sides.js";

const GRAY = " A gray one may lie on either side.";

/** The clues are about the two sides, so every puzzle and every hint has use for this. */
const twoSides = { ...insideAndOutside(line), forHardPuzzles: false, forSearchOnly: false };

const wallSides = defineRule({
  id: "wall-sides",
  text: `The white ones lie inside the loop, and the black ones outside it.${GRAY}`,
  techniques: sideTechniques(twoSides),
  scopes: (puzzle) => puzzle.clues(walls).filter(({ value }) => value.side !== undefined),
  says: ({ site, value }, { grid }) =>
    `the ${colourOf(value)} cell at ${grid.name(site)} is ${value.side}side the loop`,
  check: (board, { site, value }) =>
    isInside(board, site) === (value.side === "in") ? undefined : `this cell must be ${value.side}side the loop`,
  encode(model, { site, value }) {
    const inside = insideBefore(model, line, site);
    model.clause(value.side === "in" ? inside : not(inside));
  },
});

const arrowLengths = defineRule({
  id: "arrow-length",
  text: "A number adds up the lengths of the loop's stretches that run along its arrow, in steps from cell to cell, past other clues and up to the border.",
  techniques: arrowTechniques,
  scopes: arrowsOf,
  says: (arrow, puzzle) => `${puzzle.nameOf(arrow)} counts ${counted(arrow.wanted, "step")} of the loop`,
  check(board, { links, wanted }) {
    const found = pick(board.marked(line), links).filter(Boolean).length;
    return found === wanted ? undefined : `the loop makes ${counted(found, "step")} along this arrow, not ${wanted}`;
  },
  encode: (model, { links, wanted }) => model.count(pick(model.marked(line), links), wanted),
});

export const castleWall = defineGenre({
  id: "castle-wall",
  name: "Castle Wall",
  aliases: ["castle", "castlewall"],
  task: "Draw a closed loop.",
  clues: [walls],
  answer: loopAnswer(),
  rules: [loopAvoids([walls], "It does not enter the outlined cells."), wallSides, arrowLengths, ...closedLoop(line)],
  techniques: [
    tiedSteps([arrowLengths, wallSides, twoSides]),
    waysAlongArrow([arrowLengths, wallSides, twoSides, ...closedLoop(line)]),
    wholeSides([wallSides, twoSides, ...closedLoop(line)]),
  ],
  lemmas: [twoSides, sidesAreWhole(line)],
  asides: [{ words: GRAY, isNeeded: (puzzle) => puzzle.clues(walls).some(({ value }) => value.side === undefined) }],
  keys: [turnsKey],
  recipe: wallRecipe,
  puzzlink,
  example: `
    grid:
    out,5s .     . .      .     .     .
    .      .     . in,2w  in,3s in,1s .
    .      in,1s . .      .     .     .
    .      in,0e . .      .     .     .
    .      .     . out,1s .     in,1s .
    .      .     . .      .     .     .
    .      .     . .      .     .     out,4w
    key-rows: 3 7
    answer: IXLILXI, LILLILX
    solution:
    .  .  se ew ew ew sw
    se ew nw .  .  .  ns
    ns .  se ew sw .  ns
    ns .  ns .  ns .  ns
    ns se nw .  ns .  ns
    ns ne sw se nw se nw
    ne ew nw ne ew nw .
  `,
});
