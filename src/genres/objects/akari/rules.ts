import { OFF } from "../../../puzzle/grid.js";
import type { Model } from "../../../puzzle/model.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Scope } from "../../../puzzle/rule.js";
import { countOn, pick } from "../../../rules/cell-set.js";
import { byPattern, EITHER } from "../../../rules/patterns.js";
import { tallies } from "../../../rules/tallies.js";
import type { Lit } from "../../../sat/literal.js";
import { cellsNamed } from "../../../techniques/names.js";
import { lights, numbers, sightlines } from "./clues.js";

/** Each white cell, with the indexes of its two corridors. */
function crossings(puzzle: Puzzle): (Scope & { readonly corridors: readonly number[] })[] {
  const { white, corridors } = sightlines(puzzle);
  const met = new Int32Array(2 * puzzle.grid.size).fill(OFF);
  corridors.forEach((cells, index) => {
    for (let at = 0; at < cells.length; at++) met[2 * cells[at] + (met[2 * cells[at]] === OFF ? 0 : 1)] = index;
  });
  return white.map((cell) => ({ cells: [cell], corridors: [met[2 * cell], met[2 * cell + 1]] }));
}

function litCorridors(model: Model): Lit[] {
  return model.someOfEach(lights.lits(model), sightlines(model.puzzle).corridors);
}

export const everyCellLit = defineRule({
  id: "all-lit",
  text:
    "A light shines on its own cell, and along its row and column as far as the next black cell or the frame. Every " +
    "white cell must be lit.",
  scopes: crossings,
  says: ({ cells: [cell] }, { grid }) => `some light must shine on ${grid.name(cell)}`,
  check: (board, { cells: [cell] }) =>
    countOn(board, lights, sightlines(board.puzzle).through(cell).flat()) > 0
      ? undefined
      : "no light shines on this cell",
  encode: byPattern(EITHER, litCorridors, ({ corridors }) => corridors),
});

export const lightsApart = defineRule({
  id: "lights-apart",
  text: "No light may shine on another.",
  scopes: (puzzle) =>
    sightlines(puzzle)
      .corridors.filter((cells) => cells.length > 1)
      .map((cells) => ({ cells })),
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
