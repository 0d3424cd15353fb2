import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { lineKey } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { defineRule } from "../../../puzzle/rule.js";
import { needsRule } from "../../../recipes/judging.js";
import { cellsWith } from "../../../rules/cell-set.js";
import { connected } from "../../../rules/connected.js";
import { keepsGivens } from "../../../rules/fillings.js";
import { not } from "../../../sat/literal.js";
import { puzzlink } from "./puzzlink.js";
import { crosswordRecipe } from "./recipe.js";
import { givens, letters, lettersLieInWords, noOtherWords, placesEveryWord, wordList, wordsCanJoin } from "./rules.js";
import { emptyCellTechniques, givenElsewhere } from "./techniques/empty-cells.js";
import { wordTechniques } from "./techniques/words.js";

const allCopiesGiven = defineRule({
  id: "all-copies-given",
  text: "A letter that is given anywhere is given everywhere: it appears in no other cell.",
  techniques: [givenElsewhere],
  scopes: (puzzle) =>
    [...new Set(puzzle.clues(givens).map(({ value }) => value))].map((given) => ({
      cells: [],
      given,
      elsewhere: puzzle.grid.cells.filter((cell) => puzzle.values(givens)[cell] !== given),
    })),
  says: ({ given }) => `${given} appears only where it is given`,
  check(board, { given, elsewhere }) {
    const cells = elsewhere.filter((cell) => board.tokens(letters)[cell] === given);
    return cells.length === 0 ? undefined : { message: `${given} may appear only where it is given`, cells };
  },
  encode(model, { given, elsewhere }) {
    for (const cell of elsewhere) model.clause(not(model.is(letters, cell, given)));
  },
});

const crosswordRules = [
  allCopiesGiven,
  placesEveryWord,
  noOtherWords,
  connected(cellsWith(letters, "letters"), { mayBeEmpty: true }),
];

export const scrabbleLetters = defineGenre({
  id: "scrabble-letters",
  name: "Scrabble (Letters)",
  aliases: ["scrabble"],
  task: "Write letters in some cells, one in each, to build a crossword from the listed words.",
  clues: [givens, blockedCells, wordList],
  answer: written(letters),
  rules: [
    keepsGivens(letters, [givens, blockedCells], "Blocked cells stay empty, and some letters may be given."),
    ...crosswordRules,
  ],
  techniques: [...wordTechniques(crosswordRules), ...emptyCellTechniques(crosswordRules)],
  lemmas: [lettersLieInWords, wordsCanJoin],
  asides: [asideOn(blockedCells, "Blocked cells stay empty, and some", { instead: "Some" })],
  keys: [
    lineKey(
      "letters",
      "its letters in order, skipping the empty cells, or X if it has none.",
      /^[\p{L}\p{M}]+$/u,
      (tokens) => tokens.filter((token) => token !== NOTHING).join("") || "X",
    ),
  ],
  readings: ["A word that is listed twice appears twice."],
  validate: (puzzle) =>
    puzzle.clues(wordList).length > 0 ? undefined : { field: wordList.field, message: "the list needs a word" },
  recipe: {
    ...crosswordRecipe(allCopiesGiven),
    // Few crosswords hang on this rule alone, so it is not insisted on beside other demands or far from the contest size.
    accepts: (solved, workshop) =>
      workshop.level !== undefined ||
      workshop.settings.words !== undefined ||
      workshop.grid.size < 64 ||
      workshop.grid.size > 121 ||
      needsRule(allCopiesGiven, solved, workshop),
  },
  puzzlink,
  example: `
    words: TEA ART RATE EAR
    grid:
    . E . . .
    . . . . .
    . . . E .
    . . . . .
    . . . . .
    key-rows: 1 3
    answer: TEA, RATE
    solution:
    T E A . .
    . . R . .
    R A T E .
    . . . A .
    . . . R .
  `,
});
