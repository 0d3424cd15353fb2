// Which ships are finished, and where the others can still lie.
import { counted } from "../../../puzzle/counted.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import { lineTalliesOf } from "../../../techniques/counts/lines.js";
import { countingOf, type Need, needOf } from "../../../techniques/counts/tally.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { lengthsOf, parts } from "./clues.js";
import { MIDDLE } from "./parts.js";
import { shipCells, shipCount } from "./rules.js";

/** Cells in a straight line, in reading order: ship cells that are joined, or a place for a ship. */
export type Hull = readonly number[];

export function hullName({ grid }: Position, hull: Hull): string {
  return [...new Set([hull[0], hull[hull.length - 1]])].map((cell) => grid.name(cell)).join("–");
}

/** "the 3-cell ship", or for several "the two 3-cell ships". */
export function shipsName(length: number, count = 1): string {
  return count === 1 ? `the ${length}-cell ship` : `the ${count} ships of ${counted(length, "cell")}`;
}

/** The cells into which a hull could grow. */
export function endsOf(grid: Grid, hull: Hull): readonly number[] {
  if (hull.length === 1) return grid.neighbours[hull[0]];
  const [back, on] = grid.y(hull[0]) === grid.y(hull[1]) ? (["w", "e"] as const) : (["n", "s"] as const);
  return [grid.step(hull[0], back), grid.step(hull[hull.length - 1], on)].filter((cell) => cell !== OFF);
}

export function waterRound(grid: Grid, hull: Hull): number[] {
  return [...new Set(hull.flatMap((cell) => grid.around(cell)))].filter((cell) => !hull.includes(cell));
}

/** The ship cells that run right or else down from a cell, if it is the first of them. */
export function hullFrom(grid: Grid, view: SetView, first: number): Hull | undefined {
  const isShip = (cell: number): boolean => cell !== OFF && view.isIn(cell);
  if (!isShip(first) || isShip(grid.step(first, "w")) || isShip(grid.step(first, "n"))) return undefined;
  const way = isShip(grid.step(first, "e")) ? "e" : "s";
  const hull: number[] = [];
  for (let cell = first; isShip(cell); cell = grid.step(cell, way)) hull.push(cell);
  return hull;
}

function shareOf({ open }: Need, cells: readonly number[]): number {
  return open.filter((cell) => cells.includes(cell)).length;
}

/** The places that are free for a ship, and the known cells that rule out the others. */
export interface Berths {
  readonly free: readonly Hull[];
  readonly obstacles: readonly number[];
}

export class FleetState {
  readonly view: SetView;
  readonly finished: Hull[] = [];
  readonly unfinished: Hull[] = [];
  /** The lengths of which a ship is still to be finished, longest first. */
  readonly lengths: readonly number[];
  private readonly fleet: readonly number[];
  private readonly needs: Readonly<Record<"row" | "column", readonly (Need | undefined)[]>>;
  private readonly berthsByLength = new Map<number, Berths>();

  constructor(private readonly position: Position) {
    const { grid, puzzle } = position;
    const view = viewOf(position, shipCells);
    this.view = view;
    for (const cell of grid.cells) {
      const hull = hullFrom(grid, view, cell);
      if (hull !== undefined)
        (endsOf(grid, hull).every((end) => view.isOut(end)) ? this.finished : this.unfinished).push(hull);
    }
    this.fleet = lengthsOf(puzzle);
    this.lengths = [...new Set(this.fleet)].filter((length) => this.missing(length) > 0);
    const { row, column } = lineTalliesOf(countingOf(shipCount), puzzle);
    const [rows, columns] = [row, column].map((lines) => lines.map((line) => line && needOf(view, line)));
    this.needs = { row: rows, column: columns };
  }

  inFleet(length: number): number {
    return this.fleet.filter((each) => each === length).length;
  }

  missing(length: number): number {
    return this.inFleet(length) - this.finished.filter((hull) => hull.length === length).length;
  }

  /** "the 3-cell ship", "the last 2-cell ship" or "the last 2 ships of 1 cell". */
  missingName(length: number): string {
    const count = this.missing(length);
    return shipsName(length, count).replace("the", count < this.inFleet(length) ? "the last" : "the");
  }

  /** "3 or 4 cells". */
  lengthsLeft(): string {
    return `${listed(this.lengths.map(String).reverse(), "or")} ${this.lengths[0] === 1 ? "cell" : "cells"}`;
  }

  /** That the finished ships of some lengths are finished, and what is known of some other cells. */
  premises(isMeant: (length: number) => boolean, cells: readonly number[] = []): Fact[] {
    const ships = this.finished.filter(({ length }) => isMeant(length));
    return this.view.known([
      ...new Set([...cells, ...ships.flatMap((hull) => [...hull, ...endsOf(this.position.grid, hull)])]),
    ]);
  }

  /** The counts of the lines through some cells. */
  linesThrough(cells: readonly number[]): Need[] {
    const { grid } = this.position;
    const lines = cells.flatMap((cell) => [this.needs.row[grid.y(cell)], this.needs.column[grid.x(cell)]]);
    return [...new Set(lines)].filter((line) => line !== undefined);
  }

  /** A line that could not take all these cells as ship cells. */
  overfilledBy(cells: readonly number[]): Need | undefined {
    return this.linesThrough(cells).find((line) => shareOf(line, cells) > line.need);
  }

  /** The lines that would reach their numbers with these cells as ship cells. */
  completedBy(cells: readonly number[]): Need[] {
    return this.linesThrough(cells).filter((line) => shareOf(line, cells) === line.need);
  }

  /** A line that could not reach its number if these cells were water. */
  starvedBy(cells: readonly number[]): Need | undefined {
    return this.linesThrough(cells).find((line) => line.open.length - shareOf(line, cells) < line.need);
  }

  /** The places for a ship that is still to be finished. With `over`, only those that cover these cells. */
  berths(length: number, over: Hull = []): Berths {
    const known = over.length === 0 ? this.berthsByLength.get(length) : undefined;
    if (known !== undefined) return known;
    const { grid } = this.position;
    const lines =
      over.length === 0 ? [...grid.rows, ...grid.columns] : [grid.rows[grid.y(over[0])], grid.columns[grid.x(over[0])]];
    const free: Hull[] = [];
    const obstacles = new Set<number>();
    for (const line of length > 1 ? lines : lines.slice(0, over.length === 0 ? grid.height : 1)) {
      for (let from = 0; from + length <= line.length; from++) {
        const hull = line.slice(from, from + length);
        if (!over.every((cell) => hull.includes(cell))) continue;
        const cells = this.obstacleTo(hull);
        if (cells === undefined) free.push(hull);
        else for (const cell of cells) obstacles.add(cell);
      }
    }
    const berths = { free, obstacles: [...obstacles] };
    if (over.length === 0) this.berthsByLength.set(length, berths);
    return berths;
  }

  private obstacleTo(hull: Hull): readonly number[] | undefined {
    const { view, position } = this;
    const { grid, puzzle } = position;
    const water = hull.find((cell) => view.isOut(cell));
    if (water !== undefined) return [water];
    if ([hull[0], hull[hull.length - 1]].some((end) => puzzle.values(parts)[end] === MIDDLE)) return [];
    const touched = waterRound(grid, hull).find((cell) => view.isIn(cell));
    if (touched !== undefined) return [touched];
    if (this.finished.some(([first]) => first === hull[0])) return [...hull, ...endsOf(grid, hull)];
    return this.overfilledBy(hull)?.tally.cells.filter((cell) => view.isIn(cell));
  }
}

const stateOf = (position: Position): FleetState => new FleetState(position);

export function fleetState(position: Position): FleetState {
  return position.once(stateOf, stateOf);
}
