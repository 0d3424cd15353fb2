// Two cells that touch at a corner have two lines there between them, or none. So what is known of one cell's two
// sides at that corner limits the other's, and a 2 hands the limit on to its next corner.

import { ORTHOGONAL, range } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Fact } from "../../../techniques/fact.js";
import type { LoopView } from "../../../techniques/loop/loop-view.js";
import { linesAmong, type Numbered, numberAt, sharedBy, type Way, waysFor } from "./numbers.js";

/** Where the cell of each diagonal, clockwise from north-west, is in `cellsAtCorner`. */
const CELL_PLACES = [0, 1, 3, 2];

/** A corner, and the cell that lies in one direction from it, on the grid or not. */
export interface Quarter {
  readonly corner: number;
  /** Clockwise from north-west. */
  readonly diagonal: number;
  /** The cell's two sides that meet at the corner. */
  readonly pair: readonly number[];
  readonly clue: Numbered | undefined;
}

function findQuarters(puzzle: Puzzle): Quarter[][] {
  const { grid } = puzzle;
  return grid.corners.cells.map((corner) =>
    range(4).map((diagonal) => ({
      corner,
      diagonal,
      pair: [diagonal, (diagonal + 3) % 4].map((side) => grid.corners.edgeTowards(corner, ORTHOGONAL[side])),
      clue: numberAt(puzzle, grid.cellsAtCorner(corner)[CELL_PLACES[diagonal]]),
    })),
  );
}

export function quartersOf(puzzle: Puzzle): readonly (readonly Quarter[])[] {
  return puzzle.once(findQuarters, findQuarters);
}

/** How many lines a pair of sides may have. */
export type Limit = "both-or-neither" | "exactly-one" | "at-most-one";
const COUNTS: Readonly<Record<Limit, readonly number[]>> = {
  "both-or-neither": [0, 2],
  "exactly-one": [1],
  "at-most-one": [0, 1],
};

/** The limit on the pair across the corner from one that has one of these numbers of lines. */
function limitAcross(counts: readonly number[]): Limit | undefined {
  if (counts.every((count) => count === 2)) return undefined;
  if (!counts.includes(1)) return "both-or-neither";
  if (counts.includes(0)) return undefined;
  return counts.includes(2) ? "at-most-one" : "exactly-one";
}

/** A cell that a limit reaches. */
export interface Stop extends Quarter {
  readonly limit: Limit;
}

export interface Chain {
  readonly source: Quarter;
  /** The source's number, if it plays a part. */
  readonly from: Numbered | undefined;
  /** The 2s that hand the limit on, and then the cell where it decides something. */
  readonly stops: readonly Stop[];
  readonly marks: readonly Fact[];
}

function waysAt(view: LoopView, { clue, pair }: Quarter): { open: number[]; ways: Way[] } {
  const open = view.undecided(clue?.sides ?? pair);
  return { open, ways: waysFor(view, open, clue === undefined ? [] : [clue]) };
}

function follow(view: LoopView, chain: Chain, mostPassed: number): Chain[] {
  const stop = chain.stops[chain.stops.length - 1];
  const { open, ways: all } = waysAt(view, stop);
  const ways = all.filter((way) => COUNTS[stop.limit].includes(linesAmong(view, way, stop.pair)));
  if (ways.length === 0 || ways.length === all.length) return [];
  const marks = sharedBy(view, open, ways);
  if (marks.length > 0) return [{ ...chain, marks }];
  if (stop.clue?.value !== 2 || chain.stops.length > mostPassed) return [];
  const quarters = quartersOf(view.position.puzzle);
  const { grid } = view.position;
  const topLeft = grid.corner(grid.x(stop.clue.site), grid.y(stop.clue.site));
  const corners = [topLeft, topLeft + 1, view.graph.step(topLeft, "se"), view.graph.step(topLeft, "s")];
  return (stop.limit === "both-or-neither" ? [0, 1, 3] : [0]).flatMap((turn) => {
    const diagonal = (stop.diagonal + turn) % 4;
    const next: Stop = { ...quarters[corners[diagonal]][diagonal], limit: turn === 0 ? stop.limit : "exactly-one" };
    return follow(view, { ...chain, stops: [...chain.stops, next] }, mostPassed);
  });
}

/** The chains that start from the marks on a quarter's pair, or if `byNumber` from what its number adds to them. */
export function chainsFrom(view: LoopView, source: Quarter, byNumber: boolean, mostPassed: number): Chain[] {
  if (byNumber && source.clue === undefined) return [];
  const lines = linesAmong(view, [], source.pair);
  const byMarks = limitAcross(range(view.undecided(source.pair).length + 1, lines));
  const limit = byNumber
    ? limitAcross(waysAt(view, source).ways.map((way) => linesAmong(view, way, source.pair)))
    : byMarks;
  const first = quartersOf(view.position.puzzle)[source.corner][(source.diagonal + 2) % 4];
  if (limit === undefined || (byNumber ? limit === byMarks : first.clue === undefined)) return [];
  const from = byNumber ? source.clue : undefined;
  return follow(view, { source, from, stops: [{ ...first, limit }], marks: [] }, mostPassed);
}
