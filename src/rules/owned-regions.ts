// Regions that each belong to a clue.

import { border } from "../puzzle/answers.js";
import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { grouped } from "../puzzle/grouped.js";
import type { Model } from "../puzzle/model.js";
import type { Clue } from "../puzzle/puzzle.js";
import { defineRule, type Fault, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import { edgesOf } from "../techniques/areas/flood.js";
import { drawnRegions } from "./regions.js";
import { cellScopes } from "./scopes.js";

/** For each cell that a region may take, that it does. */
export type Members = ReadonlyMap<number, Lit>;

/** The clues whose first cell lies in the same drawn region as a cell. */
export function cluesInRegion<T>(board: Board, layer: ClueLayer<T>, cell: number): readonly Clue<T>[] {
  const { byCell } = drawnRegions(board);
  const clues = board.puzzle.clues(layer);
  return board.once(clues, () => grouped(clues, ({ cells }) => byCell[cells[0]])).get(byCell[cell]) ?? [];
}

/** The fault of a drawn region that lies on both sides of a border. */
export function borderInside(board: Board, region: readonly number[]): Fault | undefined {
  const edge = edgesOf(board.grid, region).inner.find((inner) => board.marked(border)[inner]);
  if (edge === undefined) return undefined;
  return { message: "this border has the same region on both sides", cells: board.grid.edges[edge] };
}

/** Borders run all round a region, and nowhere inside it. */
export function postOutline(model: Model, members: Members): void {
  const { neighbours, edgesAt } = model.grid;
  const borders = model.marked(border);
  members.forEach((lit, cell) => {
    for (let side = 0; side < neighbours[cell].length; side++) {
      const next = neighbours[cell][side];
      const other = members.get(next) ?? FALSE;
      const isBorder = borders[edgesAt[cell][side]];
      model.clause(not(lit), isBorder, other);
      if (next > cell) model.clause(not(lit), not(other), not(isBorder));
    }
  });
}

export interface Ownership {
  readonly id: string;
  readonly text: string;
  readonly layer: ClueLayer;
  /** Follows "r2c3 lies in": "the rectangle of one number". */
  readonly home: string;
  /** Every region that there may be. */
  regions(model: Model): readonly Members[];
}

/** No region is without a clue of the layer. `noun` names one, such as "number". */
export function everyRegionOwned(noun: string, { id, text, layer, home, regions }: Ownership): Rule {
  const ownersByCell = (model: Model): Lit[][] => {
    const owners = model.grid.cells.map((): Lit[] => []);
    for (const members of regions(model))
      members.forEach((lit, cell) => {
        owners[cell].push(lit);
      });
    return owners;
  };
  return defineRule({
    id,
    text,
    scopes: cellScopes,
    says: ({ cells }, { grid }) => `${grid.name(cells[0])} lies in ${home}`,
    check(board, { cells: [cell] }) {
      const cells = drawnRegions(board).byCell[cell];
      const isOwned = cells[0] !== cell || cluesInRegion(board, layer, cell).length > 0;
      return isOwned ? undefined : { message: `this region has no ${noun}`, cells };
    },
    encode: (model, { cells }) => model.exactlyOne(model.once(ownersByCell, ownersByCell)[cells[0]]),
  });
}
