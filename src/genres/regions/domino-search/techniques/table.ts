import { MARKED } from "../../../../puzzle/board.js";
import type { Grid } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { pairName } from "../../../../techniques/areas/edges.js";
import { edgesOf } from "../../../../techniques/areas/flood.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { cut, type Domino, dominoesOf, eachDominoOnce, inDominoes, pips } from "../rules.js";

export const bothRules = [inDominoes, eachDominoOnce];

/** None if the set does not fit the grid. */
export const setOf = oncePer((puzzle: Puzzle) => dominoesOf(puzzle).filter(({ name }) => name !== undefined));

const dominoesByEdge = oncePer((puzzle: Puzzle) => {
  const byEdge = puzzle.grid.edges.map((): Domino | undefined => undefined);
  for (const domino of setOf(puzzle)) for (const edge of domino.edges) byEdge[edge] = domino;
  return byEdge;
});

const overlapsIn = oncePer((grid: Grid) => grid.edges.map((ends) => edgesOf(grid, ends).outer));

/** The domino that would lie across an edge. */
export function dominoAt(puzzle: Puzzle, edge: number): Domino | undefined {
  return dominoesByEdge(puzzle)[edge];
}

/** Those of the edges that a domino lies across, or still may. */
export function places(position: Position, edges: readonly number[]): number[] {
  return edges.filter((edge) => position.token(cut, edge) !== MARKED);
}

export function isLaid(position: Position, edge: number): boolean {
  return position.token(cut, edge) === NOTHING;
}

/** The places of a cell or a domino that has yet to be given one, and otherwise none. */
export function choices(position: Position, edges: readonly number[]): number[] {
  const left = places(position, edges);
  return left.some((edge) => isLaid(position, edge)) ? [] : left;
}

export function borders(edges: readonly number[]): Fact[] {
  return edges.map((edge) => holding(cut, edge, MARKED));
}

/** As premises: the borders among some edges. */
export function knownBorders(position: Position, edges: readonly number[]): Fact[] {
  return borders(edges.filter((edge) => position.token(cut, edge) === MARKED));
}

export function joints(edges: readonly number[]): Fact[] {
  return edges.map((edge) => holding(cut, edge, NOTHING));
}

/** The places that share a cell with one. */
export function overlapping({ grid }: Puzzle, edge: number): readonly number[] {
  return overlapsIn(grid)[edge];
}

/** A domino with its outline. */
export function laid(puzzle: Puzzle, edge: number): Fact[] {
  return [...joints([edge]), ...borders(overlapping(puzzle, edge))];
}

export function placeNames({ grid }: Puzzle, edges: readonly number[], joint = "and"): string {
  return listed(
    edges.map((edge) => pairName(grid, edge)),
    joint,
  );
}

/** The conclusion that no domino lies across some edges. */
export function areBorders(puzzle: Puzzle, edges: readonly number[]): string {
  return `${placeNames(puzzle, edges)} ${edges.length > 1 ? "are borders" : "is a border"}`;
}

/** Such as "the 4 at r2c3". */
export function halfName(puzzle: Puzzle, cell: number): string {
  return `the ${puzzle.values(pips)[cell]} at ${puzzle.grid.name(cell)}`;
}
