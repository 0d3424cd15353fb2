import type { Board, MarkLayer } from "../puzzle/board.js";
import { type Grid, OFF } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import { ClausePattern } from "../sat/clause-pattern.js";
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
    lits: (model) => model.once(set, () => model.someOfEach(model.marked(layer), linksAt(model.grid))),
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
  return graph.edgesRound(node).map((link) => (link === OFF ? none : drawn[link]));
}

/** A node's arms on a finished board. A node off the grid has none. */
export function armsAt(board: Board, layer: MarkLayer, node: number): Arms<boolean> {
  const [n, e, s, w] = fourArms(board.grid, layer, node, board.marked(layer), false);
  return { n, e, s, w, straight: n === s && e === w && n !== e, turns: n !== s && e !== w };
}

/** Two literals, and whether they differ. */
type Relation = readonly [a: Lit, b: Lit, differ: boolean];

/**
 * Its inputs are that one of some `shapes` is drawn, that the node is passed, and its arms. The `relations` say the
 * same as the shapes, in a form that propagates fully.
 */
function oneOf(describe: (arms: readonly Lit[]) => { shapes: Lit[][]; relations: Relation[] }): ClausePattern {
  return new ClausePattern(6, ([holds, passed, ...arms]) => {
    const { shapes, relations } = describe(arms);
    return [
      ...shapes.map((shape) => [holds, ...negated(shape)]),
      ...relations.flatMap(([a, b, differ]) => [
        [not(holds), a, differ ? b : not(b)],
        [not(holds), not(a), differ ? not(b) : b],
      ]),
      [not(holds), passed],
    ];
  });
}

const STRAIGHT = oneOf(([n, e, s, w]) => ({
  shapes: [
    [n, s, not(e), not(w)],
    [e, w, not(n), not(s)],
  ],
  relations: [
    [n, s, false],
    [e, w, false],
    [n, e, true],
  ],
}));

const TURN = oneOf(([n, e, s, w]) => ({
  shapes: [n, s].flatMap((upright, i) => [e, w].map((level, j) => [upright, level, not([s, n][i]), not([w, e][j])])),
  relations: [
    [n, s, true],
    [e, w, true],
  ],
}));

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
    const arms = fourArms(model.grid, layer, node, model.marked(layer), FALSE);
    this.n = arms[0];
    this.e = arms[1];
    this.s = arms[2];
    this.w = arms[3];
  }

  get straight(): Lit {
    const { n, e, s, w } = this;
    this.straightLit ??= (n === FALSE || s === FALSE) && (e === FALSE || w === FALSE) ? FALSE : this.defined(STRAIGHT);
    return this.straightLit;
  }

  get turns(): Lit {
    const { n, e, s, w } = this;
    this.turnLit ??= (n === FALSE && s === FALSE) || (e === FALSE && w === FALSE) ? FALSE : this.defined(TURN);
    return this.turnLit;
  }

  private defined(shape: ClausePattern): Lit {
    const { n, e, s, w } = this;
    const arms = [n, e, s, w];
    return this.model.once(arms, (model) => {
      const holds = model.fresh();
      // A search that starts where shapes are asked for meets about a quarter fewer conflicts.
      model.preferNone(arms, 1);
      model.fit(shape, [holds, nodesOn(this.layer).lits(model)[this.node], n, e, s, w]);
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
