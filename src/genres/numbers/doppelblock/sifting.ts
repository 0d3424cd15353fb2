// Sifts a clue's layouts in a position, and puts those that are left into words.
import { MARKED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import type { Fact } from "../../../techniques/fact.js";
import { allHolding, openCells, struck } from "../../../techniques/latin/groups.js";
import { neededAlong, type Options, optionsAlong } from "../../../techniques/latin/ways.js";
import { limitedTo } from "../../../techniques/limited-to.js";
import { cellsNamed } from "../../../techniques/names.js";
import { spelt } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { type Argument, broken, type Finding } from "../../../techniques/technique.js";
import { numbers } from "./cells.js";
import { allows, isShaded, type Layout, layoutsOf, numbersIn, type Sieve } from "./layouts.js";

const MOST_PLACES_NAMED = 4;
const MOST_CASES_NAMED = 3;
const COST_PER_PLACE = 0.1;

export interface SiftedLine {
  readonly position: Position;
  readonly clue: Clue<number>;
  /** The clue in words. */
  readonly name: string;
  readonly all: readonly Layout[];
  readonly left: readonly Layout[];
  /** An argument that rests on just what rules the other layouts out. */
  argued(because: string): Argument;
}

export function layoutsOfClue(puzzle: Puzzle, clue: Clue<number>): Layout[] | undefined {
  return puzzle.once(clue, () => layoutsOf(clue.value, clue.cells.length));
}

/** A technique's `find` that concludes from the layouts that pass a sieve. */
export function onLayouts(
  sieve: Sieve,
  conclude: (line: SiftedLine) => Finding[],
): (position: Position, clue: Clue<number>) => Finding[] {
  return (position, clue) => {
    const { puzzle } = position;
    const all = layoutsOfClue(puzzle, clue);
    if (all === undefined) return [];
    const sifted = (options: Options): Layout[] => all.filter((layout) => sieve(layout, options));
    const left = sifted(optionsAlong(position, numbers, clue.cells));
    const argued = (because: string): Argument => ({
      because,
      premises: neededAlong(position, numbers, clue.cells, (wider) => sifted(wider).length === left.length),
    });
    const name = puzzle.nameOf(clue);
    if (left.length > 0) return conclude({ position, clue, name, all, left, argued });
    return [
      broken(() => ({
        ...argued(`${name} could not be made between two shaded cells`),
        picture: { breaks: clue.cells },
      })),
    ];
  };
}

function distinct(words: readonly string[]): string[] {
  return [...new Set(words)];
}

/** "3+4 or 1+2+4". */
export function setsNamed(layouts: readonly Layout[]): string {
  const words = (terms: readonly number[]): string =>
    terms.length > 1 ? terms.join("+") : terms.length > 0 ? `a lone ${terms[0]}` : "nothing";
  return listed(distinct(layouts.map(({ set }) => words(numbersIn(set)))), "or");
}

/** "takes two or three numbers". */
export function widthsNamed(layouts: readonly Layout[]): string {
  const widths = [...new Set(layouts.map(({ from, to }) => to - from - 1))].sort((a, b) => a - b);
  if (widths[0] === 0) return "puts its shaded cells side by side";
  return `takes ${listed(widths.map(spelt), "or")} number${widths.at(-1) === 1 ? "" : "s"}`;
}

/** The different places for the shaded cells, as "1 and 4". */
export function pairsIn(layouts: readonly Layout[]): string[] {
  return distinct(layouts.map(({ from, to }) => `${from + 1} and ${to + 1}`));
}

/** "columns 1 and 4, or 2 and 5". */
export function placesNamed(side: ClueLayer, layouts: readonly Layout[]): string {
  return `${side.place === "top" ? "rows" : "columns"} ${pairsIn(layouts).join(", or ")}`;
}

/** "as 3+4 between columns 1 and 4, or as 1+2+4 between columns 2 and 6". Of many, sets and places are listed apart. */
export function casesNamed(side: ClueLayer, layouts: readonly Layout[]): string {
  if (layouts[0].set === 0) return `by shading ${placesNamed(side, layouts)}`;
  const byPlace = [...grouped(layouts, ({ from, to }) => `${from} ${to}`).values()];
  const cases =
    byPlace.length > MOST_CASES_NAMED || layouts.every(({ set }) => set === layouts[0].set) ? [layouts] : byPlace;
  return cases.map((each) => `as ${setsNamed(each)} between ${placesNamed(side, each)}`).join(", or ");
}

/** What all the layouts agree on. */
export function layoutMarks(position: Position, cells: readonly number[], layouts: readonly Layout[]): Fact[] {
  const tokens = numbers.tokens(position.puzzle);
  return limitedTo(
    position,
    numbers,
    cells,
    (at) => new Set(tokens.filter((token) => layouts.some((layout) => allows(layout, at, token)))),
  );
}

/** The cells that all the layouts shade, or else those that none does. */
export function shadingMarks(position: Position, cells: readonly number[], layouts: readonly Layout[]): Fact[] {
  const open = openCells(position, numbers, cells);
  const shades = (cell: number) => (layout: Layout) => isShaded(layout, cells.indexOf(cell));
  const always = open.filter((cell) => layouts.every(shades(cell)));
  const never = open.filter((cell) => !layouts.some(shades(cell)));
  return always.length > 0 ? allHolding(numbers, always, MARKED) : struck(position, numbers, never, [MARKED]);
}

/** `opening` says what limits the layouts. */
export function shadingFindings({ position, clue, left, argued }: SiftedLine, opening: () => string): Finding[] {
  const marks = shadingMarks(position, clue.cells, left);
  if (marks.length === 0) return [];
  const places = pairsIn(left).length;
  const outcome = (): string => {
    if (places <= MOST_PLACES_NAMED)
      return `That leaves room for the shaded cells only in ${placesNamed(clue.layer, left)}`;
    const named = cellsNamed(
      position.puzzle,
      marks.map(({ site }) => site),
      "or",
    );
    return `${marks[0].holds ? "Every" : "No"} pair of shaded cells with room for that includes ${named}`;
  };
  return [{ marks, extraCost: COST_PER_PLACE * (places - 1), argue: () => argued(`${opening()}. ${outcome()}`) }];
}
