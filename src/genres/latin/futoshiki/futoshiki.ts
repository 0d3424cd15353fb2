import { written } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { BACKWARD, FORWARD } from "../../../puzzle/directed-edges.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { givenNumbers } from "../../../rules/fillings.js";
import {
  LATIN_NAMES,
  LATIN_TASK,
  latinGivens,
  latinKey,
  latinLines,
  latinNumbers,
} from "../../../rules/latin-squares.js";
import { mustBeSquare } from "../../../rules/line-contents.js";
import { pairRule } from "../../../rules/number-pairs.js";
import { puzzlink } from "./puzzlink.js";
import { greater, signs } from "./signs.js";
import { futoshikiTechniques, signTechniques } from "./techniques.js";

export const signsHold = pairRule({
  id: "signs",
  text: "A sign between two cells opens towards the greater of their numbers.",
  pairing: greater,
  techniques: signTechniques(),
});

/** This share of the signs is taken out before the givens are, so that a few of those stay. */
const EARLY_SIGNS = 0.45;

function signAt(solved: Board, edge: number): string {
  const [first, second] = pick(solved.tokens(latinNumbers), solved.grid.edges[edge]).map(Number);
  return first > second ? FORWARD : BACKWARD;
}

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(3, 9, { square: true }),
  draft(workshop) {
    const solved = workshop.complete(workshop.puzzle());
    const everySign = { layer: signs, token: signAt, rank: () => (workshop.random.chance(EARLY_SIGNS) ? 2 : 0) };
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.45), 1);
    return solved && reveal(solved, [everySign, givensOf(givenNumbers, latinNumbers)], keeps);
  },
};

export const futoshiki = defineGenre({
  id: "futoshiki",
  name: "Futoshiki",
  aliases: ["unequal", "hutoshiki", "more or less"],
  task: LATIN_TASK,
  clues: [givenNumbers, signs],
  answer: written(latinNumbers),
  rules: [latinGivens, latinLines.rule, signsHold],
  techniques: futoshikiTechniques([latinLines], signsHold),
  techniqueNames: LATIN_NAMES,
  keys: [latinKey],
  size: [6, 6],
  validate: mustBeSquare,
  recipe,
  puzzlink,
  example: `
    greater: r1c3-r2c3 r2c5-r1c5 r2c2-r2c1 r3c4-r2c4 r3c5-r2c5 r3c1-r3c2 r3c1-r4c1 r3c3-r3c2 r3c5-r4c5
    grid:
    . . . . .
    . . . . .
    . . 5 . .
    . . . . .
    . . . 2 .
    key-rows: 1 5
    answer: 52341, 34125
    solution:
    5 2 3 4 1
    4 5 2 1 3
    2 1 5 3 4
    1 3 4 5 2
    3 4 1 2 5
  `,
});
