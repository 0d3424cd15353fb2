import { Connectivity } from "../../../propagators/connectivity.js";
import { withEdgeNodes } from "../../../propagators/graph.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { letter } from "../../../puzzle/kinds.js";
import { defineRule, wholeGrid } from "../../../puzzle/rule.js";
import { drawnRegions } from "../../../rules/regions.js";
import { FALSE, not, TRUE } from "../../../sat/literal.js";
import { fence } from "./fences.js";
import { goat, wolf } from "./looks.js";

export const animals = inCells(letter({ figures: { G: goat, W: wolf } }));

export const kindsApart = defineRule({
  id: "kinds-apart",
  text: "The fences divide the grid into regions. Different kinds of animal, or different letters, never share a region.",
  scopes: wholeGrid,
  says: () => "a fence must part animals of different kinds",
  check: (board) =>
    drawnRegions(board)
      .all.filter((cells) => new Set(cells.flatMap((cell) => board.puzzle.values(animals)[cell] ?? [])).size > 1)
      .map((cells) => ({ message: "this region holds animals of different kinds", cells })),
  // Each cell carries the number of its region's kind, a bit at a time.
  encode(model) {
    const { grid, puzzle } = model;
    const kinds = [...new Set(puzzle.clues(animals).map((clue) => clue.value))];
    for (let bit = 1; bit < kinds.length; bit *= 2) {
      const lits = puzzle
        .values(animals)
        .map((kind) => (kind === undefined ? model.fresh() : kinds.indexOf(kind) & bit ? TRUE : FALSE));
      model.marked(fence).forEach((fenced, edge) => {
        const ends = grid.edges[edge];
        model.clause(fenced, lits[ends[0]], not(lits[ends[1]]));
        model.clause(fenced, not(lits[ends[0]]), lits[ends[1]]);
      });
    }
  },
});

export const noEmptyRegion = defineRule({
  id: "no-empty-region",
  text: "Every region holds at least one animal.",
  scopes: wholeGrid,
  says: () => "no region may be left without an animal",
  check: (board) =>
    drawnRegions(board)
      .all.filter((cells) => cells.every((cell) => board.puzzle.values(animals)[cell] === undefined))
      .map((cells) => ({ message: "this region holds no animal", cells })),
  // All cells with animals count as one more node, which every other cell must reach.
  encode(model) {
    const { grid, puzzle } = model;
    const edges = [...grid.edges, ...puzzle.clues(animals).map(({ site }) => [site, grid.size] as const)];
    const open = edges.map((_, edge) => not(model.marked(fence)[edge] ?? FALSE));
    model.add(new Connectivity(withEdgeNodes(new Array(grid.size + 1).fill(TRUE), edges, open)));
  },
});
