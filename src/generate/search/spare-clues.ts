import { withSolver } from "../../explain/solved.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import type { Spare, Workshop } from "../../puzzle/recipe.js";
import type { Constraint, Scope } from "../../puzzle/rule.js";
import { SolverModel } from "../../solve/solver-model.js";
import type { SolvingWorkshop } from "../workshop.js";
import type { Layout } from "./drafter.js";
import type { Plan } from "./plans.js";
import type { ClueSort } from "./profile.js";
import { hasNumber } from "./vocabulary.js";

/** If an example hides fewer of its numbers than this, it only shows that a `?` is allowed. */
const OFTEN_HIDDEN = 0.3;
const RANK_OF_ZERO = 0.15;

/** The share of the shaping clues that may lose their numbers. */
function blankShare({ level, theme }: SolvingWorkshop, shaping: readonly ClueSort[], blank: string): number {
  if (!theme.isEmpty && (blank === HIDDEN || theme.parts.tokens !== undefined)) return 0;
  const shown = shaping.flatMap((sort) => sort.shown);
  const usual = shown.length === 0 ? 0.5 : shown.filter((token) => !hasNumber(token)).length / shown.length;
  if (level === "expert") return 1;
  if (level === "hard") return Math.max(0.5, 2 * usual);
  return blank === HIDDEN && usual < OFTEN_HIDDEN ? 0 : Math.max(0.2, 1.6 * usual);
}

/** A layer that the example fills is kept full, unless that stands in the way of the level. */
function mayThin({ level }: Workshop, { share, layer }: ClueSort): boolean {
  return share < 1 || level === "expert" || (level === "hard" && layer.place !== "cell");
}

/** The clues that a layout shows beyond its frame. The commonest tokens tend to go first, which leaves a varied few. */
export function sparesOf(workshop: SolvingWorkshop, { frame, puzzle }: Layout, { shaping, telling }: Plan): Spare[] {
  return [...shaping, ...telling].flatMap((sort) => {
    const { layer, isUsual } = sort;
    const clues = puzzle.clues(layer);
    return clues.flatMap(({ site, token }) => {
      const leaves = tokenAt(frame, layer.field, site);
      if (leaves === token) return [];
      const mayGo =
        leaves === NOTHING ? mayThin(workshop, sort) : workshop.random.chance(blankShare(workshop, shaping, leaves));
      if (!mayGo) return [];
      const alike = puzzle.fields[layer.field].filter((other) => other === token).length;
      const all = puzzle.fields[layer.field].filter((other) => other !== NOTHING).length;
      const rank =
        workshop.random.next() * (0.3 + alike / all) + (token === "0" ? RANK_OF_ZERO : 0) + (isUsual ? 0 : 2);
      return { layer, site, leaves, rank };
    });
  });
}

/** Whether each spare is read only by the scopes that name it, as far as building one model shows. */
export function areIndependent(
  workshop: SolvingWorkshop,
  { frame, puzzle }: Layout,
  spares: readonly Spare[],
): boolean {
  const { genre, grid } = puzzle;
  const constraints = [...genre.rules, ...(genre.lemmas ?? [])];
  const isSpare = ({ layer }: Scope): boolean => spares.some((spare) => spare.layer === layer);
  const unnamed = (rule: Constraint, of: Puzzle): string =>
    String(rule.scopes(of).flatMap((scope) => (isSpare(scope) ? [] : [scope.cells, ";"])));
  if (constraints.some((rule) => unnamed(rule, puzzle) !== unnamed(rule, frame))) return false;
  let isRead = false;
  const fields = new Proxy(puzzle.fields, {
    get(all, field) {
      isRead ||= spares.some(({ layer }) => layer.field === field);
      return Reflect.get(all, field);
    },
  });
  withSolver((solver) => {
    const model = new SolverModel(new Puzzle(genre, grid, fields), solver);
    for (const rule of constraints) model.postAll(rule, rule.scopes(puzzle));
    workshop.effort.spendOnModel(solver);
  });
  return !isRead;
}
