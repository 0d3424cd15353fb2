import { defineRule } from "../../../puzzle/rule.js";
import { countOn, pick } from "../../../rules/cell-set.js";
import { tallies } from "../../../rules/tallies.js";
import { cellsNamed } from "../../../techniques/names.js";
import { lights, numbers, sightlines } from "./clues.js";

export const everyCellLit = defineRule({
  id: "all-lit",
  text:
    "A light shines on its own cell, and along its row and column as far as the next black cell or the frame. Every " +
    "white cell must be lit.",
  scopes: (puzzle) => sightlines(puzzle).white.map((cell) => ({ cells: [cell] })),
  says: ({ cells: [cell] }, { grid }) => `some light must shine on ${grid.name(cell)}`,
  check: (board, { cells: [cell] }) =>
    countOn(board, lights, sightlines(board.puzzle).through(cell).flat()) > 0
      ? undefined
      : "no light shines on this cell",
  encode(model, { cells: [cell] }) {
    const hasLight = (corridor: readonly number[]) =>
      model.once(corridor, () => model.some(pick(lights.lits(model), corridor)));
    const [across, down] = sightlines(model.puzzle).through(cell);
    model.clause(hasLight(across), hasLight(down));
  },
});

export const lightsApart = defineRule({
  id: "lights-apart",
  text: "No light may shine on another.",
  scopes: (puzzle) => sightlines(puzzle).corridors.flatMap((cells) => (cells.length > 1 ? { cells } : [])),
  says: ({ cells }, puzzle) => `only one light fits in ${cellsNamed(puzzle, cells)}`,
  check(board, { cells }) {
    const placed = cells.filter((cell) => lights.on(board)[cell]);
    return placed.length > 1 ? { message: "these lights shine on each other", cells: placed } : undefined;
  },
  encode: (model, { cells }) => model.atMostOne(pick(lights.lits(model), cells)),
});

export const lightCount = tallies("light", (clue, puzzle) => `${puzzle.nameOf(clue)} lies beside`, {
  id: "light-count",
  text: "A number on a black cell counts the lights that share an edge with it.",
  clues: numbers,
  counted: lights,
  among: ({ site }, puzzle) => puzzle.grid.neighbours[site].filter((cell) => sightlines(puzzle).isWhite(cell)),
});
