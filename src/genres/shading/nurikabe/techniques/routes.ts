import { type Grid, OFF } from "../../../../puzzle/grid.js";
import { HIDDEN } from "../../../../puzzle/kinds.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { traced } from "../../../../techniques/areas/flood.js";
import type { Region } from "../../../../techniques/areas/region.js";
import type { Fact } from "../../../../techniques/fact.js";
import { areas } from "../rules.js";
import type { Chart } from "./chart.js";

/** Cells of which an island is to reach one. It must then take `more` cells besides. */
export interface Goal {
  readonly cells: readonly number[];
  readonly more: number;
}

function stepsBetween(grid: Grid, from: number, to: number): number {
  return Math.abs(grid.x(from) - grid.x(to)) + Math.abs(grid.y(from) - grid.y(to));
}

/** For each cell, the numbers that could reach it on an empty grid, nearest first; and every ?. */
function numbersInRange(puzzle: Puzzle): { byCell: number[][]; hidden: number[] } {
  const { grid } = puzzle;
  const byCell = grid.cells.map((): number[] => []);
  const hidden: number[] = [];
  for (const { site, value } of puzzle.clues(areas)) {
    if (value === HIDDEN) {
      hidden.push(site);
      continue;
    }
    const [x, y] = [grid.x(site), grid.y(site)];
    for (let row = Math.max(0, y - value + 1); row < Math.min(grid.height, y + value); row++) {
      const spare = value - 1 - Math.abs(row - y);
      for (const cell of grid.rows[row].slice(Math.max(0, x - spare), x + spare + 1)) byCell[cell].push(site);
    }
  }
  byCell.forEach((sites, cell) => {
    sites.sort((a, b) => stepsBetween(grid, a, cell) - stepsBetween(grid, b, cell));
  });
  return { byCell, hidden };
}

/** The cells of the numbers that are near enough to one of some cells. */
export function numbersNear(puzzle: Puzzle, cells: readonly number[]): number[] {
  const { byCell, hidden } = puzzle.once(numbersInRange, numbersInRange);
  return [...new Set(cells.flatMap((cell) => byCell[cell])), ...hidden];
}

/**
 * The new cells of a shortest way from an island to a goal, if it has enough to spare. The facts that closed other
 * ways are added to `premises`.
 */
export function routeTo(island: Region, goal: Goal, without = OFF, premises?: Fact[]): number[] | undefined {
  const { grid } = island;
  const spare = island.size - island.cells.length - goal.more;
  const cameFrom = new Map(island.cells.map((cell) => [cell, OFF]));
  premises?.push(...island.marked(island.cells));
  for (let steps = 1, front = island.cells; steps <= spare && front.length > 0; steps++) {
    const next: number[] = [];
    for (const from of front) {
      for (const cell of grid.neighbours[from]) {
        if (cameFrom.has(cell) || cell === without) continue;
        if (!goal.cells.some((end) => steps + stepsBetween(grid, cell, end) <= spare)) continue;
        if (!island.mayEnter(cell, from)) {
          premises?.push(...island.whyBarred(cell, from));
          continue;
        }
        cameFrom.set(cell, from);
        if (goal.cells.includes(cell)) return traced(cameFrom, cell).slice(1);
        next.push(cell);
      }
    }
    front = next;
  }
  return undefined;
}

/** The islands that can reach a goal, but not more than `most`. */
export function islandsReaching(chart: Chart, goal: Goal, most: number, without = OFF): Region[] {
  const found: Region[] = [];
  for (const site of numbersNear(chart.position.puzzle, goal.cells)) {
    const island = chart.island(site);
    if (island && routeTo(island, goal, without) && found.push(island) >= most) break;
  }
  return found;
}

/** As premises: what keeps from a goal every island that cannot reach it. */
export function barriersTo(chart: Chart, goal: Goal, without = OFF): Fact[] {
  return numbersNear(chart.position.puzzle, goal.cells).flatMap((site) => {
    const island = chart.island(site);
    if (island === undefined) return chart.view.areIn(chart.landAt(site).cells);
    const premises: Fact[] = [];
    return routeTo(island, goal, without, premises) ? [] : premises;
  });
}
