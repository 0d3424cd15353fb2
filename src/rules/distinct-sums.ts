import { DistinctSum } from "../propagators/distinct-sum.js";
import { MOST_DISTINCT_NUMBERS, sumTable } from "../propagators/sum-sets.js";
import type { MarkLayer } from "../puzzle/board.js";
import { range } from "../puzzle/grid.js";
import { readNumber } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { type Constraint, defineLemma, defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import { sumTechniques } from "../techniques/sums/distinct-sums.js";
import { pick } from "./cell-set.js";
import { allChoices, aNumber } from "./fillings.js";
import { allDifferent, type DifferentRule, type Group } from "./line-contents.js";

export interface SumGroup extends Group {
  /** Left out where it is not stated. A group of no cells meets no total. */
  readonly total?: number;
}

interface Choices {
  readonly numbers: readonly number[];
  /** For each cell, that it holds each of the numbers, and each of the layer's other tokens. */
  readonly ofNumbers: readonly (readonly Lit[])[];
  readonly ofOthers: readonly (readonly Lit[])[];
}

function choicesOf(model: Model, layer: MarkLayer): Choices {
  const values = layer.tokens(model.puzzle).map(readNumber);
  const indexes = range(values.length);
  const [numeric, others] = [true, false].map((is) => indexes.filter((index) => is === (values[index] !== undefined)));
  return {
    numbers: values.filter((value) => value !== undefined),
    ofNumbers: allChoices(model, layer).map((lits) => pick(lits, numeric)),
    ofOthers: allChoices(model, layer).map((lits) => pick(lits, others)),
  };
}

function postTotal(
  model: Model,
  choices: readonly (readonly Lit[])[],
  numbers: readonly number[],
  total: number,
): void {
  if (numbers.length > MOST_DISTINCT_NUMBERS) {
    const used = numbers.map((_, index) => model.some(choices.map((lits) => lits[index])));
    model.count(used, choices.length);
    model.sum(used, numbers, total);
    return;
  }
  const table = sumTable(numbers, choices.length, total);
  // Numbers that are out of the question from the start then cost the other constraints nothing.
  for (let index = 0; index < numbers.length; index++) {
    if (((table.joiners[0] >> index) & 1) === 1) continue;
    for (let at = 0; at < choices.length; at++) model.clause(not(choices[at][index]));
  }
  model.add(new DistinctSum(choices, table, false));
}

/** Every cell of a group holds a number, no two the same, and they add up to the group's total. */
export function distinctSums(one: string, rule: DifferentRule<SumGroup>): Rule {
  const { id, text, layer, groups } = rule;
  const different = allDifferent(one, rule);
  return defineRule<SumGroup>({
    id,
    text,
    techniques: sumTechniques(layer, one, groups),
    // A group without its total is a scope of its own, so that a hint brings in the sum only where it matters.
    scopes(puzzle) {
      const all = groups(puzzle);
      const bare = all.filter(({ cells }) => cells.length > 0).map(({ cells, name }) => ({ cells, name }));
      return all.filter(({ total }) => total !== undefined).concat(bare);
    },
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
      if (cells.length === 0) return `${name} has no cells to add up to ${total}`;
      const sum = numbers.reduce<number>((before, number = 0) => before + number, 0);
      return sum === total || empty.length > 0 ? undefined : `${name} must add up to ${total}, but comes to ${sum}`;
    },
    encode(model, group) {
      const { cells, total } = group;
      const { numbers, ofNumbers, ofOthers } = model.once(rule, () => choicesOf(model, layer));
      for (let at = 0; at < cells.length; at++) {
        const others = ofOthers[cells[at]];
        for (let i = 0; i < others.length; i++) model.clause(not(others[i]));
      }
      if (cells.length === 0 || cells.length > numbers.length) model.clause(FALSE);
      else if (total !== undefined) postTotal(model, pick(ofNumbers, cells), numbers, total);
      else different.encode(model, group);
    },
  });
}

/** What follows from `distinctSums` by trying each way to share a group's numbers out among its cells. */
export function waysToSum(one: string, rule: DifferentRule<SumGroup>): Constraint {
  return defineLemma({
    id: `${rule.id}-ways`,
    forHardPuzzles: true,
    scopes: (puzzle) =>
      rule
        .groups(puzzle)
        .flatMap(({ total, ...group }) => (total === undefined || group.cells.length < 3 ? [] : { ...group, total })),
    says: ({ name, total }) =>
      `each cell of ${name} must leave the others a way to make ${total} with different ${one}s`,
    encode(model, { cells, total }) {
      const { numbers, ofNumbers } = model.once(rule, () => choicesOf(model, rule.layer));
      if (numbers.length > MOST_DISTINCT_NUMBERS || cells.length > numbers.length) return;
      model.add(new DistinctSum(pick(ofNumbers, cells), sumTable(numbers, cells.length, total), true));
    },
  });
}
