// What is tried for an order that leaves things open: first the puzzle that a setter would like best.
import type { Random } from "../puzzle/random.js";
import type { Recipe } from "../puzzle/recipe.js";
import type { Symmetry } from "../puzzle/symmetry.js";
import { isLarge } from "./attempt.js";
import type { FullOrder } from "./order.js";
import { strokePattern } from "./strokes.js";
import { Theme } from "./theme.js";

export interface Stage {
  readonly order: FullOrder;
  /** Of the allowance. */
  readonly share: number;
}

/** Of the allowance, for each kind of puzzle that is preferred. */
const PREFERRED_SHARE = 0.3;
/** Filling a pattern takes too long on a larger grid. */
const MOST_PATTERNED_CELLS = 150;
/** Of published symmetric puzzles nearly all survive a half turn, and about this share a quarter turn too. */
const QUARTER_TURN_SHARE = 0.2;
/** Of the allowance. */
const TRIAL_SHARE = { quarterTurn: 0.015, halfTurn: 0.08 };
/** A smaller grid has too few symmetric layouts. */
const LEAST_SYMMETRIC_SIDE = 6;
/** On a larger grid symmetry takes too long to be had unasked. */
const MOST_SYMMETRIC_CELLS = 300;

function usualSymmetry(order: FullOrder, recipe: Recipe, random: Random): Symmetry | undefined {
  const { grid, statesSymmetry, theme, points } = order;
  const { symmetric, symmetricShare = 0 } = recipe;
  const isOpen = !statesSymmetry && theme.isEmpty && Math.min(grid.width, grid.height) >= LEAST_SYMMETRIC_SIDE;
  if (!isOpen || grid.size > MOST_SYMMETRIC_CELLS || !symmetric || symmetricShare === 0) return undefined;
  // Puzzles are asked for by their points only for a round, and in a round such genres are nearly always symmetric.
  if (points === undefined && !random.chance(symmetricShare)) return undefined;
  const symmetry = grid.width === grid.height && random.chance(QUARTER_TURN_SHARE) ? "quarter-turn" : "half-turn";
  return recipe.refuses?.({ ...order, symmetry }) === undefined ? symmetry : undefined;
}

function preferred(order: FullOrder, recipe: Recipe, random: Random): FullOrder[] {
  const { grid, level, technique, points, settings, theme } = order;
  if (technique !== undefined) {
    // A technique is drilled best where nothing easier will do, and nothing harder is in the way.
    const strict = { ...order, needsEasiest: true };
    return points !== undefined ? [] : level === undefined ? [{ ...strict, whatIfs: 0 }, strict] : [strict];
  }
  const symmetry = usualSymmetry(order, recipe, random);
  // What-ifs take long to find on a large grid, for the generator as for a person.
  const isBrisk = (level ?? points) === undefined && !order.allowSearch && isLarge(order);
  const isDirect = recipe.shunsWhatIfs && level !== "expert" && points === undefined && !order.allowSearch;
  if (isBrisk || isDirect) return [{ ...order, symmetry: symmetry ?? order.symmetry, whatIfs: 0 }];
  if (symmetry === undefined) return [];
  const { patternedCover } = recipe;
  const symmetric = { ...order, symmetry };
  // The recipe steers to a level far sooner than the search does, and it alone knows its settings.
  const isPlain = (level ?? points) === undefined && Object.keys(settings).length === 0;
  if (patternedCover === undefined || !isPlain || grid.size > MOST_PATTERNED_CELLS) return [symmetric];
  const pattern = strokePattern(grid, symmetry, patternedCover, random);
  return [{ ...symmetric, theme: new Theme({ ...theme.parts, pattern, isOwn: true }) }, symmetric];
}

/** In some genres a symmetry seldom comes with a level. One that nobody asked for is not waited for long. */
function withShortTrials(stage: Stage, { symmetricShare }: Recipe): Stage[] {
  const { order } = stage;
  if (order.statesSymmetry || order.symmetry === "none" || order.level === undefined) return [stage];
  const share = symmetricShare === 1 || order.level === "expert" ? stage.share : TRIAL_SHARE.halfTurn;
  const halfTurn: Stage = { order: { ...order, symmetry: "half-turn" }, share };
  return order.symmetry === "half-turn" ? [halfTurn] : [{ order, share: TRIAL_SHARE.quarterTurn }, halfTurn];
}

/** The last stage is the order itself. */
export function stagesOf(order: FullOrder, recipe: Recipe, random: Random): Stage[] {
  const firsts = preferred(order, recipe, random);
  // With points, a stage that finds any fair puzzle is the last.
  const share = order.points === undefined ? PREFERRED_SHARE : 1 - PREFERRED_SHARE;
  const stages = firsts.flatMap((first) => withShortTrials({ order: first, share }, recipe));
  return [...stages, { order, share: 1 - stages.reduce((sum, stage) => sum + stage.share, 0) }];
}
