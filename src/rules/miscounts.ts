// Clause learning is slow to see that numbers do not add up. These lemmas have no scope unless they do not.

import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Count, HIDDEN } from "../puzzle/kinds.js";
import { gathered } from "../puzzle/lists.js";
import { siteCount } from "../puzzle/place.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { type Constraint, defineLemma } from "../puzzle/rule.js";
import { FALSE } from "../sat/literal.js";

/** A puzzle has no solution if `reasonOf` gives a reason, worded as in a hint. */
export function ruledOutBy(id: string, reasonOf: (puzzle: Puzzle) => string | undefined): Constraint {
  return defineLemma({
    id,
    // It is no piece of craft, but it is the best that a hint can say of a puzzle whose numbers do not add up.
    forSearchOnly: false,
    scopes(puzzle) {
      const reason = reasonOf(puzzle);
      return reason === undefined ? [] : [{ cells: [], reason }];
    },
    says: ({ reason }) => reason,
    encode: (model) => model.clause(FALSE),
  });
}

/** One way to count something. */
interface Total {
  /** Plural, such as "the trees". */
  readonly name: string;
  /** What is added up. A hidden part may be any number. */
  readonly parts: readonly Count[];
}

/** The total of each side's clues. A line with no clue may hold any amount. */
export function sideTotals<T>(
  puzzle: Puzzle,
  sides: readonly ClueLayer<T>[],
  partsOf: (clue: Clue<T>) => Count | readonly Count[],
): Total[] {
  return sides.map((side) => {
    const clues = puzzle.clues(side);
    const parts = gathered<Clue<T>, Count>(clues, partsOf);
    if (clues.length < siteCount(puzzle.grid, side)) parts.push(HIDDEN);
    return { name: `the ${side.field} clues`, parts };
  });
}

/** The totals all count the same thing. */
export function totalsAgree(totalsOf: (puzzle: Puzzle) => readonly Total[], id = "totals-agree"): Constraint {
  return ruledOutBy(id, (puzzle) => {
    const totals = totalsOf(puzzle).map(({ name, parts }) => ({
      name,
      sum: parts.reduce<number>((sum, part) => (part === HIDDEN ? sum : sum + part), 0),
      isExact: !parts.includes(HIDDEN),
    }));
    const high = totals.reduce((highest, total) => (total.sum > highest.sum ? total : highest));
    const low = totals.find(({ sum, isExact }) => isExact && sum < high.sum);
    return low && `${high.name} come to ${high.isExact ? "" : "at least "}${high.sum}, but ${low.name} to ${low.sum}`;
  });
}

/** The clues of the rows count the same things as those of the columns. */
export function sidesAgree(sides: readonly ClueLayer<Count | readonly Count[]>[], id?: string): Constraint {
  return totalsAgree((puzzle) => sideTotals(puzzle, sides, ({ value }) => value), id);
}
