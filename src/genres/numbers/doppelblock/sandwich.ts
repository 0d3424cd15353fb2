import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import { type Board, MARKED } from "../../../puzzle/board.js";
import { outside } from "../../../puzzle/clue-layer.js";
import { number } from "../../../puzzle/kinds.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { postPattern } from "../../../rules/line-pattern.js";
import { FALSE } from "../../../sat/literal.js";
import { numbers } from "./cells.js";
import { sandwichTechniques } from "./techniques.js";

export const sumClues = outside(["top", "left"], number());

/** The sum between the two shaded cells of a line; undefined unless it has just two. */
export function sandwichedSum(board: Board, cells: readonly number[]): number | undefined {
  const tokens = cells.map((cell) => board.tokens(numbers)[cell]);
  if (tokens.filter((token) => token === MARKED).length !== 2) return undefined;
  const between = tokens.slice(tokens.indexOf(MARKED) + 1, tokens.lastIndexOf(MARKED));
  return between.reduce((sum, token) => sum + Number(token), 0);
}

const [BEFORE, AFTER, BETWEEN] = [0, 1, 2];

/** Symbol 0 is a shaded cell, and any other is its number. Between the shaded cells a state is `BETWEEN` plus the sum so far. */
function sandwiching(sum: number, length: number, symbols: number): Automaton {
  return {
    length,
    symbols,
    step(state, symbol) {
      if (symbol === 0) return state === BEFORE ? BETWEEN : state === BETWEEN + sum ? AFTER : DEAD;
      if (state < BETWEEN) return state;
      return state + symbol > BETWEEN + sum ? DEAD : state + symbol;
    },
    accepts: (state) => state === AFTER,
  };
}

/** The rule `lines` must put two shaded cells and each number once in each line. */
export function sumsBetweenShading(lines: Rule): Rule {
  return defineRule({
    id: "sum-between",
    text:
      "A number outside the grid is the sum of the numbers between the two shaded cells of its row or column; " +
      "a 0 stands for two shaded cells side by side.",
    techniques: sandwichTechniques(sumClues, lines),
    scopes: (puzzle) => puzzle.clues(sumClues),
    says: (clue) => `${lineBeside(clue)} has a sum of ${clue.value} between its shaded cells`,
    check(board, clue) {
      const sum = sandwichedSum(board, clue.cells);
      if (sum === clue.value) return undefined;
      return `${board.puzzle.nameOf(clue)} finds ${sum === undefined ? "no pair of shaded cells" : `a sum of ${sum}`}`;
    },
    encode(model, { cells, value }) {
      const symbols = numbers.tokens(model.puzzle).length;
      // On a long line a search would take very long to find that all the numbers together fall short.
      if (2 * value > symbols * (symbols - 1)) model.clause(FALSE);
      else {
        const automaton = sandwiching(value, cells.length, symbols);
        postPattern(model, numbers, cells, {
          key: `sandwich ${value} ${cells.length} ${symbols}`,
          automaton,
          firstSingle: 1,
        });
      }
    },
  });
}
