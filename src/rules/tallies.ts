import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import { type CellSet, countOn, pick } from "./cell-set.js";
import { type CountRule, counts } from "./counts.js";
import { type Group, lineBeside } from "./line-contents.js";

/** Such as "exactly 2 mines" or "no mines". */
export function exactly(amount: number, one: string, { noun }: CellSet): string {
  return `${amount === 0 ? "no" : `exactly ${amount}`} ${amount === 1 ? one : noun}`;
}

/** `counts` for objects, with hints such as "the 2 at r4c5 touches exactly 2 mines". `opening` is all before the number. */
export function tallies<T>(one: string, opening: (clue: Clue<T>, puzzle: Puzzle) => string, rule: CountRule<T>): Rule {
  return {
    ...counts(rule),
    says({ clue, wanted }: Scope & { readonly clue: Clue<T>; readonly wanted: number }, puzzle: Puzzle) {
      return `${opening(clue, puzzle)} ${exactly(wanted, one, rule.counted)}`;
    },
  };
}

/** Outside clues count the objects in their line. */
export function lineTallies(one: string, rule: CountRule<number>): Rule {
  return tallies(one, (clue) => `${lineBeside(clue)} holds`, rule);
}

export interface QuotaRule {
  readonly id: string;
  readonly text: string;
  readonly counted: CellSet;
  groups(puzzle: Puzzle): readonly Group[];
  /** A fixed number, or the layer of the whole puzzle that states it. A puzzle that states none is not limited. */
  readonly amount: number | ClueLayer<number>;
}

export function quotaOf({ amount }: QuotaRule, puzzle: Puzzle): number | undefined {
  return typeof amount === "number" ? amount : puzzle.values(amount)[0];
}

/** Each group holds the same number of objects. */
export function countInEach(one: string, rule: QuotaRule): Rule {
  const { id, text, counted } = rule;
  return defineRule({
    id,
    text,
    scopes(puzzle) {
      const wanted = quotaOf(rule, puzzle);
      return wanted === undefined ? [] : rule.groups(puzzle).map((group) => ({ ...group, wanted }));
    },
    says: ({ name, wanted }) => `${name} holds ${exactly(wanted, one, counted)}`,
    check(board, { name, cells, wanted }) {
      const found = countOn(board, counted, cells);
      return found === wanted ? undefined : `${name} must hold ${exactly(wanted, one, counted)}, but holds ${found}`;
    },
    encode: (model, { cells, wanted }) => model.count(pick(counted.lits(model), cells), wanted),
  });
}
