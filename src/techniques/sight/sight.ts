import { ORTHOGONAL } from "../../puzzle/grid.js";
import { listed } from "../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../puzzle/puzzle.js";
import type { Scope } from "../../puzzle/rule.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { type SetView, viewOf } from "../set-view.js";

/** A number, and the cells from it to the border: up, right, down and left. */
export interface SightScope extends Scope {
  readonly clue: Clue<unknown>;
  readonly site: number;
  readonly wanted: number;
  readonly rays: readonly (readonly number[])[];
}

const SIDES = ["above", "to the right", "below", "to the left"];

/** What a number sees in one direction. */
export interface Arm {
  /** Such as "to the left". */
  readonly side: string;
  readonly cells: readonly number[];
  /** How many cells it is known to see. */
  readonly seen: number;
  /** How many it could see at most. */
  readonly reach: number;
}

export function totalOf(arms: readonly Arm[], measure: "seen" | "reach"): number {
  return arms.reduce((sum, arm) => sum + arm[measure], 0);
}

/** Such as "itself, 2 above and 1 to the left". */
export function breakdown(arms: readonly Arm[], measure: "seen" | "reach"): string {
  return listed(["itself", ...arms.filter((arm) => arm[measure] > 0).map((arm) => `${arm[measure]} ${arm.side}`)]);
}

/** What a position knows of one number's view. */
export class Sight {
  readonly view: SetView;
  readonly puzzle: Puzzle;
  /** Up, right, down and left. */
  readonly arms: readonly Arm[];
  readonly wanted: number;
  /** The cells that it is known to see, and could see, its own included. */
  readonly seen: number;
  readonly reach: number;

  constructor(
    private readonly position: Position,
    private readonly set: CellSet,
    readonly scope: SightScope,
  ) {
    const view = viewOf(position, set);
    this.view = view;
    this.puzzle = position.puzzle;
    this.wanted = scope.wanted;
    this.arms = scope.rays.map((ray, at) => {
      // An arm that is longer than the number tells nothing more.
      const cells = ray.slice(0, scope.wanted);
      const seen = this.runEnd(cells, 0);
      let reach = seen;
      while (reach < cells.length && !view.isOut(cells[reach])) reach++;
      return { side: SIDES[at], cells, seen, reach };
    });
    this.seen = 1 + totalOf(this.arms, "seen");
    this.reach = 1 + totalOf(this.arms, "reach");
  }

  get name(): string {
    return this.puzzle.nameOf(this.scope.clue);
  }

  /** Whether the number can still be met, and in more than one way. */
  get isUnsettled(): boolean {
    return this.seen < this.wanted && this.wanted < this.reach;
  }

  /** Where the cells that are known to be in the set, from the one at `from` on, end. */
  runEnd(cells: readonly number[], from: number): number {
    let end = from;
    while (end < cells.length && this.view.isIn(cells[end])) end++;
    return end;
  }

  oppositeOf(arm: Arm): Arm {
    return this.arms[(this.arms.indexOf(arm) + 2) % 4];
  }

  /** The two arms at right angles to the one with this index. */
  across(direction: number): Arm[] {
    return this.arms.filter((_, at) => (at + direction) % 2 === 1);
  }

  /** The view of another number of the same layer, if the cell holds one. */
  at(cell: number): Sight | undefined {
    const { layer } = this.scope.clue;
    const { puzzle } = this;
    const wanted = puzzle.values(layer)[cell];
    if (typeof wanted !== "number") return undefined;
    const clue = { cells: [cell], layer, site: cell, token: puzzle.fields[layer.field][cell], value: wanted };
    const rays = ORTHOGONAL.map((direction) => puzzle.grid.ray(cell, direction));
    return new Sight(this.position, this.set, { ...clue, clue, wanted, rays });
  }

  /** As premises: the cells that it is known to see. */
  seenFacts(arms = this.arms): Fact[] {
    return this.view.areIn(arms.flatMap(({ cells, seen }) => cells.slice(0, seen)));
  }

  /** As premises: the cells that block its view. */
  blockFacts(arms = this.arms): Fact[] {
    return this.view.areOut(arms.flatMap(({ cells, reach }) => cells.slice(reach, reach + 1)));
  }

  cellsIn(measure: "seen" | "reach", arms = this.arms): number[] {
    return [this.scope.site, ...arms.flatMap((arm) => arm.cells.slice(0, arm[measure]))];
  }
}
