import type { Board, MarkLayer } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { type Lit, negated } from "../sat/literal.js";
import { marksOfSet, withMarks } from "../techniques/set-view.js";

/** The cells that a rule speaks of, for the checker and for the solver. */
export interface CellSet {
  /** Such as "shaded cells". */
  readonly noun: string;
  /** What hints call some of its cells that are joined: "wall". By default it is "group of" and the noun. */
  readonly groupNoun?: string;
  /** For a set of corners, numbered as the cells of `grid.corners`. The loop and connection rules take either. */
  readonly place?: "cell" | "corner";
  on(board: Board): readonly boolean[];
  lits(model: Model): readonly Lit[];
}

export function cellsWith(layer: MarkLayer, noun: string): CellSet {
  const place = layer.place === "corner" ? "corner" : "cell";
  const set: CellSet = { noun, place, on: (board) => board.marked(layer), lits: (model) => model.marked(layer) };
  return withMarks(set, { layer, has: (token) => token !== NOTHING });
}

/** The cells that hold one of some tokens. */
export function cellsHolding(layer: MarkLayer, tokens: readonly string[], noun: string): CellSet {
  const set: CellSet = {
    ...cellsWith(layer, noun),
    on: (board) => board.once(set, () => board.tokens(layer).map((token) => tokens.includes(token))),
    lits: (model) =>
      model.once(set, () =>
        model.marked(layer).map((_, site) => model.some(tokens.map((token) => model.is(layer, site, token)))),
      ),
  };
  return withMarks(set, { layer, has: (token) => tokens.includes(token) });
}

export function otherCells(set: CellSet, noun: string): CellSet {
  const others: CellSet = {
    noun,
    place: set.place,
    on: (board) => board.once(others, () => set.on(board).map((inside) => !inside)),
    lits: (model) => model.once(others, () => negated(set.lits(model))),
  };
  const marks = marksOfSet(set);
  return withMarks(others, marks && { layer: marks.layer, has: (token) => !marks.has(token) });
}

export function pick<T>(values: readonly T[], sites: readonly number[]): T[] {
  const picked: T[] = [];
  for (let i = 0; i < sites.length; i++) picked.push(values[sites[i]]);
  return picked;
}

export function countOn(board: Board, set: CellSet, cells: readonly number[]): number {
  const inside = set.on(board);
  return cells.filter((cell) => inside[cell]).length;
}
