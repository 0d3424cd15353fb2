import { Connectivity } from "../../../propagators/connectivity.js";
import { litGraph } from "../../../propagators/graph.js";
import { yesOrNo } from "../../../puzzle/answers.js";
import { onCorners } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, wholeGrid } from "../../../puzzle/rule.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { pick } from "../../../rules/cell-set.js";
import { postTwoOrNone } from "../../../rules/loop.js";
import { edgesInBlock } from "../../../rules/regions.js";
import { not, TRUE } from "../../../sat/literal.js";

export const fence = yesOrNo("border", "edge", { kind: "border" }, "fenced", "open");
export const posts = onCorners(figures({ o: "dot" }));

/** The corner in the middle of a 2x2 block. */
export function middleOf(grid: Grid, block: readonly number[]): number {
  return grid.corner(grid.x(block[3]), grid.y(block[3]));
}

export const fencesGoOn = defineRule({
  id: "fences-go-on",
  text:
    "A fence turns only at a dot, and may also pass straight through one; a dot need not be used. " +
    "Fences may cross one another or themselves, but never meet at a dot.",
  scopes: (puzzle) =>
    puzzle.grid.blocks.map((cells) => {
      const site = middleOf(puzzle.grid, cells);
      return puzzle.values(posts)[site] ? { cells, layer: posts, site } : { cells, layer: undefined };
    }),
  says({ cells, layer }, { grid }) {
    const where = `at the bottom right corner of ${grid.name(cells[0])}`;
    return layer ? `one fence or none passes the dot ${where}` : `with no dot ${where}, a fence runs straight on there`;
  },
  check(board, { cells, layer }) {
    const arms = pick(board.marked(fence), edgesInBlock(board.grid, cells));
    const count = arms.filter(Boolean).length;
    if (count % 2 === 1) return "a fence ends between these cells";
    if (layer) return count === 4 ? "fences meet at a dot" : undefined;
    return arms[0] === arms[1] ? undefined : "a fence turns where there is no dot";
  },
  encode(model, { cells, layer }) {
    const arms = pick(model.marked(fence), edgesInBlock(model.grid, cells));
    if (layer) postTwoOrNone(model, model.fresh(), arms);
    else for (let arm = 0; arm < 4; arm++) model.clause(not(arms[arm]), arms[arm ^ 1]);
  },
});

/** For each edge, those along which a fence may go on from it. The frame is one more node, after the edges. */
function continuations(puzzle: Puzzle): number[][] {
  const { grid } = puzzle;
  const onward = [...grid.edges, OFF].map((): number[] => []);
  const innerEnds = new Uint8Array(grid.edges.length);
  for (const block of grid.blocks) {
    const edges = edgesInBlock(grid, block);
    const turns = puzzle.values(posts)[middleOf(grid, block)] !== undefined;
    for (let arm = 0; arm < 4; arm++) {
      innerEnds[edges[arm]]++;
      onward[edges[arm]].push(edges[arm ^ 1]);
      if (turns) onward[edges[arm]].push(edges[arm ^ 2], edges[arm ^ 3]);
    }
  }
  innerEnds.forEach((ends, edge) => {
    if (ends === 2) return;
    onward[edge].push(grid.edges.length);
    onward[grid.edges.length].push(edge);
  });
  return onward;
}

export const noFenceRings = defineRule({
  id: "no-rings",
  text: "Every fence starts and ends on the frame of the grid; a closed ring is no fence, even if other fences cross it.",
  scopes: wholeGrid,
  says: () => "every fence must reach the frame",
  check(board) {
    const { edges } = board.grid;
    return groupsOf(continuations(board.puzzle), (edge) => edge === edges.length || board.marked(fence)[edge])
      .filter((piece) => !piece.includes(edges.length))
      .map((piece) => ({
        message: "the fence between these cells does not reach the frame",
        cells: [...new Set(pick(edges, piece).flat())],
      }));
  },
  encode: (model) => model.add(new Connectivity(litGraph(continuations(model.puzzle), [...model.marked(fence), TRUE]))),
});
