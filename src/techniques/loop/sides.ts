// What follows from a loop's having an inside and an outside.

import { counted } from "../../puzzle/counted.js";
import { Grid, OFF } from "../../puzzle/grid.js";
import { oncePer } from "../../puzzle/memo.js";
import { wholeGrid } from "../../puzzle/rule.js";
import type { Position } from "../position.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { type Loop, type LoopView, loopView } from "./loop-view.js";
import type { Network } from "./sealed-areas.js";

/** The squares between a lattice's nodes, joined across its links. The last one is all that lies round them. */
export const squaresOf = oncePer((graph: Grid): Network => {
  const squares = Grid.of(graph.width - 1, graph.height - 1);
  const at = (x: number, y: number): number => (squares.at(x, y) === OFF ? squares.size : squares.at(x, y));
  const edges = graph.edges.map(([first, second]): [number, number] => [
    at(graph.x(second) - 1, graph.y(second) - 1),
    at(graph.x(first), graph.y(first)),
  ]);
  const edgesAt = Array.from({ length: squares.size + 1 }, (): number[] => []);
  for (const [link, ends] of edges.entries()) for (const square of ends) edgesAt[square].push(link);
  return { edges, edgesAt };
});

/**
 * A colour for each square, spread across the links that `isPassable`. Squares of one colour lie on one side of the
 * loop, and those whose colours differ only in the last bit on opposite sides.
 */
export function colourSquares(view: LoopView, isPassable: (state: number) => boolean): Int32Array {
  const { edges, edgesAt } = squaresOf(view.graph);
  const colours = new Int32Array(edgesAt.length).fill(-1);
  for (let root = edgesAt.length - 1; root >= 0; root--) {
    if (colours[root] >= 0) continue;
    colours[root] = 2 * root;
    const queue = [root];
    for (const square of queue) {
      for (const link of edgesAt[square]) {
        const next = edges[link][0] + edges[link][1] - square;
        if (colours[next] >= 0 || !isPassable(view.state(link))) continue;
        colours[next] = colours[square] ^ Number(view.state(link) > 0);
        queue.push(next);
      }
    }
  }
  return colours;
}

const colourings = oncePer(
  (loop: Loop) => (position: Position) => colourSquares(loopView(position, loop), (state) => state !== 0),
);

export function coloursOf({ position, loop }: LoopView): Int32Array {
  return position.once(colourings(loop), colourings(loop));
}

/** For a loop on grid lines: the shortest walk between two cells of related colours, across decided sides. */
export function walkBetween(view: LoopView, from: number, to: number): Argument {
  const { edges, edgesAt } = squaresOf(view.graph);
  const { grid } = view.position;
  const cameBy = new Map([[to, OFF]]);
  for (const square of cameBy.keys()) {
    if (cameBy.has(from)) break;
    for (const link of edgesAt[square]) {
      const next = edges[link][0] + edges[link][1] - square;
      if (view.state(link) !== 0 && !cameBy.has(next)) cameBy.set(next, link);
    }
  }
  const [squares, links]: number[][] = [[from], []];
  for (let square = from; square !== to; squares.push(square)) {
    const link = cameBy.get(square) ?? OFF;
    links.push(link);
    square = edges[link][0] + edges[link][1] - square;
  }
  const colours = coloursOf(view);
  const goesOutside = squares.includes(grid.size);
  const isLikeFirst = (square: number): boolean => colours[square] === colours[goesOutside ? grid.size : from];
  const cells = squares.filter((square) => square < grid.size);
  const labelOf = (cell: number): string => (goesOutside ? ["in", "out"] : ["B", "A"])[Number(isLikeFirst(cell))];
  const sideOf = (cell: number): string => `${grid.name(cell)} is ${labelOf(cell)}side`;
  const crossings = links.filter((link) => view.state(link) > 0).length;
  const ends = [from, to].filter((square) => square < grid.size);
  return {
    because: goesOutside
      ? `coming in from the border along the labelled cells, each line swaps outside and inside: ${ends.map(sideOf).join(" and ")}`
      : `the lettered cells lead from ${grid.name(from)} to ${grid.name(to)} across ${crossings === 0 ? "no line" : counted(crossings, "line")}, which puts the two on ${crossings % 2 === 0 ? "the same side" : "opposite sides"} of the loop`,
    premises: view.known(links),
    cells,
    picture: { labels: cells.map((cell) => ({ cell, label: labelOf(cell) })) },
  };
}

/** For a loop on grid lines. */
export function insideOrOutside(loop: Loop): Technique {
  return defineTechnique({
    id: "inside-outside",
    name: "Inside and outside",
    text: "Every cell is inside the loop or outside it: a line swaps the two, and a cross does not. Between an inside cell and an outside one there is a line, and between two of a kind there is none.",
    cost: 5,
    scopes: wholeGrid,
    find(position) {
      const view = loopView(position, loop);
      const colours = coloursOf(view);
      return squaresOf(view.graph).edges.flatMap(([first, second], link): Finding | Finding[] => {
        const difference = colours[first] ^ colours[second];
        if (difference > 1) return [];
        if (view.state(link) === 0) {
          const marks = difference === 1 ? view.drawn([link]) : view.crossed([link]);
          return { marks, argue: () => walkBetween(view, first, second) };
        }
        if (view.state(link) > 0 === (difference === 1)) return [];
        const cell = Math.min(first, second);
        return broken(() => ({
          because: `counting the lines along two ways to ${position.grid.name(cell)} would put it both inside the loop and outside it`,
          premises: view.known(view.graph.edges.map((_, each) => each)),
          picture: { breaks: [cell] },
        }));
      });
    },
  });
}
