import { SHADE } from "../../../codecs/penpa-tools.js";
import { namedMarkLook } from "../../../looks/names.js";
import { inRows, MARKED, withSheetsInOrder } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import { tokenAt } from "../../../puzzle/puzzle.js";

export const clueCopyLook = namedMarkLook("clue-copy", {
  draw({ page, board, site, box, paint }) {
    const clue = page.clueAt("cell", site % board.grid.size);
    return clue === undefined ? [] : page.drawClue(clue, box, paint);
  },
  drawEmpty: () => [],
  covers: (board, layer, cell) => board.marked(layer)[cell],
  sign: (_, { puzzle, grid }, site) => tokenAt(puzzle, "grid", site % grid.size),
  entry: "extra",
  help: "Click twice in a blank grid to put the printed clue there.",
  // The sheets may be filled in any order, but a solution lists them by their first clues.
  normalise(marks, puzzle, layer) {
    const firsts = inRows(marks[layer.name], puzzle.grid.size).map((sheet) => sheet.indexOf(MARKED));
    return withSheetsInOrder(
      puzzle,
      marks,
      range(firsts.length).sort((a, b) => firsts[a] - firsts[b]),
    );
  },
  penpa: () => [
    { ...SHADE, note: "Fill the empty grids in the reading order of their first clues.", entries: () => [] },
  ],
});
