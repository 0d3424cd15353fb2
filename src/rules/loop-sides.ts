// What follows from a loop's having an inside and an outside.

import { Connectivity } from "../propagators/connectivity.js";
import { litGraph } from "../propagators/graph.js";
import type { MarkLayer } from "../puzzle/board.js";
import { Grid, OFF } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import { type Constraint, defineLemma, wholeGrid } from "../puzzle/rule.js";
import { ClausePattern } from "../sat/clause-pattern.js";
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

/** Its inputs are a link and the squares on its two sides. */
const DRAWN_IF_DIFFERENT = new ClausePattern(3, ([drawn, a, b]) => [
  [not(drawn), a, b],
  [not(drawn), not(a), not(b)],
  [drawn, not(a), b],
  [drawn, a, not(b)],
]);

/** Each link with its two squares, which are numbered on after the links. */
const linksWithSquares = oncePer(({ width, height, edges }: Grid): number[] => {
  const squareAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width - 1 || y >= height - 1 ? OFF : edges.length + y * (width - 1) + x;
  const sites: number[] = [];
  for (let y = 0, link = 0; y < height; y++) {
    for (let x = 0; x < width - 1; x++) sites.push(link++, squareAt(x, y - 1), squareAt(x, y));
  }
  for (let y = 0, link = (width - 1) * height; y < height - 1; y++) {
    for (let x = 0; x < width; x++) sites.push(link++, squareAt(x - 1, y), squareAt(x, y));
  }
  return sites;
});

/** The same for only the link on the left of each square. */
const linksBeforeSquares = oncePer((graph: Grid): number[] => {
  const all = linksWithSquares(graph);
  const sites: number[] = [];
  for (let at = 3 * (graph.size - graph.height); at < all.length; at += 3) {
    if (all[at + 2] !== OFF) sites.push(all[at], all[at + 1], all[at + 2]);
  }
  return sites;
});

function postSides(model: Model, layer: MarkLayer, sitesOf: (graph: Grid) => readonly number[]): void {
  const { graph } = latticeOf(model.grid, layer.place);
  model.fitAt(DRAWN_IF_DIFFERENT, model.marked(layer).concat(insideLits(model, layer)), sitesOf(graph));
}

const sweptSquares = oncePer((layer: MarkLayer) => (model: Model) => {
  postSides(model, layer, linksBeforeSquares);
  return insideLits(model, layer);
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
    encode: (model) => postSides(model, layer, linksWithSquares),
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
