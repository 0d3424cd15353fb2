import type { Grid } from "../../../puzzle/grid.js";
import { OFF } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { CellSet } from "../../../rules/cell-set.js";
import type { Fact } from "../../../techniques/fact.js";
import { Pencil } from "../../../techniques/pencil.js";
import type { Position } from "../../../techniques/position.js";
import type { Objection, Objector } from "../../../techniques/ring/striking.js";
import type { Ways } from "../../../techniques/ring/ways.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";

/** One sheet of a position, with a few cells of the wall pencilled in. Cells are numbered as on the first sheet. */
export class Trial {
  readonly grid: Grid;
  /** The pencilled cells that were open. */
  readonly changed: readonly number[];
  private near: readonly number[] | undefined;
  private readonly view: SetView;

  constructor(
    private readonly position: Position,
    private readonly set: CellSet,
    private readonly pencilled = new Pencil(position),
    readonly offset = 0,
  ) {
    this.grid = position.grid;
    this.view = viewOf(position, set);
    this.changed = pencilled.sites.filter((cell) => this.view.isOpen(cell + offset));
  }

  /** The same with one more cell pencilled in. */
  with(cell: number, isWall: boolean): Trial {
    const pencilled = new Pencil(this.position, this.pencilled);
    pencilled.write(cell, isWall ? 1 : -1);
    return new Trial(this.position, this.set, pencilled, this.offset);
  }

  /** 1 for a cell of the wall, -1 for one that is not, and 0 while it is open. */
  state(cell: number): number {
    return this.pencilled.at(cell) || this.view.state(cell + this.offset);
  }

  isPencilled(cell: number): boolean {
    return this.pencilled.at(cell) !== 0;
  }

  /** The changed cells and those that share a side with one. */
  nearChanges(): readonly number[] {
    if (this.near !== undefined) return this.near;
    const near: number[] = [];
    for (const cell of this.changed) {
      if (!near.includes(cell)) near.push(cell);
      for (const next of this.grid.neighbours[cell]) if (!near.includes(next)) near.push(next);
    }
    this.near = near;
    return near;
  }

  /** The other three cells of a 2x2 block that this cell would complete. */
  blockWith(cell: number): number[] | undefined {
    const ring = this.grid.ring(cell);
    for (let place = 0; place < 8; place += 2) {
      if (this.isWall(ring[place]) && this.isWall(ring[(place + 2) % 8]) && this.isWall(ring[place + 1]))
        return [ring[place], ring[place + 1], ring[(place + 2) % 8]];
    }
    return undefined;
  }

  /** An objection that rests on what is known of the cells `used`. */
  objection(would: Objection["would"], used: readonly number[], breaks: readonly number[]): Objection {
    return { would, premises: this.known(used), breaks: breaks.map((cell) => cell + this.offset) };
  }

  known(cells: readonly number[]): Fact[] {
    return this.view.known(cells.filter((cell) => !this.isPencilled(cell)).map((cell) => cell + this.offset));
  }

  private isWall(cell: number): boolean {
    return cell !== OFF && this.state(cell) > 0;
  }
}

/** Finds fault with some pencilled cells or not. The words are put off. */
export type TrialTest = (trial: Trial) => (() => Objection) | undefined;

/** The first fault that any of the tests finds. */
export function anyFault(...tests: readonly TrialTest[]): TrialTest {
  return (trial) => tests.reduce<ReturnType<TrialTest>>((fault, test) => fault ?? test(trial), undefined);
}

/** One of a clue's ways, pencilled in. */
export function trialOf(position: Position, set: CellSet, ring: Ways, way: number): Trial {
  const { offset = 0, clue } = ring.scope;
  const pencilled = new Pencil(position);
  pencilled.write(clue.site, -1);
  ring.cells.forEach((cell, place) => {
    if (cell !== OFF) pencilled.write(cell - offset, ring.tokenAt(way, place) === NOTHING ? -1 : 1);
  });
  return new Trial(position, set, pencilled, offset);
}

/** Pencils in each of a clue's ways, and tests the wall that it makes. */
export function tryingWays(set: CellSet, test: TrialTest): Objector {
  return (position, ring) => [(way) => test(trialOf(position, set, ring, way))];
}
