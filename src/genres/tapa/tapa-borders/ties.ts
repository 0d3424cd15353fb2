import { boldEdges, missingEdges } from "../../../puzzle/clue-layer.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";

/** Ties are followed through no more edges than this. */
const LONGEST_CHAIN = 3;

/** A cell whose colour follows from that of another, through bold and missing edges. */
export interface Tie {
  readonly cell: number;
  readonly differs: boolean;
  readonly edges: readonly Clue<unknown>[];
}

function edgesByCell(puzzle: Puzzle): Clue<unknown>[][] {
  const edges = puzzle.grid.cells.map((): Clue<unknown>[] => []);
  for (const edge of puzzle.clues([boldEdges, missingEdges])) for (const cell of edge.cells) edges[cell].push(edge);
  return edges;
}

/** The cells that are tied to one, nearest first, and it is the first of them. */
export function tiesOf(puzzle: Puzzle, start: number): Tie[] {
  const edgesAt = puzzle.once(edgesByCell, edgesByCell);
  const ties: Tie[] = [{ cell: start, differs: false, edges: [] }];
  for (const { cell, differs, edges } of ties) {
    if (edges.length === LONGEST_CHAIN) break;
    for (const edge of edgesAt[cell]) {
      const next = edge.cells[0] === cell ? edge.cells[1] : edge.cells[0];
      if (ties.some((tie) => tie.cell === next)) continue;
      ties.push({ cell: next, differs: differs !== (edge.layer === boldEdges), edges: [...edges, edge] });
    }
  }
  return ties;
}
