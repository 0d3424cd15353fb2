import { border } from "../../../../puzzle/answers.js";
import { MARKED } from "../../../../puzzle/board.js";
import { cellScopes } from "../../../../rules/scopes.js";
import { flood } from "../../../../techniques/areas/flood.js";
import type { Growth } from "../../../../techniques/areas/growth.js";
import type { Region } from "../../../../techniques/areas/region.js";
import { holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { area, areaRules } from "../areas.js";

/** A numbered cell, and the equal numbers that are joined to it. */
export function groupAt(position: Position, cell: number): number[] {
  const number = position.token(area, cell);
  return flood(position.grid, [cell], (next) => position.token(area, next) === number);
}

/** The cells as the start of a region with some number, which they need not hold yet. */
export function regionOf(position: Position, cells: readonly number[], number: string): Region {
  const { grid, puzzle } = position;
  const isWalled = (cell: number, from: number): boolean =>
    position.token(border, grid.edgeBetween(cell, from)) === MARKED;
  return {
    grid,
    cells,
    size: Number(number),
    name: () =>
      `the ${number} at ${grid.name(cells.find((cell) => puzzle.fields.grid?.[cell] === number) ?? cells[0])}`,
    joins: (cell) => position.token(area, cell) === number,
    mayEnter(cell, from) {
      const own = position.token(area, cell);
      return own === "" ? position.can(area, cell, number) && !isWalled(cell, from) : own === number;
    },
    whyBarred(cell, from) {
      if (position.token(area, cell) !== "") return position.known(area, [cell]);
      if (!position.can(area, cell, number)) return [lacking(area, cell, number)];
      return [holding(border, grid.edgeBetween(cell, from), MARKED)];
    },
    marked: (some) => some.map((cell) => holding(area, cell, number)),
    unmarked: (some) => some.map((cell) => lacking(area, cell, number)),
  };
}

/** The group of equal numbers whose first cell this is. */
export function regionFrom(position: Position, cell: number): Region | undefined {
  const number = position.token(area, cell);
  if (number === "") return undefined;
  for (const next of position.grid.neighbours[cell])
    if (next < cell && position.token(area, next) === number) return undefined;
  const cells = groupAt(position, cell);
  return cells.some((other) => other < cell) ? undefined : regionOf(position, cells, number);
}

export const regionGrowth: Growth = {
  one: "a region",
  needs: areaRules,
  scopes: cellScopes,
  regionAt(position, { cells: [cell] }) {
    const region = regionFrom(position, cell);
    return region && region.cells.length < region.size ? region : undefined;
  },
};
