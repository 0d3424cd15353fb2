import type { Board } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Puzzle } from "../puzzle/puzzle.js";
import type { Order, Workshop } from "../puzzle/recipe.js";
import type { Rule } from "../puzzle/rule.js";

/** Whether a unique puzzle has other solutions once a rule is dropped. */
export function needsRule(rule: Rule, { puzzle }: Board, workshop: Workshop): boolean {
  const genre = { ...puzzle.genre, rules: puzzle.genre.rules.filter((other) => other !== rule), lemmas: [] };
  return workshop.count(new Puzzle(genre, puzzle.grid, puzzle.fields), 2) === 2;
}

/** The pairs of clues in the grid that share an edge. */
export function huddles({ grid, fields }: Puzzle): number {
  return grid.edges.filter((cells) => cells.every((cell) => (fields.grid?.[cell] ?? NOTHING) !== NOTHING)).length;
}

/** A recipe's `refuses` for a genre that needs some room. */
export function needsSides(least: number): (order: Order) => string | undefined {
  return ({ grid }) => (Math.min(grid.width, grid.height) < least ? `each side must be at least ${least}` : undefined);
}
