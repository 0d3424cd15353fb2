// What follows from a loop's having an inside and an outside.

import { Connectivity } from "../propagators/connectivity.js";
import { litGraph } from "../propagators/graph.js";
import type { MarkLayer } from "../puzzle/board.js";
import { Grid, OFF } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import { type Constraint, defineLemma, wholeGrid } from "../puzzle/rule.js";
import { FALSE, type Lit, negated, not } from "../sat/literal.js";
import { postReachingBorder } from "./connected.js";

/** The squares between four nodes, as the cells of a grid whose grid lines are the layer's links. */
function squaresOf(grid: Grid, layer: MarkLayer): Grid {
  const { graph } = latticeOf(grid, layer.place);
  return Grid.of(graph.width - 1, graph.height - 1);
}

const freshSquares = oncePer(
  (layer: MarkLayer) => (model: Model) => squaresOf(model.grid, layer).cells.map(() => model.fresh()),
);

/** For each square, that it is inside the loop. Only `insideAndOutside` and `insideBefore` give them that meaning. */
function insideLits(model: Model, layer: MarkLayer): readonly Lit[] {
  return model.once(freshSquares(layer), freshSquares(layer));
}

function postDiffering(model: Model, differ: Lit, a: Lit, b: Lit): void {
  model.clause(not(differ), a, b);
  model.clause(not(differ), not(a), not(b));
  model.clause(differ, not(a), b);
  model.clause(differ, a, not(b));
}

const sweptSquares = oncePer((layer: MarkLayer) => (model: Model) => {
  const { graph } = latticeOf(model.grid, layer.place);
  const squares = squaresOf(model.grid, layer);
  const inside = insideLits(model, layer);
  for (const square of squares.cells) {
    const link = graph.edgeTowards(graph.at(squares.x(square), squares.y(square)), "s");
    postDiffering(model, model.marked(layer)[link], inside[squares.step(square, "w")] ?? FALSE, inside[square]);
  }
  return inside;
});

/** That the square above and left of a node is inside the loop: an odd number of lines pass to the left of it. */
export function insideBefore(model: Model, layer: MarkLayer, node: number): Lit {
  const { graph } = latticeOf(model.grid, layer.place);
  const square = squaresOf(model.grid, layer).at(graph.x(node) - 1, graph.y(node) - 1);
  return square === OFF ? FALSE : model.once(sweptSquares(layer), sweptSquares(layer))[square];
}

/** Each square between four nodes is inside the loop or outside it, and the loop runs exactly between the two sorts. */
export function insideAndOutside(layer: MarkLayer): Constraint {
  return defineLemma({
    id: "inside-outside",
    forHardPuzzles: true,
    scopes: wholeGrid,
    says: () => "a closed loop crosses any cut through the grid an even number of times",
    encode(model) {
      const { graph } = latticeOf(model.grid, layer.place);
      const squares = squaresOf(model.grid, layer);
      const inside = insideLits(model, layer);
      const drawn = model.marked(layer);
      const isInside = (x: number, y: number): Lit => (squares.at(x, y) === OFF ? FALSE : inside[squares.at(x, y)]);
      graph.edges.forEach(([first, second], link) => {
        const a = isInside(graph.x(second) - 1, graph.y(second) - 1);
        const b = isInside(graph.x(first), graph.y(first));
        postDiffering(model, drawn[link], a, b);
      });
    },
  });
}

/** Without it, a search that has cut a large grid in two may try every way to close one half before it gives up. */
export function sidesAreWhole(layer: MarkLayer): Constraint {
  return defineLemma({
    id: "whole-sides",
    forHardPuzzles: true,
    scopes: wholeGrid,
    says: () => "the inside of the loop is all in one piece, and so is the outside",
    encode(model) {
      const squares = squaresOf(model.grid, layer);
      const inside = insideLits(model, layer);
      model.add(new Connectivity(litGraph(squares.neighbours, inside)));
      postReachingBorder(model, squares, negated(inside));
    },
  });
}

/** The `lemmas` that go with `closedLoop`. As hints they would cite half the grid, where a short what-if does as well. */
export function closedLoopLemmas(layer: MarkLayer): Constraint[] {
  return [insideAndOutside(layer), sidesAreWhole(layer)].map((lemma) => ({ ...lemma, forSearchOnly: true }));
}
