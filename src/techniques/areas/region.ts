import type { Grid } from "../../puzzle/grid.js";
import { DistinctList, gathered } from "../../puzzle/lists.js";
import type { Fact } from "../fact.js";
import type { Argument } from "../technique.js";
import { flood } from "./flood.js";

/** The known part of a region that must grow to a size. */
export interface Region {
  readonly grid: Grid;
  readonly cells: readonly number[];
  readonly size: number;
  readonly clues?: Argument["clues"];
  /** Such as "the 3 at r2c2". */
  name(): string;
  /** Whether a cell is marked so that the region cannot touch it without taking it in. */
  joins(cell: number): boolean;
  mayEnter(cell: number, from: number): boolean;
  /** As premises: why it may not. */
  whyBarred(cell: number, from: number): Fact[];
  /** The facts that cells bear the region's mark, or do not. */
  marked(cells: readonly number[]): Fact[];
  unmarked(cells: readonly number[]): Fact[];
}

const MOST_TRIES = 600;

/** The region's cells and those that it could spread to, but not more than `most`. */
export function roomOf(region: Region, most: number, without: readonly number[] = []): number[] {
  const enters = (cell: number, from: number): boolean => !without.includes(cell) && region.mayEnter(cell, from);
  return flood(region.grid, region.cells, enters, most);
}

/** As premises: the region's own marks, and what keeps it inside some cells. */
export function confinement(region: Region, room: readonly number[], without: readonly number[] = []): Fact[] {
  const own = new Set([...room, ...without]);
  const barred = (from: number): Fact[] =>
    region.grid.neighbours[from].flatMap((cell) => (own.has(cell) ? [] : region.whyBarred(cell, from)));
  return [...region.marked(region.cells.filter((cell) => region.joins(cell))), ...room.flatMap(barred)];
}

/**
 * Every way to finish a region, or undefined if there are more than `most` or they take long to find. The facts that
 * shaped the list are added to `premises`.
 */
export function shapesOf(region: Region, most: number, premises?: Fact[]): number[][] | undefined {
  const { grid, size } = region;
  const shapes: number[][] = [];
  const cells = [...region.cells];
  const seen = new DistinctList(cells);
  let tries = 0;
  const exitsFrom = (from: number): number[] =>
    grid.neighbours[from].filter((cell) => {
      if (seen.has(cell)) return false;
      if (!region.mayEnter(cell, from)) {
        if (cells.length < size) premises?.push(...region.whyBarred(cell, from));
        return false;
      }
      if (region.joins(cell)) premises?.push(...region.marked([cell]));
      seen.add(cell);
      return true;
    });
  const grow = (exits: readonly number[]): boolean => {
    const forced = exits.findIndex((cell) => region.joins(cell));
    if (cells.length >= size) return forced >= 0 || shapes.push([...cells]) <= most;
    if (++tries > MOST_TRIES) return false;
    const take = (cell: number, others: readonly number[]): boolean => {
      cells.push(cell);
      const added = exitsFrom(cell);
      const goesOn = grow(others.concat(added));
      for (const _ of added) seen.dropLast();
      cells.pop();
      return goesOn;
    };
    if (forced >= 0) return take(exits[forced], [...exits.slice(0, forced), ...exits.slice(forced + 1)]);
    return exits.every((cell, at) => take(cell, exits.slice(at + 1)));
  };
  premises?.push(...region.marked(cells.filter((cell) => region.joins(cell))));
  return grow(gathered(region.cells, exitsFrom)) ? shapes : undefined;
}

/** As premises: what leaves a region just the shapes that `shapesOf` found. */
export function shapePremises(region: Region): Fact[] {
  const premises: Fact[] = [];
  shapesOf(region, Infinity, premises);
  const byKey = new Map(premises.map((fact) => [`${fact.layer.name} ${fact.site} ${fact.token}`, fact]));
  return [...byKey.values()];
}

/** Such as "needs 2 more cells". */
export function needsMore({ cells, size }: Region): string {
  const missing = size - cells.length;
  return missing === 1 ? "needs one more cell" : `needs ${missing} more cells`;
}
