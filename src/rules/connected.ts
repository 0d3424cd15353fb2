import { Connectivity } from "../propagators/connectivity.js";
import { litGraph, withEdgeNodes } from "../propagators/graph.js";
import { type Board, type MarkLayer, sheetCount } from "../puzzle/board.js";
import { type Grid, range } from "../puzzle/grid.js";
import { type Lattice, latticeOf } from "../puzzle/lattice.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, wholeGrid } from "../puzzle/rule.js";
import { groupsOf, strays } from "../puzzle/shapes.js";
import { stretchesBySite } from "../puzzle/stretches.js";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.js";
import { cutOff, withBorderNode } from "../techniques/connection/cut-off.js";
import { onlyWayOut, sealedPocket } from "../techniques/connection/small-areas.js";
import { marksOfSet } from "../techniques/set-view.js";
import type { Technique } from "../techniques/technique.js";
import type { CellSet } from "./cell-set.js";

function latticeOfSet(grid: Grid, { place = "cell" }: CellSet): Lattice {
  return latticeOf(grid, place);
}

/** The cells to point at for some nodes. */
export function cellsAtAll(lattice: Lattice, nodes: readonly number[]): number[] {
  return [...new Set(nodes.flatMap((node) => lattice.cellsAt(node)))];
}

function connectionTechniques(set: CellSet, toBorder: boolean, groupNoun = `group of ${set.noun}`): Technique[] {
  if (set.place === "corner" || marksOfSet(set) === undefined) return [];
  return [sealedPocket, onlyWayOut, cutOff].map((make) => make({ set, groupNoun, toBorder }));
}

/**
 * The cells, or corners, form one group on each sheet. Unless `mayBeEmpty`, there is at least one. Hints call a part
 * of it by `groupNoun`: "the sea at r1c1".
 */
export function connected(
  set: CellSet,
  { id = "connected", mayBeEmpty = false, groupNoun = set.groupNoun } = {},
): Rule {
  const ofCorners = set.place === "corner";
  const sheetsOf = (puzzle: Puzzle): number => (ofCorners ? 1 : sheetCount(puzzle));
  return defineRule({
    id,
    text: `All ${set.noun} must form one group, joined ${ofCorners ? "along grid lines" : "through shared edges"}.`,
    techniques: connectionTechniques(set, false, groupNoun),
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

/** Each group of the nodes whose literals hold touches the border of the graph. */
export function postReachingBorder(model: Model, graph: Grid, lits: readonly Lit[]): void {
  model.add(new Connectivity(litGraph(withBorderNode(graph), [...lits, TRUE])));
}

export function reachesBorder(set: CellSet, id = "reaches-border"): Rule {
  const joined = set.place === "corner" ? "along grid lines" : "through shared edges";
  return defineRule({
    id,
    text: `Every group of ${set.noun}, joined ${joined}, must touch the border of the grid.`,
    techniques: connectionTechniques(set, true, set.groupNoun),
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
    encode: (model) => postReachingBorder(model, latticeOfSet(model.grid, set).graph, set.lits(model)),
  });
}

/** What can be drawn between two nodes: a stretch, or a link that is part of none. */
interface Join {
  readonly site: number;
  readonly ends: readonly [number, number];
}

function joinsOf(puzzle: Puzzle, layer: MarkLayer): Join[] {
  const stretches = stretchesBySite(puzzle, layer);
  const { edges } = latticeOf(puzzle.grid, layer.place).graph;
  const joins: Join[] = [];
  for (let site = 0; site < edges.length; site++) {
    const stretch = stretches[site];
    if (stretch === undefined || stretch.sites[0] === site) joins.push({ site, ends: stretch?.ends ?? edges[site] });
  }
  return joins;
}

/** The nodes of each separate piece of a layer's lines. One of `including` that no line touches is a piece too. */
export function piecesOf(board: Board, layer: MarkLayer, including?: CellSet): number[][] {
  const drawn = board.marked(layer);
  const wanted = including?.on(board);
  const joined = latticeOf(board.grid, layer.place).graph.cells.map((): number[] => []);
  for (const { site, ends } of joinsOf(board.puzzle, layer)) {
    if (!drawn[site]) continue;
    joined[ends[0]].push(ends[1]);
    joined[ends[1]].push(ends[0]);
  }
  return groupsOf(joined, (node) => wanted?.[node] || joined[node].length > 0);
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
      const drawn = model.marked(layer);
      const joins = joinsOf(model.puzzle, layer).filter(({ site }) => model.known(drawn[site]) >= 0);
      // The graph has only the nodes that may be in, which are numbered anew.
      const renamed = new Map<number, number>();
      const causes: Lit[][] = [];
      const enter = (node: number, cause: Lit): number => {
        const index = renamed.get(node) ?? causes.push([]) - 1;
        renamed.set(node, index);
        causes[index].push(cause);
        return index;
      };
      including?.lits(model).forEach((lit, node) => {
        if (lit !== FALSE) enter(node, lit);
      });
      const links = joins.map(({ site }) => drawn[site]);
      const ends = joins.map(({ ends }, at) => [enter(ends[0], links[at]), enter(ends[1], links[at])] as const);
      const nodes = causes.map((lits) => {
        const isIn = model.some(lits);
        // The propagator needs a variable of its own for each node.
        return model.known(isIn) === 0 && lits.includes(isIn) ? copyOf(model, isIn) : isIn;
      });
      model.add(new Connectivity(withEdgeNodes(nodes, ends, links)));
    },
  });
}

function copyOf(model: Model, lit: Lit): Lit {
  const copy = model.fresh();
  model.clause(not(lit), copy);
  model.clause(lit, not(copy));
  return copy;
}
