// What is tried for an order that leaves things open: first the puzzle that a setter would like best.
import type { Random } from "../puzzle/random.js";
import type { Recipe } from "../puzzle/recipe.js";
import type { Symmetry } from "../puzzle/symmetry.js";
import type { FullOrder } from "./order.js";

export interface Stage {
  readonly order: FullOrder;
  /** Of the allowance. */
  readonly share: number;
}

const PREFERRED_SHARE = 0.3;
/** Of published symmetric puzzles nearly all survive a half turn, and about this share a quarter turn too. */
const QUARTER_TURN_SHARE = 0.2;
/** A smaller grid has too few symmetric layouts. */
const LEAST_SYMMETRIC_SIDE = 6;

function usualSymmetry(order: FullOrder, recipe: Recipe, random: Random): Symmetry | undefined {
  const { grid, statesSymmetry, theme } = order;
  const { symmetric, symmetricShare = 0 } = recipe;
  const isOpen = !statesSymmetry && theme.isEmpty && Math.min(grid.width, grid.height) >= LEAST_SYMMETRIC_SIDE;
  if (!isOpen || !symmetric || symmetricShare === 0 || !random.chance(symmetricShare)) return undefined;
  const symmetry = grid.width === grid.height && random.chance(QUARTER_TURN_SHARE) ? "quarter-turn" : "half-turn";
  return recipe.refuses?.({ ...order, symmetry }) === undefined ? symmetry : undefined;
}

/** The last stage is the order itself. */
export function stagesOf(order: FullOrder, recipe: Recipe, random: Random): Stage[] {
  // A technique is drilled best with nothing harder in the way.
  if (order.technique !== undefined && order.level === undefined) return withFirst({ ...order, whatIfs: 0 }, order);
  const symmetry = order.technique === undefined ? usualSymmetry(order, recipe, random) : undefined;
  return symmetry === undefined ? [{ order, share: 1 }] : withFirst({ ...order, symmetry }, order);
}

function withFirst(preferred: FullOrder, order: FullOrder): Stage[] {
  return [
    { order: preferred, share: PREFERRED_SHARE },
    { order, share: 1 - PREFERRED_SHARE },
  ];
}
