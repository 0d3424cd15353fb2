import type { Board, MarkLayer } from "../puzzle/board.js";
import { type Grid, OFF, ORTHOGONAL } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit, negated, not } from "../sat/literal.js";
import { type CellSet, pick } from "./cell-set.js";

/** The cells, or for a layer of grid lines the corners, that a line touches. */
export const nodesOn = oncePer((layer: MarkLayer): CellSet => {
  const linksAt = (grid: Grid): Grid["edgesAt"] => latticeOf(grid, layer.place).graph.edgesAt;
  const place = layer.place === "grid-line" ? "corner" : "cell";
  const set: CellSet = {
    noun: `${place}s on the line`,
    place,
    on: (board) =>
      board.once(set, () => linksAt(board.grid).map((links) => pick(board.marked(layer), links).includes(true))),
    lits: (model) =>
      model.once(set, () => linksAt(model.grid).map((links) => model.some(pick(model.marked(layer), links)))),
  };
  return set;
});

/** The lines at one node: whether one leaves it in each direction, and what they make together. */
export interface Arms<T> {
  readonly n: T;
  readonly e: T;
  readonly s: T;
  readonly w: T;
  /** There are just two arms, and they lie opposite. */
  readonly straight: T;
  /** There are just two arms, at a right angle. */
  readonly turns: T;
}

function fourArms<T>(grid: Grid, layer: MarkLayer, node: number, drawn: readonly T[], none: T): T[] {
  const { graph } = latticeOf(grid, layer.place);
  return ORTHOGONAL.map((direction) => {
    const link = graph.edgeTowards(node, direction);
    return link === OFF ? none : drawn[link];
  });
}

/** A node's arms on a finished board. A node off the grid has none. */
export function armsAt(board: Board, layer: MarkLayer, node: number): Arms<boolean> {
  const [n, e, s, w] = fourArms(board.grid, layer, node, board.marked(layer), false);
  return { n, e, s, w, straight: n === s && e === w && n !== e, turns: n !== s && e !== w };
}

/** Two literals, and whether they differ. */
type Relation = readonly [a: Lit, b: Lit, differ: boolean];

/** Its shapes get their variables only when they are asked for. */
class ArmLits implements Arms<Lit> {
  readonly n: Lit;
  readonly e: Lit;
  readonly s: Lit;
  readonly w: Lit;
  private straightLit: Lit | undefined;
  private turnLit: Lit | undefined;

  constructor(
    private readonly model: Model,
    private readonly layer: MarkLayer,
    private readonly node: number,
  ) {
    [this.n, this.e, this.s, this.w] = fourArms(model.grid, layer, node, model.marked(layer), FALSE);
  }

  get straight(): Lit {
    const { n, e, s, w } = this;
    this.straightLit ??= this.oneOf(
      [
        [n, s, not(e), not(w)],
        [e, w, not(n), not(s)],
      ],
      [
        [n, s, false],
        [e, w, false],
        [n, e, true],
      ],
    );
    return this.straightLit;
  }

  get turns(): Lit {
    const { n, e, s, w } = this;
    const bends = [n, s].flatMap((upright, i) =>
      [e, w].map((level, j) => [upright, level, not([s, n][i]), not([w, e][j])]),
    );
    this.turnLit ??= this.oneOf(bends, [
      [n, s, true],
      [e, w, true],
    ]);
    return this.turnLit;
  }

  /** A literal for "one of the `shapes` is drawn". The `relations` say the same, in a form that propagates fully. */
  private oneOf(shapes: readonly (readonly Lit[])[], relations: readonly Relation[]): Lit {
    if (shapes.every((shape) => shape.includes(FALSE))) return FALSE;
    return this.model.once(shapes, (model) => {
      const holds = model.fresh();
      // A search that starts where shapes are asked for meets about a quarter fewer conflicts.
      for (const arm of [this.n, this.e, this.s, this.w]) if (arm !== FALSE) model.prefer(not(arm), 1);
      for (const shape of shapes) model.atLeastOne([holds, ...negated(shape)]);
      for (const [a, b, differ] of relations) {
        model.clause(not(holds), a, differ ? b : not(b));
        model.clause(not(holds), not(a), differ ? not(b) : b);
      }
      model.clause(not(holds), nodesOn(this.layer).lits(model)[this.node]);
      return holds;
    });
  }
}

const armsKey = oncePer((_: MarkLayer) => ({}));

/** The same as `armsAt`, for the solver. */
export function armLits(model: Model, layer: MarkLayer, node: number): Arms<Lit> {
  const known = model.once(armsKey(layer), () => new Map<number, Arms<Lit>>());
  const arms = known.get(node) ?? new ArmLits(model, layer, node);
  known.set(node, arms);
  return arms;
}
