// The rules of genres that fill a square with 1 to N, and whose techniques reason across all of them at once.

import { optionalRegionLook } from "../looks/outline-looks.js";
import { boxLabels } from "../puzzle/boxes.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, range } from "../puzzle/grid.js";
import { grouped } from "../puzzle/grouped.js";
import { shunningGivens } from "../puzzle/key-styles.js";
import { regionLabel } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Rule } from "../puzzle/rule.js";
import { givenNumbers, keepsGivens, numberLayer, numbersKey, oneTo } from "./fillings.js";
import { allDifferent, type Group, linesOf } from "./line-contents.js";
import { outlinedRegions, regionLabels, regionsOf } from "./outlined-regions.js";

/** A rule that keeps equal numbers apart, and where it does so. */
export interface Differing {
  readonly rule: Rule;
  /** Groups that hold no number twice. One of N cells holds each number once. */
  groups?(puzzle: Puzzle): readonly Group[];
  /** The cells that must differ from a cell, though not from each other. The rule itself strikes the notes there. */
  unlike?(puzzle: Puzzle, cell: number): readonly number[];
}

export const latinNumbers = numberLayer(({ grid }) => oneTo(grid.width));

export const LATIN_TASK = "Write a number from 1 to N in every cell, where N is the number of rows.";

/** What solvers of these genres call the techniques that they share with others. */
export const LATIN_NAMES: Readonly<Record<string, string>> = {
  "last-cell": "Full house",
  "only-place": "Hidden single",
  "last-candidate": "Naked single",
  "y-wing": "XY-wing",
};

export const latinGivens = keepsGivens(latinNumbers, [givenNumbers], "Some numbers may be given.");

/** No number comes twice in any of the groups. The rule's techniques come from `latinTechniques`. */
export function differingIn(id: string, text: string, groupsOf: (puzzle: Puzzle) => readonly Group[]): Differing {
  const groups = (puzzle: Puzzle): readonly Group[] => puzzle.once(groups, groupsOf);
  return { rule: { ...allDifferent("number", { id, text, layer: latinNumbers, groups }), techniques: [] }, groups };
}

export const latinLines = differingIn("line-contents", "Every row and every column holds each number once.", linesOf);

const WIDEST_BAND = 5;

/** Each row and column, and each few that lie side by side. More than half of them say no more than the others do. */
export function bandsOf({ grid }: Puzzle): Group[] {
  return Object.entries({ row: grid.rows, column: grid.columns }).flatMap(([noun, lines]) =>
    range(Math.min(WIDEST_BAND, Math.ceil(lines.length / 2)), 1).flatMap((count) =>
      range(lines.length - count + 1, 1).map((first) => ({
        cells: lines.slice(first - 1, first - 1 + count).flat(),
        name: count === 1 ? `${noun} ${first}` : `${noun}s ${first} ${count > 2 ? "to" : "and"} ${first + count - 1}`,
      })),
    ),
  );
}

function hasRegions(puzzle: Puzzle): boolean {
  return puzzle.clues(regionLabels).length > 0;
}

/** The field `regions`, which may be left out. Each region has as many cells as a row. */
export function latinRegionLabels(usual: (grid: Grid) => readonly string[] | undefined): ClueLayer<string> {
  return {
    ...regionLabels,
    required: false,
    kind: { ...regionLabel, look: { kind: "region", ...optionalRegionLook(usual) } },
    validate(puzzle) {
      const { grid } = puzzle;
      if (!hasRegions(puzzle) || grid.width !== grid.height) return undefined;
      const odd = outlinedRegions(puzzle).find(({ length }) => length !== grid.width);
      const size = odd && `the region at ${grid.name(odd[0])} must have ${grid.width} cells, but has ${odd.length}`;
      return regionLabels.validate?.(puzzle) ?? size;
    },
  };
}

/** The outlined regions, or if there are none the usual boxes. Boxes are numbered in reading order. */
export function boxesOf(puzzle: Puzzle): Group[] {
  const { grid } = puzzle;
  const labels = boxLabels(grid);
  const boxes = [...grouped(labels ? grid.cells : [], (cell) => labels?.[cell]).values()];
  const isBox = (cells: readonly number[]): boolean => cells.every((cell) => labels?.[cell] === labels?.[cells[0]]);
  const areUsual =
    !hasRegions(puzzle) || (outlinedRegions(puzzle).length === boxes.length && outlinedRegions(puzzle).every(isBox));
  return areUsual ? boxes.map((cells, index) => ({ cells, name: `box ${index + 1}` })) : regionsOf(puzzle);
}

export const latinKey = shunningGivens(numbersKey("its numbers in order"));
