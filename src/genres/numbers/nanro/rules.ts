import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { allChoices, choicesAlong } from "../../../rules/fillings.js";
import { edgesAcrossBorders, regionLabels, regionsOf } from "../../../rules/outlined-regions.js";
import { ClausePattern } from "../../../sat/clause-pattern.js";
import { FALSE, type Lit, negated, not, TRUE } from "../../../sat/literal.js";
import { some } from "../../../techniques/latin/token-names.js";
import { unlikeNeighbours } from "../../../techniques/latin/unlike-neighbours.js";
import { filled, numbers } from "./cells.js";
import { countingTechniques } from "./techniques/counting.js";

/** A cell holds a number just if it is filled, and its region has that many numbers and no more. */
const HOLDS_THE_COUNT = new ClausePattern(4, ([holds, isFilled, reaches, exceeds]) => [
  [not(holds), reaches],
  [not(holds), not(exceeds)],
  [holds, not(isFilled), not(reaches), exceeds],
]);

export const countsItsRegion = defineRule({
  id: "counts-own-region",
  text: "Every outlined region holds at least one number, and each number tells how many cells of its region hold one.",
  techniques: countingTechniques(),
  scopes: regionsOf,
  says: ({ name }) => `${name} has numbers, and each of them counts them all`,
  check(board, { cells, name }) {
    const held = cells.filter((cell) => filled.on(board)[cell]);
    if (held.length === 0) return `${name} has no number`;
    const wrong = held.filter((cell) => Number(board.tokens(numbers)[cell]) !== held.length);
    if (wrong.length === 0) return undefined;
    return {
      message: `${name} has ${some(held.length, "numbered cell")}, so each must hold ${held.length}`,
      cells: wrong,
    };
  },
  encode(model, { cells }) {
    const choices = choicesAlong(model, numbers, cells);
    const lits = pick(filled.lits(model), cells);
    const given = Math.max(...choices.map((each) => each.findIndex((lit) => model.known(lit) > 0)));
    if (given > cells.length) return model.clause(FALSE);
    // By a count, that the region has at least so many numbers.
    const atLeast = range(numbers.tokens(model.puzzle).length + 1).map((count) => {
      if (count <= Math.max(1, given)) return TRUE;
      return given > 0 || count > cells.length ? FALSE : model.fresh();
    });
    model.count([...lits, ...negated(atLeast.slice(1, cells.length + 1))], cells.length);
    const inputs: Lit[] = [];
    for (let count = 1; count < atLeast.length - 1; count++) {
      const reaches = atLeast[count];
      const exceeds = atLeast[count + 1];
      model.clause(reaches, not(exceeds));
      for (let at = 0; at < cells.length; at++) inputs.push(choices[at][count], lits[at], reaches, exceeds);
    }
    model.fit(HOLDS_THE_COUNT, inputs);
  },
});

function isAcrossBorder(puzzle: Puzzle, cell: number, other: number): boolean {
  return puzzle.values(regionLabels)[cell] !== puzzle.values(regionLabels)[other];
}

export const differsAcrossBorders = defineRule({
  id: "unlike-across-borders",
  text: "Two cells that share an edge but lie in different regions never hold the same number.",
  techniques: [
    unlikeNeighbours(numbers, {
      id: "equal-across-border",
      name: "Across the border",
      text: "Once a number is written, strike it from the cells beside it in other regions.",
      repeatable: NOTHING,
      unlike: (puzzle, cell) => puzzle.grid.neighbours[cell].filter((other) => isAcrossBorder(puzzle, cell, other)),
      why: ({ grid }, cell) => `${grid.name(cell)} has one across the border`,
      clash: "and meet across a border",
    }),
  ],
  scopes: edgesAcrossBorders,
  says: ({ cells: [cell, other] }, { grid }) =>
    `${grid.name(cell)} and ${grid.name(other)} do not hold the same number`,
  check(board, { cells }) {
    const [token, other] = pick(board.tokens(numbers), cells);
    return token === other && token !== NOTHING ? "equal numbers meet across a border" : undefined;
  },
  encode(model, { cells }) {
    const choices = allChoices(model, numbers);
    const own = choices[cells[0]];
    const other = choices[cells[1]];
    for (let index = 1; index < own.length; index++) model.clause(not(own[index]), not(other[index]));
  },
});
