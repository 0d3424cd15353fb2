import { MARKED } from "../../../../puzzle/board.js";
import type { Grid } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Scope } from "../../../../puzzle/rule.js";
import { groupsOf } from "../../../../puzzle/shapes.js";
import { pick } from "../../../../rules/cell-set.js";
import { edgesInBlock } from "../../../../rules/regions.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { fence, middleOf, posts } from "../fences.js";

/** A straight piece of grid line with a dot or the frame at each end and no dot between. It is fenced whole or not at all. */
export interface Line extends Scope {
  readonly edges: readonly number[];
  readonly dots: Dot[];
}

/** Its cells are the four round it. */
export interface Dot extends Scope {
  /** In the order of `WAYS_OUT`. */
  readonly arms: readonly Line[];
}

const WAYS_OUT = ["up", "down", "left", "right"];

export const layoutOf = oncePer((puzzle: Puzzle): { lines: Line[]; dots: Dot[] } => {
  const { grid } = puzzle;
  const hasDot = (block: readonly number[]): boolean => puzzle.values(posts)[middleOf(grid, block)] !== undefined;
  const onward = grid.edges.map((): number[] => []);
  for (const block of grid.blocks.filter((each) => !hasDot(each))) {
    const edges = edgesInBlock(grid, block);
    for (let arm = 0; arm < 4; arm++) onward[edges[arm]].push(edges[arm ^ 1]);
  }
  const groups = groupsOf(onward, () => true).map((edges) => [...edges].sort((a, b) => a - b));
  const lines = groups.map((edges): Line => ({ edges, cells: pick(grid.edges, edges).flat(), dots: [] }));
  const byEdge = new Map(lines.flatMap((line) => line.edges.map((edge) => [edge, line])));
  const dots = grid.blocks.filter(hasDot).map((cells) => ({
    cells,
    layer: posts,
    site: middleOf(grid, cells),
    arms: edgesInBlock(grid, cells).flatMap((edge) => byEdge.get(edge) ?? []),
  }));
  for (const dot of dots) for (const line of dot.arms) line.dots.push(dot);
  return { lines, dots };
});

/** `MARKED`, `NOTHING`, or "" while none of it is known. */
export function stateOf(position: Position, { edges }: Line): string {
  for (const edge of edges) if (position.token(fence, edge) !== "") return position.token(fence, edge);
  return "";
}

export function fenced(lines: readonly Line[]): Fact[] {
  return lines.flatMap(({ edges }) => edges.map((edge) => holding(fence, edge, MARKED)));
}

export function unfenced(lines: readonly Line[]): Fact[] {
  return lines.flatMap(({ edges }) => edges.map((edge) => holding(fence, edge, NOTHING)));
}

/** As premises: one known piece of each line, as near to some cells as may be. */
export function knownOf(position: Position, lines: readonly Line[], near: readonly number[] = []): Fact[] {
  return lines.flatMap((line) => {
    // In a what-if the pieces of one line may disagree.
    const known = position.known(fence, line.edges).filter(({ token }) => token === stateOf(position, line));
    return (
      known.find(
        ({ site }) => near.includes(position.grid.edges[site][0]) && near.includes(position.grid.edges[site][1]),
      ) ?? known.slice(0, 1)
    );
  });
}

/** Such as "the line below r2c3 to r2c6". */
export function lineName(grid: Grid, { edges }: Line): string {
  const [first, second] = grid.edges[edges[0]];
  const [last] = grid.edges[edges[edges.length - 1]];
  const side = grid.y(first) === grid.y(second) ? "right of" : "below";
  return `the line ${side} ${grid.name(first)}${last === first ? "" : ` to ${grid.name(last)}`}`;
}

export function dotName(grid: Grid, { cells }: Dot): string {
  return `the dot at the bottom right of ${grid.name(cells[0])}`;
}

/** Such as "up and left". */
export function waysOut({ arms }: Dot, lines: readonly Line[], joint = "and"): string {
  return listed(
    WAYS_OUT.filter((_, at) => lines.includes(arms[at])),
    joint,
  );
}
