import { counted } from "../../puzzle/counted.js";
import { ORTHOGONAL } from "../../puzzle/grid.js";
import { listed } from "../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../puzzle/puzzle.js";
import type { Scope } from "../../puzzle/rule.js";
import type { Fact } from "../fact.js";
import type { SetView } from "../set-view.js";

/** A number, and the cells from it to the border: up, right, down and left. */
export interface SightScope extends Scope {
  readonly clue: Clue<unknown>;
  readonly site: number;
  readonly wanted: number;
  /** What it counts for its own cell. */
  readonly own: 0 | 1;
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

/** What a position knows of one number's view. */
export class Sight {
  /** Up, right, down and left. */
  readonly arms: readonly Arm[];
  readonly wanted: number;
  /** The cells that it is known to see, and could see, with its own if that counts. */
  readonly seen: number;
  readonly reach: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly view: SetView,
    readonly scope: SightScope,
  ) {
    this.wanted = scope.wanted;
    this.arms = scope.rays.map((ray, at) => {
      // Past the first cell that would be too many, an arm tells nothing more.
      const cells = ray.slice(0, scope.wanted + 1 - scope.own);
      const seen = this.runEnd(cells, 0);
      let reach = seen;
      while (reach < cells.length && !view.isOut(cells[reach])) reach++;
      return { side: SIDES[at], cells, seen, reach };
    });
    this.seen = scope.own + totalOf(this.arms, "seen");
    this.reach = scope.own + totalOf(this.arms, "reach");
  }

  get name(): string {
    return this.puzzle.nameOf(this.scope.clue);
  }

  /** Whether the number can still be met, and in more than one way. */
  get isUnsettled(): boolean {
    return this.seen < this.wanted && this.wanted < this.reach;
  }

  /** Such as "4 cells (itself, 2 above and 1 below)". */
  tally(measure: "seen" | "reach", arms = this.arms): string {
    const { own } = this.scope;
    const giving = arms.filter((arm) => arm[measure] > 0);
    if (giving.length === 0) return own ? "its own cell" : "0 cells";
    const parts = giving.map((arm) => (own + giving.length > 1 ? `${arm[measure]} ${arm.side}` : arm.side));
    return `${counted(own + totalOf(arms, measure), "cell")} (${listed(own ? ["itself", ...parts] : parts)})`;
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
    return new Sight(puzzle, this.view, { ...clue, clue, wanted, own: this.scope.own, rays });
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
