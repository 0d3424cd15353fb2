import { DistinctSum, MOST_DISTINCT_NUMBERS } from "../propagators/distinct-sum.js";
import type { MarkLayer } from "../puzzle/board.js";
import { readNumber } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, not } from "../sat/literal.js";
import { pick } from "./cell-set.js";
import { aNumber, choicesAlong } from "./fillings.js";
import { allDifferent, type DifferentRule, type Group } from "./line-contents.js";

export interface SumGroup extends Group {
  /** Left out where the group's total is not stated. */
  readonly total?: number;
}

function postTotal(model: Model, layer: MarkLayer, cells: readonly number[], total: number): void {
  const values = layer.tokens(model.puzzle).map(readNumber);
  const indexes = values.flatMap((value, index) => (value === undefined ? [] : index));
  const numbers = values.filter((value) => value !== undefined);
  const choices = choicesAlong(model, layer, cells).map((lits) => pick(lits, indexes));
  if (cells.length === 0 || cells.length > numbers.length) {
    if (cells.length > 0 || total > 0) model.clause(FALSE);
  } else if (numbers.length <= MOST_DISTINCT_NUMBERS) model.add(new DistinctSum(choices, numbers, total));
  else {
    const used = numbers.map((_, index) => model.some(choices.map((lits) => lits[index])));
    model.count(used, cells.length);
    model.sum(used, numbers, total);
  }
}

/** Every cell of a group holds a number, no two the same, and they add up to the group's total. */
export function distinctSums(one: string, rule: DifferentRule<SumGroup>): Rule {
  const { id, text, layer, groups } = rule;
  const different = allDifferent(one, rule);
  return defineRule<SumGroup>({
    id,
    text,
    // A group without its total is a scope of its own, so that a hint brings in the sum only where it matters.
    scopes: (puzzle) => [
      ...groups(puzzle).map(({ cells, name }) => ({ cells, name })),
      ...groups(puzzle).filter(({ total }) => total !== undefined),
    ],
    says(group, puzzle) {
      const { name, cells, total } = group;
      if (cells.length === 1)
        return `${name} holds ${total === undefined ? `one ${one}` : `only ${aNumber(`${total}`)}`}`;
      if (total === undefined) return different.says(group, puzzle);
      return `${name} adds up to ${total} with ${cells.length === 0 ? "no cells" : `${cells.length} different ${one}s`}`;
    },
    check(board, group) {
      const { name, cells, total } = group;
      const numbers = pick(board.tokens(layer), cells).map(readNumber);
      const empty = cells.filter((_, at) => numbers[at] === undefined);
      if (total === undefined) {
        return empty.length > 0 ? { message: `${name} lacks a ${one}`, cells: empty } : different.check(board, group);
      }
      const sum = numbers.reduce<number>((before, number = 0) => before + number, 0);
      return sum === total || empty.length > 0 ? undefined : `${name} must add up to ${total}, but comes to ${sum}`;
    },
    encode(model, group) {
      const { cells, total } = group;
      const tokens = layer.tokens(model.puzzle);
      const others = tokens.filter((token) => readNumber(token) === undefined);
      for (const token of others) for (const cell of cells) model.clause(not(model.is(layer, cell, token)));
      if (total !== undefined) postTotal(model, layer, cells, total);
      else if (cells.length > tokens.length - others.length) model.clause(FALSE);
      else if (cells.length > 1) different.encode(model, group);
    },
  });
}
