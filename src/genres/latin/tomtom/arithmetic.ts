import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { latinNumbers } from "../../../rules/latin-squares.js";
import { postPattern } from "../../../rules/line-pattern.js";
import { meets, operationsOf, printedTotal, type Total, totals } from "./totals.js";

/** Of the numbers so far. A part that can no longer lead to the result is `Infinity`, or 0 if it is the largest. */
type Tally = readonly [sum: number, product: number, largest: number];

/** Reads a cage's numbers in any order. Subtracting gives 2 × largest − sum, and dividing largest² ÷ product. */
export function reckoning(total: Total, length: number, side: number): Automaton {
  const { result } = total;
  const [adds, subtracts, multiplies, divides] = (["+", "-", "*", "/"] as const).map((operation) =>
    operationsOf(total).includes(operation),
  );
  const tallies: Tally[] = [[0, 1, 0]];
  const states = new Map<string, number>();
  const stepped = (state: number, symbol: number, position: number): number => {
    const [before, number, left] = [tallies[state], symbol + 1, length - position - 1];
    const [sum, product] = [before[0] + number, before[1] * number];
    const mayAdd = adds && sum + left <= result && sum + left * side >= result;
    const maySubtract = subtracts && sum + left + result <= 2 * side;
    const mayMultiply = multiplies && product <= result && result % product === 0;
    const mayDivide = divides && result > 0 && product * result <= side * side;
    if (!(mayAdd || maySubtract || mayMultiply || mayDivide)) return DEAD;
    const tally: Tally = [
      mayAdd || maySubtract ? sum : Infinity,
      mayMultiply || mayDivide ? product : Infinity,
      maySubtract || mayDivide ? Math.max(before[2], number) : 0,
    ];
    const next = states.get(tally.join()) ?? tallies.push(tally) - 1;
    states.set(tally.join(), next);
    return next;
  };
  const steps = new Map<number, number>();
  return {
    length,
    symbols: side,
    step(state, symbol, position) {
      const key = (state * side + symbol) * length + position;
      const next = steps.get(key) ?? stepped(state, symbol, position);
      steps.set(key, next);
      return next;
    },
    accepts(state) {
      const [sum, product, largest] = tallies[state];
      return (
        (adds && sum === result) ||
        (subtracts && 2 * largest - sum === result) ||
        (multiplies && product === result) ||
        (divides && largest * largest === product * result)
      );
    },
  };
}

export function cageName({ token, cells }: Clue<Total>, { grid }: Puzzle): string {
  return `the ${printedTotal(token)} cage at ${grid.name(cells[0])}`;
}

const BY = { "+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing" };

function demandOf({ operation, result }: Total, cells: number): string {
  return cells === 1 ? `${result}` : `${result} by ${operation ? BY[operation] : "one of the four operations"}`;
}

export const makesTotals = defineRule<Clue<Total>>({
  id: "cage-totals",
  text:
    "The numbers of an outlined cage make the small number in its corner by the operation shown, or by any of " +
    "+, −, × and ÷ if none is. To subtract or divide, begin with the largest and take all the others from it. " +
    "A cage may hold a number twice.",
  scopes: (puzzle) => puzzle.clues(totals),
  says: (clue, { grid }) => `the cage at ${grid.name(clue.cells[0])} makes ${demandOf(clue.value, clue.cells.length)}`,
  check(board, { cells, value }) {
    const held = pick(board.tokens(latinNumbers), cells);
    if (meets(value, held.map(Number))) return undefined;
    return `the cage at ${board.grid.name(cells[0])} must make ${demandOf(value, cells.length)}, but holds ${listed(held)}`;
  },
  encode(model, { cells, token, value }) {
    const side = model.grid.width;
    const key = `cage ${side} ${cells.length} ${token}`;
    postPattern(model, latinNumbers, cells, { key, automaton: reckoning(value, cells.length, side) });
  },
});
