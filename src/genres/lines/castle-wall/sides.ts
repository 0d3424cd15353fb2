// Which side of the loop each inner corner of the grid lies on. A corner is the square between four cells' centres.

import { line } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { ruledLoopOn } from "../../../rules/loop.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { squaresOf } from "../../../techniques/loop/sides.js";
import type { Position } from "../../../techniques/position.js";
import { walls } from "./clues.js";
import type { Wall } from "./wall.js";

export const [OUTSIDE, INSIDE] = [0, 1];

/** For a cell off the loop on a finished board: an odd number of lines pass to the left of its top side. */
export function isInside(board: Board, cell: number): boolean {
  const { grid } = board;
  return grid.ray(cell, "w").filter((other) => board.marked(line)[grid.edgeTowards(other, "n")]).length % 2 === 1;
}

/** The corner on the other side of an edge. */
export function across(grid: Grid, square: number, link: number): number {
  const [first, second] = squaresOf(grid).edges[link];
  return first + second - square;
}

export function cornerName(grid: Grid, square: number): string {
  return `the bottom right corner of ${grid.name(grid.blocks[square][0])}`;
}

export function viewOfLoop(position: Position): LoopView {
  return loopView(position, ruledLoopOn(line).loop);
}

/** A corner whose side is printed: it touches a white or black cell, or with no `clue` it is the frame. */
export interface Anchor {
  readonly side: number;
  readonly clue?: Clue<Wall>;
}

export const anchorsOf = oncePer((puzzle: Puzzle): ReadonlyMap<number, Anchor> => {
  const { grid } = puzzle;
  const { edges, edgesAt } = squaresOf(grid);
  const anchors = new Map<number, Anchor>([[edgesAt.length - 1, { side: OUTSIDE }]]);
  for (const clue of puzzle.clues(walls).filter(({ value }) => value.side !== undefined)) {
    for (const square of grid.edgesAt[clue.site].flatMap((link) => edges[link]))
      if (!anchors.has(square)) anchors.set(square, { side: clue.value.side === "in" ? INSIDE : OUTSIDE, clue });
  }
  return anchors;
});

/** The decided edges that lead from a corner to another, its `start`. */
export interface Walk {
  readonly links: readonly number[];
  readonly start: number;
}

export interface Sides {
  /** `OUTSIDE`, `INSIDE`, or else a larger number. Corners whose numbers differ only in the last bit are on opposite sides. */
  readonly colours: Int32Array;
  /** The way by which a corner got its colour: from the nearest anchor, if there is one. */
  walkTo(square: number): Walk;
}

function spread(position: Position): Sides {
  const view = viewOfLoop(position);
  const { edgesAt } = squaresOf(position.grid);
  const colours = new Int32Array(edgesAt.length).fill(OFF);
  const cameBy = new Int32Array(edgesAt.length).fill(OFF);
  const flood = (queue: number[]): void => {
    for (const square of queue) {
      for (const link of edgesAt[square]) {
        const next = across(position.grid, square, link);
        if (colours[next] !== OFF || view.state(link) === 0) continue;
        colours[next] = colours[square] ^ Number(view.state(link) > 0);
        cameBy[next] = link;
        queue.push(next);
      }
    }
  };
  const anchors = anchorsOf(position.puzzle);
  for (const [square, { side }] of anchors) colours[square] = side;
  flood([...anchors.keys()]);
  for (let square = 0; square < colours.length; square++) {
    if (colours[square] !== OFF) continue;
    colours[square] = 2 * (square + 1);
    flood([square]);
  }
  const walkTo = (square: number): Walk => {
    const links: number[] = [];
    let start = square;
    for (; cameBy[start] !== OFF; start = across(position.grid, start, cameBy[start])) links.push(cameBy[start]);
    return { links, start };
  };
  return { colours, walkTo };
}

export function sidesOf(position: Position): Sides {
  return position.once(spread, spread);
}
