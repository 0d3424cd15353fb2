import { sheetCount } from "../../puzzle/board.js";
import { cellName } from "../../puzzle/cell-name.js";
import { type Grid, range } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Scope } from "../../puzzle/rule.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { SetView } from "../set-view.js";

/** A set whose cells must all reach each other, or must each reach the border. */
export interface Connection {
  readonly set: CellSet;
  /** What a group of the set is called: "wall". */
  readonly groupNoun: string;
  readonly toBorder: boolean;
}

/** Such as "the wall at r1c1". */
export function groupName(puzzle: Puzzle, { groupNoun }: Connection, cell: number): string {
  return `the ${groupNoun} at ${cellName(puzzle, cell)}`;
}

/** What a group has to reach: the border, or the group that holds the one cell of `goal`. */
export function goalName(puzzle: Puzzle, connection: Connection, goal: readonly number[]): string {
  return connection.toBorder ? "the border" : groupName(puzzle, connection, goal[0]);
}

export function everyCell(puzzle: Puzzle): readonly Scope[] {
  return puzzle.once(everyCell, () => range(puzzle.grid.size * sheetCount(puzzle)).map((cell) => ({ cells: [cell] })));
}

/** The neighbours of a cell on any sheet. */
export function neighboursOf(grid: Grid, cell: number): readonly number[] {
  if (cell < grid.size) return grid.neighbours[cell];
  const offset = cell - (cell % grid.size);
  return grid.neighbours[cell - offset].map((next) => next + offset);
}

export function isOnBorder(grid: Grid, cell: number): boolean {
  return grid.onBorder(cell % grid.size);
}

/** The cells that can be reached from `starts` through those that `passes`, nearest first. */
export function reachedFrom(grid: Grid, starts: readonly number[], passes: (cell: number) => boolean): Set<number> {
  const reached = new Set(starts);
  for (const cell of reached) for (const next of neighboursOf(grid, cell)) if (passes(next)) reached.add(next);
  return reached;
}

/** The cells outside an area that share an edge with it. */
export function rimOf(grid: Grid, area: ReadonlySet<number>): number[] {
  const rim = new Set<number>();
  for (const cell of area) for (const next of neighboursOf(grid, cell)) if (!area.has(next)) rim.add(next);
  return [...rim];
}

/** The nearest cell to `from` that is `wanted`, whatever lies between. It gives up after `most` cells. */
export function nearest(
  grid: Grid,
  from: number,
  wanted: (cell: number) => boolean,
  most = Infinity,
): number | undefined {
  const reached = new Set([from]);
  for (const cell of reached) {
    if (wanted(cell)) return cell;
    if (reached.size <= most) for (const next of neighboursOf(grid, cell)) reached.add(next);
  }
  return undefined;
}

/** Keeps a look round one cell local. What lies further off is left to the search of the whole grid. */
const MOST_LOOKED_AT = 300;

/** The cell of the set that an area has to reach, none if that is the border, or undefined if none is near. */
export function goalOutside(
  grid: Grid,
  view: SetView,
  { toBorder }: Connection,
  area: ReadonlySet<number>,
  from: number,
  most = MOST_LOOKED_AT,
): number[] | undefined {
  if (toBorder) return [];
  const other = nearest(grid, from, (cell) => !area.has(cell) && view.isIn(cell), most);
  return other === undefined ? undefined : [other];
}
