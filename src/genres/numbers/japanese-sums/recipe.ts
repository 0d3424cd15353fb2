import type { MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { digitSpan, NOTHING } from "../../../puzzle/kinds.js";
import type { Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { givensOf, lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { groupSums } from "./group-sums.js";

const FILLED_SHARE = 0.7;

/** The tokens of the digit list: by default one digit fewer than a line has cells. */
function digitTokens({ grid, settings }: Order): string[] {
  const highest = Math.min(9, Math.max(grid.width, grid.height) - 1);
  return (settings.digits ?? `1-${highest}`).trim().split(/[\s,]+/);
}

export function digitsOrdered(order: Order): Set<number> {
  return new Set(digitTokens(order).flatMap((token) => digitSpan.read(token) ?? []));
}

function badDigits(order: Order): string | undefined {
  const spans = digitTokens(order).map((token) => digitSpan.read(token));
  const digits = digitsOrdered(order);
  if (!spans.includes(undefined) && !digits.has(0) && digits.size >= 2 && digits.size <= 10) return undefined;
  return 'the setting "digits" takes 2 to 10 numbers from 1 to 99, such as 1-6 or "1 2 4 7"';
}

function scatteredDigits({ grid, random }: Workshop, digits: readonly string[]): string[] {
  const marks = grid.cells.map(() => NOTHING);
  let missing = Math.round(grid.size * FILLED_SHARE);
  for (const cell of random.shuffled(grid.cells)) {
    const taken = [...grid.rows[grid.y(cell)], ...grid.columns[grid.x(cell)]].map((other) => marks[other]);
    const free = digits.filter((digit) => !taken.includes(digit));
    if (free.length > 0 && missing-- > 0) marks[cell] = random.pick(free);
  }
  return marks;
}

/** `showsAll` says whether every line keeps its clue. */
export function groupSumsRecipe(
  layer: MarkLayer,
  sums: readonly ClueLayer[],
  showsAll: (order: Order) => boolean,
): Recipe {
  return {
    settings: { digits: 'the digit list, such as 1-6 or "1 2 4 7" (default: one digit fewer than a line has cells)' },
    sparesAreIndependent: true,
    refuses: (order) => sidesFrom(4, 15)(order) ?? badDigits(order),
    draft(workshop) {
      const blank = workshop.puzzle({ digits: digitTokens(workshop) });
      const sketch = scatteredDigits(workshop, layer.tokens(blank).slice(1));
      const solved = workshop.complete(blank, { [layer.name]: sketch });
      if (solved === undefined) return undefined;
      const lines = lineClues(sums, (board, cells) => groupSums(board, layer, cells).join() || 0, showsAll(workshop));
      // Digits are given only to ease a puzzle, or where a grid is too large to be settled by its sums.
      const mayGive = workshop.level === "easy" || workshop.grid.size > 80;
      return reveal(solved, mayGive ? [...lines, givensOf(givenNumbers, layer)] : lines);
    },
  };
}
