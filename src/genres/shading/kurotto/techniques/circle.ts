import type { Grid } from "../../../../puzzle/grid.js";
import { gathered } from "../../../../puzzle/lists.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import { shaded } from "../../../../rules/shading.js";
import { rimOf } from "../../../../techniques/connection/connection.js";
import type { Fact } from "../../../../techniques/fact.js";
import { type SetView, viewOf } from "../../../../techniques/set-view.js";
import { defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";
import { reachedBeside } from "../reach.js";

/** What a position knows of the groups beside one number. */
export class Circle {
  readonly grid: Grid;
  readonly site: number;
  readonly wanted: number;
  /** The shaded cells that it is known to count. */
  readonly counted: readonly number[];
  /** The undecided cells beside those, or beside the circle. */
  readonly exits: readonly number[];
  readonly missing: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly view: SetView,
    readonly clue: Clue<number>,
  ) {
    this.grid = puzzle.grid;
    this.site = clue.site;
    this.wanted = clue.value;
    this.counted = this.reached((cell) => view.isIn(cell), Infinity);
    this.exits = this.rimOf(this.counted).filter((cell) => view.isOpen(cell));
    this.missing = this.wanted - this.counted.length;
  }

  get name(): string {
    return this.puzzle.nameOf(this.clue);
  }

  /** Such as "has 2 shaded cells so far". */
  get standing(): string {
    const { length } = this.counted;
    return length === 0 ? "has no shaded cell yet" : `has ${length} shaded ${length === 1 ? "cell" : "cells"} so far`;
  }

  /** The cells that it could count without those that are `barred`, or some more than it wants. */
  room(barred: readonly number[] = []): number[] {
    return this.reached((cell) => !this.view.isOut(cell) && !barred.includes(cell), this.wanted);
  }

  /** The cells that it could count by shading no more than it lacks on the way to each. */
  withinReach(): number[] {
    const { view, site } = this;
    let reach = this.counted;
    for (let step = 0; step < this.missing; step++) {
      const open = new Set([...reach, ...this.rimOf(reach).filter((cell) => view.isOpen(cell))]);
      reach = reachedBeside(this.grid, site, (cell) => open.has(cell) || view.isIn(cell));
    }
    return [...reach];
  }

  /** What it would count besides, were an exit shaded: the exit first. */
  gainBy(exit: number): number[] {
    const isNew = (cell: number): boolean => cell !== this.site && this.view.isIn(cell) && !this.counted.includes(cell);
    return [exit, ...reachedBeside(this.grid, exit, isNew)];
  }

  rimOf(cells: readonly number[]): number[] {
    return rimOf(this.grid, new Set([this.site, ...cells]));
  }

  /** As premises: the unshaded cells round a room. */
  fenceOf(room: readonly number[]): Fact[] {
    return this.view.areOut(this.rimOf(room).filter((cell) => this.view.isOut(cell)));
  }

  /** The other numbers that stand beside some cells, or beside a shaded group that touches one. */
  othersAt(cells: readonly number[]): Circle[] {
    const { puzzle, view, grid } = this;
    const { layer } = this.clue;
    const groups = gathered(cells, (cell) => [cell, ...reachedBeside(grid, cell, (next) => view.isIn(next))]);
    return gathered(rimOf(grid, new Set(groups)), (site) => {
      const value = puzzle.values(layer)[site];
      if (site === this.site || typeof value !== "number") return [];
      return new Circle(puzzle, view, { cells: [site], layer, site, token: String(value), value });
    });
  }

  private reached(passes: (cell: number) => boolean, most: number): number[] {
    return reachedBeside(this.grid, this.site, passes, most);
  }
}

export function circleTechnique(
  lesson: Pick<Technique, "id" | "name" | "text" | "cost">,
  find: (circle: Circle) => Finding | readonly Finding[] | undefined,
): Technique {
  return defineTechnique<Clue<number>>({
    ...lesson,
    find: (position, clue) => find(new Circle(position.puzzle, viewOf(position, shaded), clue)),
  });
}
