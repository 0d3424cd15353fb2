import type { Puzzle } from "../puzzle/puzzle.js";
import type { Scope } from "../puzzle/rule.js";

export { cellScopes } from "../puzzle/rule.js";

/** A scope for each cell: the cell first, then its neighbours. */
export function cellsWithNeighbours({ grid }: Puzzle): Scope[] {
  return grid.cells.map((cell) => ({ cells: [cell, ...grid.neighbours[cell]] }));
}

export function edgeScopes({ grid }: Puzzle): (Scope & { readonly edge: number })[] {
  return grid.edges.map((cells, edge) => ({ cells, edge }));
}

export function blockScopes({ grid }: Puzzle): Scope[] {
  return grid.blocks.map((cells) => ({ cells }));
}
