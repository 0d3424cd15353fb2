import { NOTHING } from "../../../puzzle/kinds.js";
import { defineRule } from "../../../puzzle/rule.js";
import { givenMarks } from "../../../rules/givens.js";
import { lineTallies } from "../../../rules/tallies.js";
import { not } from "../../../sat/literal.js";
import { filled, mercury, totals, tubes, tubesByCell } from "./clues.js";

export const onlyInTubes = givenMarks(
  "outside-thermometers",
  "A cell that is in no thermometer stays empty.",
  (puzzle) =>
    puzzle.grid.cells
      .filter((cell) => tubesByCell(puzzle)[cell] === undefined)
      .map((cell) => ({ cells: [cell], mark: mercury, at: cell, token: NOTHING })),
);

export const risesFromBulb = defineRule({
  id: "from-the-bulb",
  text: "Each thermometer is filled from its round bulb towards its tip, with no gap. It may be empty, partly filled or full.",
  scopes: (puzzle) => puzzle.clues(tubes),
  says: (clue, puzzle) => `${puzzle.nameOf(clue)} fills from its bulb with no gap`,
  check(board, clue) {
    const isFilled = filled.on(board);
    const gap = clue.cells.find((cell, at) => !isFilled[cell] && isFilled[clue.cells[at + 1]]);
    return gap === undefined ? undefined : `${board.puzzle.nameOf(clue)} has a gap at ${board.grid.name(gap)}`;
  },
  encode(model, { cells }) {
    const lits = filled.lits(model);
    for (let at = 1; at < cells.length; at++) model.clause(not(lits[cells[at]]), lits[cells[at - 1]]);
  },
});

export const filledCount = lineTallies("filled cell", {
  id: "filled-count",
  text: "A number outside the grid counts the filled cells of its row or column.",
  clues: totals,
  counted: filled,
});
