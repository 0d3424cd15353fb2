import type { Grid } from "./grid.js";
import { oncePer } from "./memo.js";
import { cellsOfSite, type Place, whereIs } from "./place.js";

/** Points, and the links that join them: cells with their edges, or corners with their grid lines. */
export interface Lattice {
  readonly nodes: "cell" | "corner";
  readonly links: "edge" | "grid-line";
  /** Its nodes are the cells of this grid, and its links the edges. */
  readonly graph: Grid;
  /** In cells from the top left corner of the puzzle. */
  pointOf(node: number): { x: number; y: number };
  /** The cells to point at for a node. */
  cellsAt(node: number): readonly number[];
  /** Such as "r2c3", or "the top left corner of r2c3". */
  nameOf(node: number): string;
}

function newLattice(grid: Grid, nodes: Lattice["nodes"]): Lattice {
  const ofCorners = nodes === "corner";
  const graph = ofCorners ? grid.corners : grid;
  const inset = ofCorners ? 0 : 0.5;
  return {
    nodes,
    links: ofCorners ? "grid-line" : "edge",
    graph,
    pointOf: (node) => ({ x: graph.x(node) + inset, y: graph.y(node) + inset }),
    cellsAt: (node) => cellsOfSite(grid, { place: nodes }, node),
    nameOf: (node) => whereIs(grid, { place: nodes }, node).replace(/^at /, ""),
  };
}

const cellLattice = oncePer((grid: Grid) => newLattice(grid, "cell"));
const cornerLattice = oncePer((grid: Grid) => newLattice(grid, "corner"));

/** The lattice whose nodes or links are the sites of a place. */
export function latticeOf(grid: Grid, place: Place): Lattice {
  return place === "corner" || place === "grid-line" ? cornerLattice(grid) : cellLattice(grid);
}

export function isLink(place: Place): boolean {
  return place === "edge" || place === "grid-line";
}
