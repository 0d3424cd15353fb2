// The ways to fill one region, and what rules some of them out.
import type { Grid } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { oncePer } from "../../../../puzzle/memo.js";
import { reachedFrom, rimOf } from "../../../../techniques/connection/connection.js";
import type { Fact } from "../../../../techniques/fact.js";
import { barredFrom } from "../../../../techniques/latin/groups.js";
import { type Fits, waysToFill } from "../../../../techniques/latin/ways.js";
import type { Position } from "../../../../techniques/position.js";
import { numbers } from "../cells.js";
import { isFilled, numbersLeft } from "./counting.js";

const MOST_FILLINGS = 24;

/** The token of each cell of a region, or of two. */
export type Filling = ReadonlyMap<number, string>;

const blocksByCell = oncePer((grid: Grid) => {
  const byCell = grid.cells.map((): (readonly number[])[] => []);
  for (const block of grid.blocks) for (const cell of block) byCell[cell].push(block);
  return byCell;
});

/** The 2x2 blocks that would be full if all of the cells were. */
export function blocksAtRisk(position: Position, cells: readonly number[]): (readonly number[])[] {
  const blocks = new Set(cells.flatMap((cell) => blocksByCell(position.grid)[cell]));
  return [...blocks].filter((block) =>
    block.every((cell) =>
      cells.includes(cell) ? position.token(numbers, cell) !== NOTHING : isFilled(position, cell),
    ),
  );
}

/** As premises: all that is known of some cells, and the numbered cells that share a block at risk with them. */
export function surroundingsOf(position: Position, cells: readonly number[]): Fact[] {
  const outside = new Set(blocksAtRisk(position, cells).flat());
  for (const cell of cells) outside.delete(cell);
  return [...position.known(numbers, cells), ...barredFrom(position, numbers, [...outside], NOTHING)];
}

/** The fillings of a region that complete no 2x2 block, or undefined if there are too many to go through. */
export function fillingsOf(position: Position, cells: readonly number[]): Filling[] | undefined {
  const risks = blocksAtRisk(position, cells).map((block) =>
    block.map((cell) => cells.indexOf(cell)).filter((at) => at >= 0),
  );
  const fillings: Filling[] = [];
  for (const token of numbersLeft(position, cells)) {
    const fits: Fits = (opening) => {
      const missing = Number(token) - opening.filter((each) => each === token).length;
      if (missing < 0 || missing > cells.length - opening.length) return false;
      return !risks.some((block) => block.every((at) => opening[at] === token));
    };
    const options = cells.map((cell) => [token, NOTHING].filter((each) => position.can(numbers, cell, each)));
    const ways = waysToFill(options, fits, MOST_FILLINGS - fillings.length);
    if (ways === undefined) return undefined;
    for (const way of ways) fillings.push(new Map(cells.map((cell, at) => [cell, way[at]])));
  }
  return fillings;
}

function filledCells(position: Position): number[] {
  return position.grid.cells.filter((cell) => isFilled(position, cell));
}

/**
 * If a filling cuts the wall in two, what shows that: a cell of each part, and the empty cells round the smaller. A
 * cell of another region is empty too if the filling puts its only number beside it.
 */
export function cutBy(position: Position, filling: Filling): (() => Fact[]) | undefined {
  const { grid } = position;
  const isOutside = (cell: number): boolean => !filling.has(cell);
  const isOpen = (cell: number): boolean => {
    if (!isOutside(cell)) return filling.get(cell) !== NOTHING;
    const isBarred = (token: string): boolean => grid.neighbours[cell].some((other) => filling.get(other) === token);
    return (
      isFilled(position, cell) ||
      position.candidates(numbers, cell).some((token) => token !== NOTHING && !isBarred(token))
    );
  };
  const wall = [...[...filling.keys()].filter(isOpen), ...position.once(filledCells, filledCells)];
  const reached = reachedFrom(grid, [wall[0]], isOpen);
  const stray = wall.find((cell) => !reached.has(cell));
  if (stray === undefined) return undefined;
  return () => {
    const other = reachedFrom(grid, [stray], isOpen);
    const barrier = rimOf(grid, other.size < reached.size ? other : reached).filter(isOutside);
    return [...position.known(numbers, barrier), ...barredFrom(position, numbers, [stray].filter(isOutside), NOTHING)];
  };
}

/** Whether fillings of two regions put equal numbers side by side, or complete one of the `blocks`. */
export function clashes(grid: Grid, blocks: readonly (readonly number[])[], first: Filling, second: Filling): boolean {
  for (const [cell, token] of first) {
    if (token !== NOTHING && grid.neighbours[cell].some((other) => second.get(other) === token)) return true;
  }
  return blocks.some((block) => block.every((cell) => (first.get(cell) ?? second.get(cell)) !== NOTHING));
}
