import { Board, UNDECIDED } from "../puzzle/board.js";
import type { Recipe } from "../puzzle/recipe.js";
import { Attempts } from "./attempt.js";
import type { FullOrder } from "./order.js";
import type { Samples } from "./search/profile.js";
import { GRID, plainOrder } from "./theme.js";
import { SolvingWorkshop } from "./workshop.js";

const MODEL_TRIES = 200;

/** What a genre's own recipe makes at the order's size when nothing else is asked of it. */
function samplesOf(recipe: Recipe, order: FullOrder, { random, effort }: SolvingWorkshop): Samples | undefined {
  const plain = plainOrder(order);
  if (recipe.refuses?.(plain) !== undefined) return undefined;
  const workshop = new SolvingWorkshop(plain, random, effort);
  const attempts = new Attempts(recipe, workshop);
  let model: Board | undefined;
  for (let tries = 0; model === undefined && tries < MODEL_TRIES; tries++) model = attempts.next();
  return model && { model, solution: () => recipe.draft(workshop)?.solution };
}

/**
 * The recipe that can meet an order. A genre's own knows nothing of themes, and not each knows symmetry. The general
 * search drafts in its stead, and takes the recipe's puzzles as its model.
 */
export function recipeFor(order: FullOrder, own: Recipe, workshop: SolvingWorkshop): Recipe {
  if (order.theme.isEmpty && (order.symmetry === "none" || own.symmetric)) return own;
  const { searchHints, finish } = own;
  const { draft, marks, pattern, tokens } = order.theme.parts;
  const isDraftOnly = order.symmetry === "none" && (pattern ?? tokens) === undefined;
  if (finish !== undefined && (isDraftOnly || own.finishesAnyTheme)) {
    const open = Object.entries(Board.start(draft).marks).map(([name, all]) => [name, all.map(() => UNDECIDED)]);
    const start = new Board(draft, marks ?? Object.fromEntries(open));
    const allows = tokens && ((field: string, token: string): boolean => order.theme.allows(field, token));
    return { draft: () => finish(workshop, start, { pattern, tokens: tokens?.[GRID], allows }) };
  }
  const samples = searchHints === undefined ? samplesOf(own, order, workshop) : undefined;
  return {
    accepts: order.theme.parts.isOwn ? own.accepts : searchHints?.accepts,
    draft: () => workshop.search(searchHints, samples),
  };
}
