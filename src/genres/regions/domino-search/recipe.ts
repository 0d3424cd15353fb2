import { border } from "../../../puzzle/answers.js";
import { type Grid, range } from "../../../puzzle/grid.js";
import { digitSpan, NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Order, Recipe } from "../../../puzzle/recipe.js";
import { dominoTiling } from "../../../recipes/domino-tiling.js";
import { bordersBetween } from "../../../rules/regions.js";
import { completedSet, fullSet } from "./finishing.js";
import { digitList, pips } from "./rules.js";

function digitsWanted({ settings, grid }: Order): readonly number[] | undefined {
  if (settings.digits === undefined) return range(Math.floor((Math.sqrt(4 * grid.size + 1) - 1) / 2));
  const spans = settings.digits.split(/[\s,]+/).map((token) => digitSpan.read(token));
  return spans.every((span) => span !== undefined) ? [...new Set(spans.flat())].sort((a, b) => a - b) : undefined;
}

/** The `count` places for dominoes that lie nearest the centre. */
function innermost(grid: Grid, partner: readonly number[], count: number): number[][] {
  const offCentre = ([a, b]: readonly number[]): number =>
    ((grid.x(a) + grid.x(b) + 1) / grid.width - 1) ** 2 + ((grid.y(a) + grid.y(b) + 1) / grid.height - 1) ** 2;
  const places = grid.cells.filter((cell) => cell < partner[cell]).map((cell) => [cell, partner[cell]]);
  return (places.length > count ? places.sort((a, b) => offCentre(a) - offCentre(b)) : places).slice(0, count);
}

/** Lays out a full set, and swaps or turns round the dominoes that could be read in another way. */
export const dominoLayout: Recipe = {
  settings: { digits: "the numbers on the dominoes, such as 1-6 (default: from 0, as many as fit)" },
  takesNoTheme: "its numbers are a full set of dominoes",
  refuses(order) {
    const { width, height, size } = order.grid;
    const count = digitsWanted(order)?.length;
    if (Math.min(width, height) < 2 || size < 6) return "the grid must be at least 3x2";
    if (count === undefined || count < 2) return "digits must be two numbers or more, such as 1-6 or 1 2 4";
    return count * (count + 1) > size ? `${count} digits need a grid of ${count + 1}x${count}` : undefined;
  },
  draft(workshop) {
    const { grid, random, settings } = workshop;
    const digits = digitsWanted(workshop)?.map(String) ?? [];
    const set = random.shuffled(fullSet(digits));
    const places = innermost(grid, dominoTiling(workshop), set.length);
    const placeOf = grid.cells.map((cell) => -1 - cell);
    for (const [index, cells] of places.entries()) for (const cell of cells) placeOf[cell] = index;
    const solution = { [border.name]: bordersBetween(grid, placeOf) };
    const laid = (dominoes: readonly (readonly string[])[]): Draft => {
      const tokens = placeOf.map((index, cell) => dominoes[index]?.[places[index].indexOf(cell)] ?? NOTHING);
      return {
        puzzle: workshop.puzzle({ [pips.field]: tokens, ...(settings.digits && { [digitList.field]: digits }) }),
        solution,
        repair(cells) {
          const here = Math.max(0, placeOf[random.pick(cells)]);
          const there = random.below(dominoes.length);
          const swapped = [...dominoes];
          swapped[here] = random.shuffled(dominoes[there]);
          swapped[there] = random.shuffled(dominoes[here]);
          return laid(swapped);
        },
      };
    };
    return laid(set.map((domino) => random.shuffled(domino)));
  },
  finish(workshop, start) {
    const listed = start.puzzle.clues(digitList).flatMap(({ value }) => value);
    const usual = digitsWanted(workshop) ?? [];
    // A draft with no 0 and a number past the usual ones counts from 1.
    const shift = Math.max(0, ...start.puzzle.clues(pips).map(({ value }) => value - usual[usual.length - 1]));
    return completedSet(workshop, start, listed.length > 0 ? listed : usual.map((digit) => digit + shift));
  },
};
