import { Distance } from "../propagators/distance.js";
import { type LitGraph, litGraph } from "../propagators/graph.js";
import type { Grid } from "../puzzle/grid.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import type { CellSet } from "./cell-set.js";

/** Above this many cells times steps, lengths do without helper variables. */
const MOST_HELPERS = 1_000_000;

/** The grid as one graph that propagators share. */
export function graphOf(model: Model, set: CellSet): LitGraph {
  const lits = set.lits(model);
  return model.once(lits, () => litGraph(model.grid.neighbours, lits));
}

/** For each cell, the number of cells on the shortest path to it from `from`, both included, or `Infinity`. */
export function pathLengths(grid: Grid, from: number, inside: (cell: number) => boolean): number[] {
  const lengths = grid.cells.map(() => Infinity);
  const reached = inside(from) ? [from] : [];
  lengths[from] = inside(from) ? 1 : Infinity;
  for (const cell of reached) {
    for (const next of grid.neighbours[cell]) {
      if (lengths[next] < Infinity || !inside(next)) continue;
      lengths[next] = lengths[cell] + 1;
      reached.push(next);
    }
  }
  return lengths;
}

/** The lengths of the shortest paths through a set from one cell, up to `longest`. Build it inside `model.once`. */
export class PathLengths {
  /** All paths to a cell are as long as this, or longer by an even number. */
  readonly shortest: readonly number[];
  /** For each cell, that its length is at most the shortest, that plus 2, and so on. */
  private readonly ladders: readonly (readonly Lit[])[] | undefined;

  constructor(
    private readonly model: Model,
    private readonly set: CellSet,
    private readonly from: number,
    readonly longest: number,
  ) {
    const { grid } = model;
    const lits = set.lits(model);
    this.shortest = pathLengths(grid, from, () => true);
    if (grid.size * longest > MOST_HELPERS) return;
    this.ladders = grid.cells.map((cell) => {
      const rungs: Lit[] = [];
      for (let length = this.shortest[cell]; length <= longest; length += 2) {
        rungs.push(cell === from ? lits[cell] : model.fresh());
      }
      return rungs;
    });
    for (const cell of grid.cells) if (cell !== from) this.define(cell, lits[cell]);
  }

  /** Whether `within` can be asked. */
  get hasVariables(): boolean {
    return this.ladders !== undefined;
  }

  /** That a path of at most `length` cells leads to the cell. */
  within(cell: number, length: number): Lit {
    return this.ladders?.[cell][(length - this.shortest[cell]) >> 1] ?? FALSE;
  }

  /** The shortest path to the cell has exactly `length` cells. */
  post(cell: number, length: number): void {
    const { model, from } = this;
    if (length > this.longest || length < this.shortest[cell] || (length - this.shortest[cell]) % 2 !== 0) {
      model.clause(FALSE);
    } else if (this.hasVariables) {
      model.clause(this.within(cell, length));
      model.clause(not(this.within(cell, length - 2)));
    } else model.add(new Distance(graphOf(model, this.set), { from, to: cell, least: length, most: length }));
  }

  private define(cell: number, inside: Lit): void {
    const { model } = this;
    for (let length = this.shortest[cell]; length <= this.longest; length += 2) {
      const near = this.within(cell, length);
      const nearer = model.grid.neighbours[cell].map((next) => this.within(next, length - 1));
      model.clause(not(near), length + 2 > this.longest ? inside : this.within(cell, length + 2));
      model.atLeastOne([not(near), ...nearer]);
      for (const lit of nearer) model.clause(not(lit), not(inside), near);
    }
  }
}
