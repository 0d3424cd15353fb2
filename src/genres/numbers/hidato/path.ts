import type { Board } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import type { Model } from "../../../puzzle/model.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Fault, type Scope } from "../../../puzzle/rule.js";
import { holding } from "../../../rules/fillings.js";
import { surroundings } from "../../../rules/touching.js";
import { type Lit, not } from "../../../sat/literal.js";
import { givens, lastNumber, numbers } from "./cells.js";
import { pathTechniques } from "./techniques/index.js";

/** The numbers from one given to the next, or to an end of the path. Its cells are those of the givens. */
interface Leg extends Scope {
  readonly low: number;
  readonly high: number;
}

function legsOf(puzzle: Puzzle): Leg[] {
  const last = lastNumber(puzzle);
  const cellOf = new Map(puzzle.clues(givens).map(({ site, value }) => [value, site]));
  const stops = range(last, 1).filter((number) => number === 1 || number === last || cellOf.has(number));
  const spans = last === 1 ? [[1, 1]] : stops.slice(1).map((high, at) => [stops[at], high]);
  return spans.map(([low, high]) => ({ low, high, cells: [low, high].flatMap((number) => cellOf.get(number) ?? []) }));
}

/** What is wrong with one number, or between it and the one before. */
function faultAt(board: Board, number: number): Fault | undefined {
  const byToken = board.once(faultAt, () => grouped(board.grid.cells, (cell) => board.tokens(numbers)[cell]));
  const [before, own] = [number - 1, number].map((each) => byToken.get(String(each)) ?? []);
  if (own.length === 0) return `no cell holds ${number}`;
  if (own.length > 1) return { message: `${number} is used more than once`, cells: own };
  if (before.length !== 1 || board.grid.around(own[0]).includes(before[0])) return undefined;
  return { message: `${number - 1} does not touch ${number}`, cells: [...before, ...own] };
}

/** Wherever one of `from` holds, so does one of `to` in a cell that touches it. Cells that are ruled out cost nothing. */
function postTouching(model: Model, from: readonly Lit[], to: readonly Lit[]): void {
  for (const { centre, around } of surroundings(model.puzzle)) {
    if (model.known(from[centre]) < 0) continue;
    const clause = [not(from[centre])];
    for (const cell of around) clause.push(to[cell]);
    model.atLeastOne(clause);
  }
}

export const numbersFormPath = defineRule<Leg>({
  id: "number-path",
  text: "Each number is used exactly once, and consecutive numbers stand in cells that share an edge or a corner.",
  techniques: pathTechniques(),
  scopes: legsOf,
  says: ({ low, high }) => `the numbers from ${low} to ${high} stand once each, and each touches the next`,
  check(board, { low, high }) {
    // The lowest number is the leg before's to report.
    const first = low === 1 ? low : low + 1;
    return range(high - first + 1, first).flatMap((number) => faultAt(board, number) ?? []);
  },
  encode(model, { low, high }) {
    const offset = numbers.tokens(model.puzzle).length - 1 - lastNumber(model.puzzle);
    const places = range(high - low + 1, low).map((number) =>
      holding(model, numbers, model.grid.cells, offset + number),
    );
    const links = range(high - low);
    // In this order each sweep rules out the cells that are too far from its end, and the next posts nothing for them.
    for (const lits of [places[0], places[high - low]]) model.exactlyOne(lits);
    for (const at of links) postTouching(model, places[at + 1], places[at]);
    for (const at of links.toReversed()) postTouching(model, places[at], places[at + 1]);
    for (const lits of places.slice(1, -1)) model.exactlyOne(lits);
  },
});
