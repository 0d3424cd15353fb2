import { Connectivity } from "../../../propagators/connectivity.js";
import { litGraph } from "../../../propagators/graph.js";
import { border } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule } from "../../../puzzle/rule.js";
import { givenMarks } from "../../../rules/givens.js";
import {
  borderInside,
  cluesInRegion,
  everyRegionOwned,
  type Members,
  postOutline,
} from "../../../rules/owned-regions.js";
import { drawnRegions } from "../../../rules/regions.js";
import { type Lit, TRUE } from "../../../sat/literal.js";
import { edgesOf } from "../../../techniques/areas/flood.js";
import { type Circle, centres, territoryOf } from "./centres.js";
import { opposite } from "./points.js";

/** A cell and its opposite share one literal, so the galaxy is symmetric from the start. */
function membersOf(model: Model, circle: Circle): Members {
  return model.once(circle, ({ grid, puzzle }) => {
    const members = new Map(circle.cells.map((cell) => [cell, TRUE]));
    for (const cell of territoryOf(puzzle, circle)) {
      if (!members.has(cell)) members.set(cell, members.get(opposite(grid, circle.value, cell)) ?? model.fresh());
    }
    return members;
  });
}

/** A symmetric region is connected just if its pairs of opposite cells are, which halves the graph. */
function postConnected(model: Model, members: Members): void {
  const lits = [...new Set(members.values())];
  const nodes = new Map<Lit | undefined, number>(lits.map((lit, node) => [lit, node]));
  const neighbours = lits.map(() => new Set<number>());
  for (const [cell, lit] of members) {
    for (const next of model.grid.neighbours[cell]) {
      const [from = 0, to = from] = [nodes.get(lit), nodes.get(members.get(next))];
      if (to !== from) neighbours[from].add(to);
    }
  }
  const isStar = neighbours[0].size === lits.length - 1;
  if (!isStar)
    model.add(
      new Connectivity(
        litGraph(
          neighbours.map((set) => [...set]),
          lits,
        ),
      ),
    );
}

function isCut(board: Board, { cells }: Circle): boolean {
  return edgesOf(board.grid, cells).inner.some((edge) => board.marked(border)[edge]);
}

export const circlesUncut = givenMarks("circles-uncut", "No border runs through a circle.", (puzzle) =>
  puzzle
    .clues(centres)
    .flatMap(({ cells, layer, site }) =>
      edgesOf(puzzle.grid, cells).inner.map((at) => ({ cells, layer, site, mark: border, at, token: NOTHING })),
    ),
);

export const everyGalaxyCentred = everyRegionOwned("circle", {
  id: "one-circle",
  text: "Each galaxy holds exactly one circle.",
  layer: centres,
  home: "the galaxy of one circle",
  regions: (model) => model.puzzle.clues(centres).map((circle) => membersOf(model, circle)),
});

export const galaxiesSymmetric = defineRule<Circle>({
  id: "half-turn",
  text: "After a half turn about its circle, a galaxy covers the very same cells. Borders run only between different galaxies.",
  scopes: (puzzle) => puzzle.clues(centres),
  says: (circle, puzzle) =>
    `${puzzle.nameOf(circle)} has a galaxy to itself, which a half turn about it leaves the same`,
  check(board, circle) {
    const { puzzle, grid } = board;
    const { byCell } = drawnRegions(board);
    const cells = byCell[circle.cells[0]];
    const other = cluesInRegion(board, centres, cells[0]).find((each) => each !== circle);
    if (other !== undefined)
      return { message: `${puzzle.nameOf(circle)} shares a region with ${puzzle.nameOf(other)}`, cells };
    const odd = cells.filter((cell) => byCell[opposite(grid, circle.value, cell)] !== cells);
    if (odd.length === 0) return isCut(board, circle) ? undefined : borderInside(board, cells);
    return {
      message: `the region of ${puzzle.nameOf(circle)} lacks the cell opposite ${grid.name(odd[0])}`,
      cells: odd,
    };
  },
  encode(model, circle) {
    const members = membersOf(model, circle);
    postOutline(model, members);
    postConnected(model, members);
  },
});
