import { dense } from "../../../codecs/body.js";
import { cells } from "../../../codecs/sections.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { cluesGive } from "../../../rules/givens.js";
import { BLACK, black, colour, colourAnswer, givenCircles, WHITE, white } from "./circles.js";
import { yinYangRecipe } from "./recipe.js";
import {
  borderArcs,
  borderParity,
  noBlackBlock,
  noCheckers,
  noWhiteBlock,
  oneBlackGroup,
  oneWhiteGroup,
} from "./rules.js";
import { twoByThree, wayIntoBlock } from "./techniques.js";

export const yinYang = defineGenre({
  id: "yin-yang",
  name: "Yin-Yang",
  aliases: ["yinyang", "shiromaru-kuromaru"],
  task: "Put a black or a white circle in every empty cell.",
  clues: [givenCircles],
  answer: colourAnswer,
  rules: [
    cluesGive(colour, [givenCircles], "The given circles keep their colours.", ({ value }) => value),
    oneBlackGroup,
    { ...oneWhiteGroup, text: "So must all white circles." },
    noBlackBlock,
    { ...noWhiteBlock, text: "Nor may one consist wholly of white circles." },
  ],
  lemmas: [noCheckers, borderArcs, borderParity],
  techniques: [
    twoByThree([noBlackBlock, noWhiteBlock, noCheckers]),
    wayIntoBlock(black, white, [oneBlackGroup, noWhiteBlock]),
    wayIntoBlock(white, black, [oneWhiteGroup, noBlackBlock]),
  ],
  keys: shadingKeys("shaded-runs", { marked: "black circles", unmarked: "white circles" }),
  readings: ["A grid of one row or one column may be all of one colour."],
  recipe: yinYangRecipe,
  puzzlink: { names: ["yinyang"], sections: [cells(dense([NOTHING, WHITE, BLACK], 3))] },
  example: `
    grid:
    . . w . . b
    . . w w . .
    . b w . w .
    . b . b w .
    . . w w . .
    w . . b . .
    key-rows: 2 4
    answer: 11, 31
    solution:
    . . . # # #
    . # . . . #
    . # . # . #
    . # # # . #
    . # . . . #
    . # # # # #
  `,
});
