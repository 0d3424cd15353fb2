// A choice is a place that can be filled in a few ways. Each way is tried on the position, and tests may object to it.

import type { Grid } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { shaded } from "../../../rules/shading.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import type { Way } from "../../../techniques/shading/ways.js";

/** The open cells that one way shades, and those that it leaves unshaded. */
export interface Filling extends Way {
  /** All the cells of the piece that it completes, and that piece's shape. */
  readonly piece?: { readonly shape: string; readonly cells: readonly number[] };
}

export interface Choice {
  /** Such as "the region at r1c1". */
  readonly name: string;
  /** What one of its ways is called. */
  readonly noun: "way" | "domino" | "tetromino";
  /** Every solution has one of them. */
  readonly ways: readonly Filling[];
  /** The last way is to place nothing, and goes without saying. */
  readonly mayBeEmpty?: boolean;
  readonly cells: readonly number[];
  /** The cells whose marks leave just these ways. */
  readonly read: readonly number[];
  /** Says what is to be placed, and in how many ways. A cell's two colours need no such words. */
  opening?(): string;
}

export interface Objection {
  /** The cells whose marks, known or supposed, it rests on. */
  readonly cells: readonly number[];
  /** It rests on the shape of the piece too. */
  readonly byShape?: boolean;
  /** `supposing` is such as "if r1c2 were shaded". */
  words(supposing: string): string;
}

export interface Test {
  /** What a way that fails would do: "complete a 2x2 block". */
  readonly harm: string;
  /** The trial supposes the way. */
  against(trial: Trial, way: Filling): Objection | undefined;
}

/** A trial wipes what it supposes, so those of one position can share a slate. */
const slateOf = oncePer(({ grid }: Position) => new Int8Array(grid.size));

/** A position with some ways supposed. */
export class Trial {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly view: SetView;
  readonly ways: Filling[] = [];
  private readonly supposed: Int8Array;
  private kept: Map<object, unknown> | undefined;

  constructor(readonly position: Position) {
    this.puzzle = position.puzzle;
    this.grid = position.grid;
    this.view = viewOf(position, shaded);
    this.supposed = slateOf(position);
  }

  /** 1 if the cell is shaded, -1 if it is unshaded, and otherwise 0. */
  state(cell: number): number {
    return this.supposed[cell] || this.view.state(cell);
  }

  /** The way must not contradict those that are supposed already. */
  with<T>(way: Filling, look: () => T): T {
    const { supposed } = this;
    const added: number[] = [];
    for (const cell of way.inside) {
      if (supposed[cell] === 0) added.push(cell);
      supposed[cell] = 1;
    }
    for (const cell of way.outside) {
      if (supposed[cell] === 0) added.push(cell);
      supposed[cell] = -1;
    }
    this.ways.push(way);
    const seen = look();
    this.ways.pop();
    for (const cell of added) supposed[cell] = 0;
    return seen;
  }

  /** Works something out once. It must read only the position. Unlike `position.once`, it keeps a technique local. */
  once<T>(key: object, compute: () => T): T {
    this.kept ??= new Map();
    if (!this.kept.has(key)) this.kept.set(key, compute());
    return this.kept.get(key) as T;
  }
}
