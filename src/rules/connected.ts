import { Connectivity } from "../propagators/connectivity.js";
import { litGraph, withEdgeNodes } from "../propagators/graph.js";
import { type Board, type MarkLayer, sheetCount } from "../puzzle/board.js";
import { type Grid, range } from "../puzzle/grid.js";
import { type Lattice, latticeOf } from "../puzzle/lattice.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, wholeGrid } from "../puzzle/rule.js";
import { groupsOf, strays } from "../puzzle/shapes.js";
import { FALSE, not, TRUE } from "../sat/literal.js";
import { type CellSet, pick } from "./cell-set.js";

function latticeOfSet(grid: Grid, { place = "cell" }: CellSet): Lattice {
  return latticeOf(grid, place);
}

/** The cells to point at for some nodes. */
export function cellsAtAll(lattice: Lattice, nodes: readonly number[]): number[] {
  return [...new Set(nodes.flatMap((node) => lattice.cellsAt(node)))];
}

/** The cells, or corners, form one group on each sheet. Unless `mayBeEmpty`, there is at least one. */
export function connected(set: CellSet, { id = "connected", mayBeEmpty = false } = {}): Rule {
  const ofCorners = set.place === "corner";
  const sheetsOf = (puzzle: Puzzle): number => (ofCorners ? 1 : sheetCount(puzzle));
  return defineRule({
    id,
    text: `All ${set.noun} must form one group, joined ${ofCorners ? "along grid lines" : "through shared edges"}.`,
    scopes: (puzzle) => range(sheetsOf(puzzle)).map((sheet) => ({ cells: [], offset: sheet * puzzle.grid.size })),
    says: ({ offset }, puzzle) =>
      `the ${set.noun}${sheetsOf(puzzle) > 1 ? ` of grid ${offset / puzzle.grid.size + 1}` : ""} must all be connected`,
    check(board, { offset }) {
      const lattice = latticeOfSet(board.grid, set);
      const inside = set.on(board);
      const groups = groupsOf(lattice.graph.neighbours, (node) => inside[offset + node]);
      if (groups.length === 0 && !mayBeEmpty) return `there are no ${set.noun}`;
      return strays(groups).map((group) => ({
        message: `these ${set.noun} are cut off from the others`,
        cells: cellsAtAll(lattice, group).map((cell) => offset + cell),
      }));
    },
    encode(model, { offset }) {
      const { graph } = latticeOfSet(model.grid, set);
      const lits = set.lits(model).slice(offset, offset + graph.size);
      if (!mayBeEmpty) model.atLeastOne(lits);
      model.add(new Connectivity(litGraph(graph.neighbours, lits)));
    },
  });
}

export function reachesBorder(set: CellSet, id = "reaches-border"): Rule {
  const joined = set.place === "corner" ? "along grid lines" : "through shared edges";
  return defineRule({
    id,
    text: `Every group of ${set.noun}, joined ${joined}, must touch the border of the grid.`,
    scopes: wholeGrid,
    says: () => `all ${set.noun} must reach the border`,
    check(board) {
      const lattice = latticeOfSet(board.grid, set);
      const inside = set.on(board);
      return groupsOf(lattice.graph.neighbours, (node) => inside[node])
        .filter((group) => !group.some((node) => lattice.graph.onBorder(node)))
        .map((group) => ({
          message: `these ${set.noun} are shut off from the border`,
          cells: cellsAtAll(lattice, group),
        }));
    },
    encode(model) {
      const { graph } = latticeOfSet(model.grid, set);
      const neighbours = graph.neighbours.map((list, node) => (graph.onBorder(node) ? [...list, graph.size] : list));
      neighbours.push(graph.cells.filter((node) => graph.onBorder(node)));
      model.add(new Connectivity(litGraph(neighbours, [...set.lits(model), TRUE])));
    },
  });
}

/** The nodes of each separate piece of a layer's lines. One of `including` that no line touches is a piece too. */
export function piecesOf(board: Board, layer: MarkLayer, including?: CellSet): number[][] {
  const { graph } = latticeOf(board.grid, layer.place);
  const drawn = board.marked(layer);
  const wanted = including?.on(board);
  return groupsOf(
    graph.neighbours,
    (node) => wanted?.[node] || graph.edgesAt[node].some((link) => drawn[link]),
    (from, to) => drawn[graph.edgeBetween(from, to)],
  );
}

/** A layer's lines, if there are any, all hang together, and they reach every node of `including`. */
export function oneNetwork(layer: MarkLayer, including?: CellSet): Rule {
  const noun = including?.noun ?? "lines";
  return defineRule({
    id: "one-network",
    text: `All ${noun} must be joined into one network.`,
    scopes: wholeGrid,
    says: () => `the ${noun} must all be joined into one network`,
    check: (board) =>
      strays(piecesOf(board, layer, including)).map((piece) => ({
        message: `these ${noun} are cut off from the others`,
        cells: cellsAtAll(latticeOf(board.grid, layer.place), piece),
      })),
    encode(model) {
      const { graph } = latticeOf(model.grid, layer.place);
      const drawn = model.marked(layer);
      const wanted = including?.lits(model);
      // The propagator needs a variable of its own for each node, which `model.some` does not promise.
      const nodes = graph.cells.map((node) => {
        const causes = [...pick(drawn, graph.edgesAt[node]), wanted?.[node] ?? FALSE];
        const isIn = model.fresh();
        for (const cause of causes) model.clause(not(cause), isIn);
        model.atLeastOne([not(isIn), ...causes]);
        return isIn;
      });
      model.add(new Connectivity(withEdgeNodes(nodes, graph.edges, drawn)));
    },
  });
}
