import type { Grid } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Scope } from "../../puzzle/rule.js";

export type EdgeScope = Scope & { readonly edge: number };

export function everyEdge({ grid }: Puzzle): EdgeScope[] {
  return grid.edges.map((cells, edge) => ({ cells, edge }));
}

/** Such as "r1c2–r1c3". */
export function pairName(grid: Grid, edge: number): string {
  return grid.edges[edge].map((end) => grid.name(end)).join("–");
}

/** The cell across an edge from another. */
export function across(grid: Grid, edge: number, cell: number): number {
  const [first, second] = grid.edges[edge];
  return first === cell ? second : first;
}
