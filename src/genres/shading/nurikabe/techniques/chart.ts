import { type Count, HIDDEN } from "../../../../puzzle/kinds.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import { unshaded } from "../../../../rules/shading.js";
import { cellsBeside, flood } from "../../../../techniques/areas/flood.js";
import type { Growth } from "../../../../techniques/areas/growth.js";
import type { Region } from "../../../../techniques/areas/region.js";
import type { Fact } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { type SetView, viewOf } from "../../../../techniques/set-view.js";
import { areas, islandRules } from "../rules.js";

/** Unshaded cells that are joined, and the numbers among them. */
export interface Land {
  readonly cells: readonly number[];
  readonly clues: readonly Clue<Count>[];
}

function cluesByCell(puzzle: Puzzle): ReadonlyMap<number, Clue<Count>> {
  return new Map(puzzle.clues(areas).map((clue) => [clue.site, clue]));
}

/** The islands of a position, each worked out when it is first asked for. */
export class Chart {
  readonly view: SetView;
  private readonly lands = new Map<number, Land>();

  constructor(readonly position: Position) {
    this.view = viewOf(position, unshaded);
  }

  /** The land that an unshaded cell is part of. */
  landAt(cell: number): Land {
    const known = this.lands.get(cell);
    if (known !== undefined) return known;
    const { grid, puzzle } = this.position;
    const cells = flood(grid, [cell], (next) => this.view.isIn(next));
    const clues = puzzle.once(cluesByCell, cluesByCell);
    const land = { cells, clues: cells.flatMap((each) => clues.get(each) ?? []) };
    for (const each of cells) this.lands.set(each, land);
    return land;
  }

  landsBeside(cell: number): Land[] {
    const lands: Land[] = [];
    for (const next of this.position.grid.neighbours[cell]) {
      if (this.view.isIn(next) && !lands.includes(this.landAt(next))) lands.push(this.landAt(next));
    }
    return lands;
  }

  /** The land with no number whose first cell this is. */
  strayFrom(cell: number): Land | undefined {
    const { view } = this;
    if (!view.isIn(cell)) return undefined;
    if (this.position.grid.neighbours[cell].some((next) => next < cell && view.isIn(next))) return undefined;
    const land = this.landAt(cell);
    return land.clues.length === 0 && land.cells.every((other) => other >= cell) ? land : undefined;
  }

  exits({ cells }: Land): number[] {
    return cellsBeside(this.position.grid, cells).filter((cell) => this.view.isOpen(cell));
  }

  /** The island of a number, unless it has run into another. That of a ? has no end to its size. */
  island(site: number): Region | undefined {
    const { view, position } = this;
    const land = this.landAt(site);
    if (land.clues.length !== 1) return undefined;
    const [clue] = land.clues;
    const rival = (cell: number): Land | undefined =>
      this.landsBeside(cell).find((other) => other !== land && other.clues.length > 0);
    return {
      grid: position.grid,
      cells: land.cells,
      size: clue.value === HIDDEN ? Infinity : clue.value,
      clues: land.clues,
      name: () => position.puzzle.nameOf(clue),
      joins: (cell) => view.isIn(cell),
      mayEnter: (cell) => view.isIn(cell) || (view.isOpen(cell) && rival(cell) === undefined),
      whyBarred: (cell): Fact[] => (view.isOut(cell) ? view.areOut([cell]) : view.areIn(rival(cell)?.cells ?? [])),
      marked: (cells) => view.areIn(cells),
      unmarked: (cells) => view.areOut(cells),
    };
  }

  /** The island of a number, if it has yet to reach a known size. */
  growing(site: number): Region | undefined {
    const island = this.island(site);
    return island && island.cells.length < island.size && island.size < Infinity ? island : undefined;
  }
}

export const islandGrowth: Growth = {
  one: "an island",
  needs: islandRules,
  beside: "is shaded",
  scopes: (puzzle) => puzzle.clues(areas),
  regionAt: (position, { cells }) => new Chart(position).growing(cells[0]),
};
