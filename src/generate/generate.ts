import { Board } from "../puzzle/board.js";
import { check } from "../puzzle/check.js";
import { type Genre, malformationOf } from "../puzzle/genre.js";
import { withHiddenKey } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { Random } from "../puzzle/random.js";
import type { Recipe } from "../puzzle/recipe.js";
import { ModelTooLarge } from "../solve/limits.js";
import { solve } from "../solve/solve.js";
import { Attempts } from "./attempt.js";
import { Effort, Exhausted } from "./effort.js";
import { givingUp } from "./giving-up.js";
import { type FullOrder, fingerprint, GenerateError, type GenerateOptions, placeOrder, type Request } from "./order.js";
import { stagesOf } from "./stages.js";
import { recipeFor } from "./themed-recipe.js";
import { PROOF_CONFLICTS, SolvingWorkshop } from "./workshop.js";

export { GenerateError, type GenerateOptions } from "./order.js";

/** In the counted microseconds of `Effort`. Small grids run out of new puzzles sooner, and large ones, levels and themes need longer. */
function allowanceFor({ grid, theme, level }: FullOrder): number {
  const demand = !theme.isEmpty ? 1 : level === undefined ? 0 : Math.min(1, grid.size / 100);
  const wanted = (4e6 + 0.2e6 * grid.size) * (1 + 1.5 * demand);
  // On the largest grids all work is slower than it is counted.
  return Math.min(wanted, 60e6 / Math.max(1, grid.size / 3000));
}

/** Nothing of the drafting is trusted: a fresh solve proves the puzzle, and the checker passes its solution. */
function proved(drafted: Board, { theme }: FullOrder, from?: Puzzle): Puzzle | undefined {
  const { puzzle } = drafted;
  if (malformationOf(puzzle) !== undefined) return undefined;
  const { status, solution } = solve(puzzle, { maxConflicts: 10 * PROOF_CONFLICTS });
  if (status !== "unique" || solution === undefined || check(puzzle, solution).length > 0) return undefined;
  // A recipe that a variant inherits may draft what the variant forbids, and leave a degenerate solution instead.
  if (solution.join() !== drafted.solution().join()) return undefined;
  if (!theme.isKeptBy(Board.fromSolution(puzzle, solution))) return undefined;
  const { title, author, source, note, points, keyStyle, keyMarks } = from?.details ?? {};
  const kept = Object.entries({ title, author, source, note, points, keyStyle, keyMarks });
  return withHiddenKey(
    puzzle.withDetails(Object.fromEntries(kept.filter(([, value]) => value !== undefined))),
    solution,
  );
}

/** A theme is given up after this share of the allowance if it has had no solution, or has left half of the grid open. */
const TRIAL_SHARE = 0.2;

function isHopeless({ theme, effort, grid, hasDrafted, leastOpen = [] }: SolvingWorkshop): boolean {
  const isFarOff = !hasDrafted || 2 * leastOpen.length > grid.size;
  return !theme.isEmpty && isFarOff && effort.spent > TRIAL_SHARE * effort.allowance;
}

/** With a level, a symmetry that is only preferred is given up if it has led to no puzzle at all in so many microseconds. */
const SYMMETRY_TRIAL = 2.5e6;

function isBarren({ statesSymmetry }: FullOrder, { symmetry, level, aim, effort }: SolvingWorkshop): boolean {
  const isOnTrial = symmetry !== "none" && !statesSymmetry && level !== undefined;
  return isOnTrial && !aim.hasSeenTooHard && aim.levelsSeen.size === 0 && effort.spent > SYMMETRY_TRIAL;
}

/** A puzzle, unless the workshop's allowance runs out. With `points`, it is then the nearest fair one. */
function firstPuzzle(own: Recipe, order: FullOrder, workshop: SolvingWorkshop, from?: Puzzle): Puzzle | undefined {
  let attempts: Attempts | undefined;
  try {
    attempts = new Attempts(recipeFor(order, own, workshop), workshop);
    while (!isHopeless(workshop) && !isBarren(order, workshop)) {
      const candidate = attempts.next();
      const puzzle = candidate && proved(candidate, order, from);
      if (puzzle !== undefined) return puzzle;
    }
    return undefined;
  } catch (error) {
    // A recipe may find that a setter's draft is beyond help.
    if (error instanceof PuzzleError && from)
      throw new GenerateError(`This draft cannot be finished: ${error.message}`);
    if (!(error instanceof Exhausted || error instanceof ModelTooLarge)) throw error;
    const nearMiss = order.points === undefined ? undefined : attempts?.nearMiss;
    return nearMiss && proved(nearMiss, order, from);
  }
}

/** As `generate`, for the package's own requests. `share` scales the allowance of work. */
export function fulfil(genre: Genre, request: Request, seed: string, share = 1): Puzzle {
  const [recipe, order] = placeOrder(genre, request);
  const random = new Random(`${fingerprint(order)} ${seed}`);
  const allowance = share * allowanceFor(order);
  const stages = stagesOf(order, recipe, random);
  for (let [at, used] = [0, 0]; ; used += stages[at++].share) {
    const stage = stages[at];
    const effort = new Effort(
      stage.share * allowance,
      (spent) => request.onProgress?.(used + spent / allowance),
      order.grid.size,
    );
    const workshop = new SolvingWorkshop(stage.order, random, effort);
    const puzzle = firstPuzzle(recipe, stage.order, workshop, request.from);
    if (puzzle !== undefined) return puzzle;
    if (at === stages.length - 1) throw givingUp(order, workshop);
  }
}

/** A new puzzle that is proved unique, with its solution and key. Throws a `GenerateError` if none can be had. */
export function generate(genre: Genre, options: GenerateOptions): Puzzle {
  return fulfil(genre, { ...options, marks: undefined, points: undefined }, options.seed);
}
