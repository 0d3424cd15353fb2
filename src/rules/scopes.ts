import { gridScopes, type Scope } from "../puzzle/rule.js";

export { cellScopes } from "../puzzle/rule.js";

/** A scope for each cell: the cell first, then its neighbours. */
export const cellsWithNeighbours = gridScopes((grid): Scope[] =>
  grid.neighbours.map((beside, cell) => ({ cells: [cell].concat(beside) })),
);

export const edgeScopes = gridScopes((grid): (Scope & { readonly edge: number })[] =>
  grid.edges.map((cells, edge) => ({ cells, edge })),
);

export const blockScopes = gridScopes((grid): Scope[] => grid.blocks.map((cells) => ({ cells })));
