// The circles and the loop, as Masyu's techniques read them.

import { line } from "../../../puzzle/answers.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { HEADINGS, OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { nodesOn } from "../../../rules/arms.js";
import { closedLoop } from "../../../rules/loop.js";
import type { Fact } from "../../../techniques/fact.js";
import { type LoopView, loopThrough } from "../../../techniques/loop/loop-view.js";

export const circles = inCells(figures({ w: "white-circle", b: "black-circle" }));
export const [singleLoop, noEnds] = closedLoop(line);
export const loop = loopThrough(nodesOn(line), line);

/** What lies in one direction from a circle. Whatever is off the grid is `OFF`. */
export interface Arm {
  readonly heading: string;
  /** The next two cells, and the edges that lead to them. */
  readonly cells: readonly number[];
  readonly links: readonly number[];
  /** The edges by which the loop would turn in the next cell. */
  readonly turns: readonly number[];
}

export interface Circle extends Clue<string> {
  readonly name: string;
  /** Clockwise from the top. */
  readonly arms: readonly Arm[];
}

function armOf({ grid }: Puzzle, site: number, side: number): Arm {
  const cells = [1, 2].map((distance) => grid.step(site, ORTHOGONAL[side], distance));
  return {
    heading: HEADINGS[side],
    cells,
    links: [grid.edgeBetween(site, cells[0]), grid.edgeBetween(cells[0], cells[1])],
    turns: [1, 3].map((turn) => (cells[0] === OFF ? OFF : grid.edgeTowards(cells[0], ORTHOGONAL[(side + turn) % 4]))),
  };
}

export function circlesOf(colour: string): (puzzle: Puzzle) => Circle[] {
  return (puzzle) =>
    puzzle
      .clues(circles)
      .filter(({ value }) => value === colour)
      .map((clue) => ({
        ...clue,
        name: puzzle.nameOf(clue),
        arms: HEADINGS.map((_, side) => armOf(puzzle, clue.site, side)),
      }));
}

export function colourAt({ position }: LoopView, cell: number): string | undefined {
  return position.puzzle.values(circles)[cell];
}

/** Why a circle cannot be passed in some way. */
export interface Obstacle {
  readonly words: string;
  readonly premises: readonly Fact[];
  /** The cells of other circles that play a part. */
  readonly circles?: readonly number[];
  readonly supposed?: readonly number[];
}

/** Why an edge of `from` cannot be drawn, if it is crossed out or off the grid. */
export function barrier(view: LoopView, from: number, link: number): Obstacle | undefined {
  if (view.state(link) >= 0) return undefined;
  if (link === OFF) return { words: "would leave the grid", premises: [] };
  const next = view.beyond(from, link);
  const words =
    view.linesAt(next).length === 2
      ? `would run into the line at ${view.nameOf(next)}`
      : `would need ${view.linkName(link)}, which is ruled out`;
  return { words, premises: view.crossed([link]) };
}
