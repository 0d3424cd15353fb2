import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import type { Rule, Scope } from "../puzzle/rule.js";
import { type CountRule, counts } from "./counts.js";
import { lineBeside } from "./line-contents.js";

/** `counts` for objects, with hints such as "the 2 at r4c5 touches exactly 2 mines". `opening` is all before the number. */
export function tallies<T>(one: string, opening: (clue: Clue<T>, puzzle: Puzzle) => string, rule: CountRule<T>): Rule {
  return {
    ...counts(rule),
    says({ clue, wanted }: Scope & { readonly clue: Clue<T>; readonly wanted: number }, puzzle: Puzzle) {
      const amount = wanted === 0 ? "no" : `exactly ${wanted}`;
      return `${opening(clue, puzzle)} ${amount} ${wanted === 1 ? one : rule.counted.noun}`;
    },
  };
}

/** Outside clues count the objects in their line. */
export function lineTallies(one: string, rule: CountRule<number>): Rule {
  return tallies(one, (clue) => `${lineBeside(clue)} holds`, rule);
}
