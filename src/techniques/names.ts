import { cellName } from "../puzzle/cell-name.js";
import { listed } from "../puzzle/listed.js";
import { oncePer } from "../puzzle/memo.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import type { Scope } from "../puzzle/rule.js";

const SHORTEST_RANGE = 4;

/** Every one of the cells, with four or more in a line as a range: "r1c2 to r1c6 and r3c3". */
export function cellsNamed(puzzle: Puzzle, cells: readonly number[], joint = "and"): string {
  return listed(cellRanges(puzzle, cells), joint);
}

export function cellRanges(puzzle: Puzzle, cells: readonly number[]): string[] {
  const { width, size } = puzzle.grid;
  const left = new Set([...cells].sort((a, b) => a - b));
  const runFrom = (first: number, step: number, period: number): number[] => {
    const run = [first];
    for (let next = first + step; left.has(next) && next % period > first % period; next += step) run.push(next);
    return run;
  };
  const names: string[] = [];
  const sheets = new Set(cells.map((cell) => Math.floor(cell / size)));
  for (const first of left) {
    const [across, down] = [runFrom(first, 1, width), runFrom(first, width, size)];
    const longer = down.length > across.length ? down : across;
    const run = longer.length < SHORTEST_RANGE ? [first] : longer;
    for (const cell of run) left.delete(cell);
    // Where all are on one sheet, only the last name says which.
    const last = run[run.length - 1];
    const end = sheets.size === 1 && left.size > 0 ? puzzle.grid.name(last % size) : cellName(puzzle, last);
    names.push(run.length > 1 ? `${puzzle.grid.name(first % size)} to ${end}` : end);
  }
  return names;
}

/** "row 3" or "column 5" for cells that lie in one, and otherwise undefined. */
export function lineName({ grid }: Puzzle, cells: readonly number[]): string | undefined {
  const [first] = cells;
  if (cells.every((cell) => grid.y(cell) === grid.y(first))) return `row ${grid.y(first % grid.size) + 1}`;
  return cells.every((cell) => grid.x(cell) === grid.x(first)) ? `column ${grid.x(first) + 1}` : undefined;
}

const cluesBySite = oncePer((clues: readonly Clue<unknown>[]) => new Map(clues.map((clue) => [clue.site, clue])));

/** Such as "the 3 at r4c5", for a scope that has a clue. */
export function clueName(puzzle: Puzzle, { layer, site }: Pick<Scope, "layer" | "site">): string | undefined {
  if (layer === undefined || site === undefined) return undefined;
  const clue = cluesBySite(puzzle.clues(layer)).get(site);
  return clue && puzzle.nameOf(clue);
}
