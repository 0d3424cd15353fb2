// Cells that never share an edge still hang together at their corners, and such chains can cut the other cells in two.

import { type Grid, OFF } from "../../puzzle/grid.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Constraint } from "../../puzzle/rule.js";
import type { CellSet } from "../../rules/cell-set.js";
import { everyCell } from "../connection/connection.js";
import { viewOf } from "../set-view.js";
import { broken, defineTechnique, type Technique } from "../technique.js";
import { supposing } from "./ways.js";

/** Cells that touch at corners, in order. */
export interface DiagonalChain {
  readonly cells: readonly number[];
  /** If it is no ring, both its ends lie on the border. */
  readonly isRing: boolean;
}

const cornerNeighbours = oncePer((grid: Grid) =>
  grid.cells.map((cell) => grid.ring(cell).filter((other, place) => place % 2 === 1 && other !== OFF)),
);

/** A short chain through `cell` that cuts the grid in two, if there is one. Its other cells are all `isLink`. */
export function chainThrough(grid: Grid, cell: number, isLink: (cell: number) => boolean): DiagonalChain | undefined {
  const touching = cornerNeighbours(grid);
  const firsts = touching[cell].filter(isLink);
  if (firsts.length + Number(grid.onBorder(cell)) < 2) return undefined;
  const reached = new Map(firsts.map((first) => [first, { first, from: cell }]));
  const wayBack = (from: number): number[] => {
    const way: number[] = [];
    for (let at = from; at !== cell; at = reached.get(at)?.from ?? cell) way.push(at);
    return way;
  };
  const joined = (a: number, b: number): number[] => [...wayBack(a), cell, ...wayBack(b).reverse()];
  let end = grid.onBorder(cell) ? cell : undefined;
  for (const [link, { first }] of reached) {
    if (grid.onBorder(link)) {
      if (end !== undefined && reached.get(end)?.first !== first) return { cells: joined(end, link), isRing: false };
      end ??= link;
    }
    for (const next of touching[link]) {
      if (next === cell || !isLink(next)) continue;
      const other = reached.get(next);
      if (other === undefined) reached.set(next, { first, from: link });
      else if (other.first !== first) return { cells: joined(link, next), isRing: true };
    }
  }
  return undefined;
}

/** Such as "a diagonal chain from the border at r1c3 to the border at r4c1". */
export function chainName(grid: Grid, { cells, isRing }: DiagonalChain): string {
  const ends = [cells[0], cells[cells.length - 1]].sort((a, b) => a - b).map((cell) => grid.name(cell));
  return isRing
    ? `a diagonal ring of ${cells.length} through ${grid.name(Math.min(...cells))}`
    : `a diagonal chain from the border at ${ends[0]} to the border at ${ends[1]}`;
}

/** What it costs to follow a chain beyond its first few cells. */
export function chainLengthCost({ cells }: DiagonalChain): number {
  return Math.min(1.5, Math.max(0, cells.length - 4) / 8);
}

/** It belongs to the rule that `others` are connected. `apart` is the rule that no two of the `set` share an edge. */
export function diagonalChain(set: CellSet, others: CellSet, apart: Constraint): Technique {
  return defineTechnique({
    id: "diagonal-chain",
    name: "Diagonal chain",
    text:
      `Follow the ${set.noun} from corner to corner. Such a chain may touch the border only once, and never closes ` +
      `into a ring, or it would cut the ${others.noun} in two.`,
    cost: 2,
    needs: [apart],
    scopes: everyCell,
    find(position, { cells: [cell] }) {
      const { puzzle, grid } = position;
      const view = viewOf(position, set);
      const chain = view.isOut(cell) ? undefined : chainThrough(grid, cell, (link) => view.isIn(link));
      if (chain === undefined) return undefined;
      const { cells } = chain;
      const cut = (): string => `${chainName(grid, chain)} would cut the ${others.noun} in two`;
      if (view.isIn(cell)) {
        return broken(() => ({ because: cut(), premises: view.areIn(cells), cells, picture: { breaks: cells } }));
      }
      const supposed = view.areIn([cell]);
      return {
        marks: view.areOut([cell]),
        extraCost: chainLengthCost(chain),
        argue: () => ({
          because: `${supposing(puzzle, supposed)}, ${cut()}`,
          premises: view.known(cells),
          cells,
          picture: { groups: [cells], supposed },
        }),
      };
    },
  });
}
