import { Connectivity } from "../propagators/connectivity.js";
import { litGraph } from "../propagators/graph.js";
import { sheetCount } from "../puzzle/board.js";
import { range } from "../puzzle/grid.js";
import { defineRule, type Rule, wholeGrid } from "../puzzle/rule.js";
import { groupsOf, strays } from "../puzzle/shapes.js";
import { TRUE } from "../sat/literal.js";
import type { CellSet } from "./cell-set.js";

/** The cells form one group on each sheet. Unless `mayBeEmpty`, there is at least one. */
export function connected(set: CellSet, { id = "connected", mayBeEmpty = false } = {}): Rule {
  return defineRule({
    id,
    text: `All ${set.noun} must form one group, joined through shared edges.`,
    scopes: (puzzle) => range(sheetCount(puzzle)).map((sheet) => ({ cells: [], offset: sheet * puzzle.grid.size })),
    says: ({ offset }, puzzle) =>
      `the ${set.noun}${sheetCount(puzzle) > 1 ? ` of grid ${offset / puzzle.grid.size + 1}` : ""} must all be connected`,
    check(board, { offset }) {
      const inside = set.on(board);
      const groups = groupsOf(board.grid.neighbours, (cell) => inside[offset + cell]);
      if (groups.length === 0 && !mayBeEmpty) return `there are no ${set.noun}`;
      return strays(groups).map((group) => ({
        message: `these ${set.noun} are cut off from the others`,
        cells: group.map((cell) => offset + cell),
      }));
    },
    encode(model, { offset }) {
      const lits = set.lits(model).slice(offset, offset + model.grid.size);
      if (!mayBeEmpty) model.atLeastOne(lits);
      model.add(new Connectivity(litGraph(model.grid.neighbours, lits)));
    },
  });
}

export function reachesBorder(set: CellSet, id = "reaches-border"): Rule {
  return defineRule({
    id,
    text: `Every group of ${set.noun}, joined through shared edges, must touch the border of the grid.`,
    scopes: wholeGrid,
    says: () => `all ${set.noun} must reach the border`,
    check(board) {
      const inside = set.on(board);
      return groupsOf(board.grid.neighbours, (cell) => inside[cell])
        .filter((group) => !group.some((cell) => board.grid.onBorder(cell)))
        .map((cells) => ({ message: `these ${set.noun} are shut off from the border`, cells }));
    },
    encode(model) {
      const { grid } = model;
      const neighbours = grid.neighbours.map((list, cell) => (grid.onBorder(cell) ? [...list, grid.size] : list));
      neighbours.push(grid.cells.filter((cell) => grid.onBorder(cell)));
      model.add(new Connectivity(litGraph(neighbours, [...set.lits(model), TRUE])));
    },
  });
}
