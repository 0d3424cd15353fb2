import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import type { Rule, Scope } from "../puzzle/rule.js";
import type { CellSet } from "./cell-set.js";
import { type CountRule, counts } from "./counts.js";
import { lineBeside } from "./line-contents.js";

/** Such as "exactly 2 mines" or "no mines". */
export function exactly(amount: number, one: string, { noun }: CellSet): string {
  return `${amount === 0 ? "no" : `exactly ${amount}`} ${amount === 1 ? one : noun}`;
}

/** `counts` for objects, with hints such as "the 2 at r4c5 touches exactly 2 mines". `opening` is all before the number. */
export function tallies<T>(one: string, opening: (clue: Clue<T>, puzzle: Puzzle) => string, rule: CountRule<T>): Rule {
  return {
    ...counts({ ...rule, one }),
    says({ clue, wanted }: Scope & { readonly clue: Clue<T>; readonly wanted: number }, puzzle: Puzzle) {
      return `${opening(clue, puzzle)} ${exactly(wanted, one, rule.counted)}`;
    },
  };
}

/** Outside clues count the objects in their line. */
export function lineTallies(one: string, rule: CountRule<number>): Rule {
  return tallies(one, (clue) => `${lineBeside(clue)} holds`, rule);
}
