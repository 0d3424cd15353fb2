import type { Order, Recipe } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { wholeTokens } from "../../../recipes/searched.js";
import { endClues, firstLetter } from "./first-seen.js";
import { ALPHABET, givenLetters, letterList, letters, lettersIn } from "./letters.js";

/** Beyond this side, or with more letters than this, the rim seldom settles the middle. */
const MOST_WITHOUT_GIVENS = { side: 7, letters: 5 };

/** By default each line has two empty cells, and at least three letters. None if the setting is no list of letters. */
function lettersOrdered({ grid, settings }: Order): string[] {
  if (settings.letters !== undefined) return lettersIn(wholeTokens(letterList, settings.letters));
  return [...ALPHABET.slice(0, Math.max(3, grid.width - 2))];
}

function badLetters(order: Order): string | undefined {
  const list = lettersOrdered(order);
  const most = order.grid.width - 1;
  if (list.length >= 2 && list.length <= most && new Set(list).size === list.length) return undefined;
  return `the setting "letters" takes 2 to ${most} different letters other than X, such as A-C or "L M I"`;
}

/** Outside clues carry the puzzle. Letters are given only in a large or a symmetric one. */
export const recipe: Recipe = {
  settings: { letters: 'the letters, such as A-D or "L M I" (default: two fewer than a line has cells, from A)' },
  symmetric: true,
  sparesAreIndependent: true,
  refuses: (order) => sidesFrom(4, 12, { square: true })(order) ?? badLetters(order),
  draft(workshop) {
    const { grid, symmetry } = workshop;
    const list = lettersOrdered(workshop);
    const solved = workshop.complete(workshop.puzzle({ [letterList.field]: list }));
    const isLarge = grid.width > MOST_WITHOUT_GIVENS.side || list.length > MOST_WITHOUT_GIVENS.letters;
    const givens = isLarge || symmetry !== "none" ? [givensOf(givenLetters, letters)] : [];
    const least = keptShare(workshop, 2.2) * grid.width;
    return solved && reveal(solved, [...lineClues(endClues, firstLetter), ...givens], [least, Infinity]);
  },
};
