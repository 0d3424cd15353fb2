import { MARKED } from "../../../puzzle/board.js";
import { type Direction, type Grid, OFF, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { cellsWith } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { type BankRule, placesBank } from "../../../rules/placements.js";
import { lineTallies } from "../../../rules/tallies.js";
import { FALSE, not } from "../../../sat/literal.js";
import { lengthsOf, parts, ship, totals } from "./clues.js";
import { MIDDLE, PART_NAMES, partAt, WATER } from "./parts.js";

export const shipCells = cellsWith(ship, "ship cells");

export const bank: BankRule = {
  id: "fleet",
  text: "Each ship of the fleet is used once, and lies straight, across or down.",
  covered: shipCells,
  pieces: (puzzle) => lengthsOf(puzzle).map((length) => ({ picture: MARKED.repeat(length), name: `${length}-cell` })),
};

/** Ships have techniques of their own, which heed the numbers and the water round each ship. */
export const wholeFleet: Rule = { ...placesBank("ship", bank), techniques: [] };

export const shipCount = lineTallies("ship cell", {
  id: "ship-count",
  text: "A number outside the grid counts the cells of its row or column that ships cover.",
  clues: totals,
  counted: shipCells,
});

export const givenCells = cluesGive(ship, [parts], "A cell with waves is water.", ({ token }) =>
  token === WATER ? NOTHING : MARKED,
);

const DIAGONAL: readonly Direction[] = ["ne", "se", "sw", "nw"];

export function cornersOf(grid: Grid, cell: number): number[] {
  return DIAGONAL.map((way) => grid.step(cell, way)).filter((other) => other !== OFF);
}

export const shipsApart = defineRule({
  id: "no-touching",
  text: "No two ships touch, not even at a corner.",
  scopes: ({ grid }) => grid.cells.map((cell) => ({ cells: [cell, ...cornersOf(grid, cell)] })),
  says: () => "ship cells never meet at a corner",
  check(board, { cells }) {
    // Each contact is reported at its upper cell only.
    const afloat = cells.filter((cell) => cell >= cells[0] && board.marked(ship)[cell]);
    if (afloat[0] !== cells[0] || afloat.length === 1) return undefined;
    return { message: "these ship cells meet at a corner", cells: afloat };
  },
  encode(model, { cells: [centre, ...corners] }) {
    const lits = model.marked(ship);
    for (const corner of corners) model.clause(not(lits[centre]), not(lits[corner]));
  },
});

export const partsFit = defineRule({
  id: "ship-parts",
  text: "A given part is what its shape shows: an end, a middle part (a square) or a whole ship (a circle). A diamond is any part.",
  scopes: (puzzle) =>
    puzzle
      .clues(parts)
      .filter(({ token }) => token in PART_NAMES)
      .map((clue) => ({ ...clue, cells: [clue.site, ...puzzle.grid.neighbours[clue.site]] })),
  says: ({ site, token }, { grid }) => `${grid.name(site)} is ${PART_NAMES[token]}`,
  check(board, { site, token }) {
    const isRight = partAt(board.grid, board.marked(ship), site) === token;
    return isRight ? undefined : `${board.grid.name(site)} must be ${PART_NAMES[token]}`;
  },
  encode(model, { site, token }) {
    const beside = ORTHOGONAL.map((way) => model.marked(ship)[model.grid.step(site, way)] ?? FALSE);
    beside.forEach((lit, side) => {
      if (token !== MIDDLE) model.clause(opposite(ORTHOGONAL[side]) === token ? lit : not(lit));
      else {
        const next = beside[(side + 1) % 4];
        model.clause(lit, next);
        model.clause(not(lit), not(next));
      }
    });
  },
});
