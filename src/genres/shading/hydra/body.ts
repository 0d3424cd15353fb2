import type { Clue } from "../../../puzzle/puzzle.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { pathLengths } from "../../../rules/distances.js";
import { shaded } from "../../../rules/shading.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { enclosesNothing, neckLength, noShadedBlock, numbers, tailOf } from "./rules.js";

/** With these the hydra has no ring, so there is one way between any two of its cells. */
export const NO_RINGS = [noShadedBlock, enclosesNothing];
export const EXACT_WAYS = [neckLength, ...NO_RINGS];

/** Counting from more heads of one piece seldom tells more, and would take time for each. */
const MOST_HEADS_COUNTED = 4;

export type Head = Clue<number>;

/** Shaded cells that are joined. */
export interface Piece {
  readonly cells: readonly number[];
  readonly hasTail: boolean;
  /** Without the tail: some of its heads, each with the number that every cell gets by counting back from it. */
  readonly heads: readonly { readonly head: Head; readonly counts: ReadonlyMap<number, number> }[];
}

/** What a position knows of the hydra. */
export class Body {
  readonly view: SetView;
  readonly pieces: readonly Piece[];
  readonly pieceAt: (Piece | undefined)[] = [];
  /** The number of each cell that is joined to the tail. */
  readonly numberAt: readonly number[];
  /** For each cell, the fewest cells that a way from the tail to it could have. */
  readonly least: readonly number[];

  private constructor(
    readonly position: Position,
    readonly tail: number,
  ) {
    const { grid, puzzle } = position;
    const view = viewOf(position, shaded);
    const states = grid.cells.map((cell) => view.state(cell));
    this.view = view;
    this.numberAt = pathLengths(grid, tail, (cell) => states[cell] > 0);
    this.least = pathLengths(grid, tail, (cell) => states[cell] >= 0);
    const clueAt = new Map(puzzle.clues(numbers).map((clue) => [clue.site, clue]));
    this.pieces = groupsOf(grid.neighbours, (cell) => states[cell] > 0).map((cells) => {
      const hasTail = cells.includes(tail);
      const heads = (hasTail ? [] : cells.flatMap((cell) => clueAt.get(cell) ?? []))
        .slice(0, MOST_HEADS_COUNTED)
        .map((head) => ({ head, counts: this.countBack(head, (cell) => states[cell] > 0) }));
      const piece = { cells, hasTail, heads };
      for (const cell of cells) this.pieceAt[cell] = piece;
      return piece;
    });
  }

  private static read(position: Position): Body | undefined {
    const tail = tailOf(position.puzzle);
    return tail === undefined ? undefined : new Body(position, tail);
  }

  /** Undefined for a puzzle with no tail. */
  static of(position: Position): Body | undefined {
    return position.once(Body, Body.read);
  }

  /** Counts down from a head, by the shortest way, over the cells that `admits`. */
  countBack(head: Head, admits: (cell: number, count: number) => boolean): Map<number, number> {
    const counts = new Map([[head.site, head.value]]);
    for (const [cell, count] of counts) {
      for (const next of this.position.grid.neighbours[cell]) {
        if (!counts.has(next) && admits(next, count - 1)) counts.set(next, count - 1);
      }
    }
    return counts;
  }

  /** The cells that a way from the tail to a head can visit without being too long. */
  rangeOf(head: Head): number[] {
    return [...this.countBack(head, (cell, count) => this.least[cell] <= count).keys()];
  }

  /** As premises: the unshaded cells that stand in the way of some path to one of the heads that is short enough. */
  obstacles(heads: readonly Head[]): Fact[] {
    const { grid } = this.position;
    const apart = (a: number, b: number): number => Math.abs(grid.x(a) - grid.x(b)) + Math.abs(grid.y(a) - grid.y(b));
    const matters = (cell: number): boolean => {
      const arrival = 1 + Math.min(...grid.neighbours[cell].map((next) => this.least[next]));
      return heads.some(({ site, value }) => arrival + apart(cell, site) <= value);
    };
    return this.view.areOut(grid.cells.filter((cell) => this.view.isOut(cell) && matters(cell)));
  }

  /** The cells of a shortest shaded path between two cells of one piece. */
  pathBetween(from: number, to: number): number[] {
    const { grid } = this.position;
    const lengths = pathLengths(grid, to, (cell) => this.pieceAt[cell] !== undefined);
    const path = [from];
    for (const cell of path) {
      const next = grid.neighbours[cell].find((other) => lengths[other] < lengths[cell]);
      if (next !== undefined) path.push(next);
    }
    return path;
  }
}

/** Whether a piece's heads all give this number to one of its cells, as they must if it leads on to the tail. */
export function agreesOn({ heads }: Piece, cell: number, number: number): boolean {
  return heads.every(({ counts }) => counts.get(cell) === number);
}
