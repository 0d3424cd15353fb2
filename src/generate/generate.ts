import type { Board } from "../puzzle/board.js";
import { check } from "../puzzle/check.js";
import { contestSize, type Genre, malformationOf } from "../puzzle/genre.js";
import { Grid, MAX_SIDE } from "../puzzle/grid.js";
import { withHiddenKey } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Random } from "../puzzle/random.js";
import { LEVELS, type Level, type Order, type Recipe } from "../puzzle/recipe.js";
import { SYMMETRIES, type Symmetry } from "../puzzle/symmetry.js";
import { recipeOf } from "../recipes/searched.js";
import { ModelTooLarge } from "../solve/limits.js";
import { solve } from "../solve/solve.js";
import { Attempts } from "./attempt.js";
import { Effort, Exhausted } from "./effort.js";
import { PROOF_CONFLICTS, SolvingWorkshop } from "./workshop.js";

export interface GenerateOptions {
  /** Any text. Within one version, the same seed and options give the same puzzle on every machine. */
  readonly seed: string;
  /** Columns and rows; by default the genre's contest size. */
  readonly size?: readonly [number, number];
  readonly level?: Level;
  readonly symmetry?: Symmetry;
  /** The genre's own settings, such as a word list. */
  readonly settings?: Readonly<Record<string, string>>;
}

/** No such puzzle can be had. The message says why, and what can be. */
export class GenerateError extends Error {
  override name = "GenerateError";
}

/** In the counted microseconds of `Effort`. Small grids run out of new puzzles sooner, and large ones need longer. */
function allowance({ size }: Grid): number {
  return Math.min(60e6, 4e6 + 0.2e6 * size);
}

function refusal(order: Order, recipe: Recipe): string | undefined {
  const { grid, level, symmetry, settings } = order;
  const known = Object.keys(recipe.settings ?? {});
  const unknown = Object.keys(settings).find((name) => !known.includes(name));
  if (unknown !== undefined) return `it has no setting "${unknown}"; it has ${known.join(", ") || "none"}`;
  if (level !== undefined && !LEVELS.includes(level)) return `the level must be one of ${LEVELS.join(", ")}`;
  if (!SYMMETRIES.includes(symmetry)) return `the symmetry must be one of ${SYMMETRIES.join(", ")}`;
  if (symmetry !== "none" && !recipe.symmetric) return "its clues cannot be laid out symmetrically";
  if (symmetry === "quarter-turn" && grid.width !== grid.height) return "a quarter turn needs a square grid";
  return recipe.refuses?.(order);
}

/** The recipe and order of a request. Throws a `GenerateError` at once if it can never be met. */
export function placeOrder(genre: Genre, options: Omit<GenerateOptions, "seed">): [Recipe, Order] {
  const { size = contestSize(genre), level, symmetry = "none", settings = {} } = options;
  const refuse = (reason: string): GenerateError =>
    new GenerateError(`${genre.name} cannot be generated so: ${reason}.`);
  if (!size.every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw refuse(`each side must be from 1 to ${MAX_SIDE}`);
  }
  const order = { genre, grid: Grid.of(...size), level, symmetry, settings };
  const recipe = recipeOf(genre);
  const reason = refusal(order, recipe);
  if (reason !== undefined) throw refuse(reason);
  return [recipe, order];
}

/** All that shapes a puzzle, in one spelling. It enters the seed, so that a data set's levels share no solution. */
function fingerprint({ genre, grid, level, symmetry, settings }: Order): string {
  return JSON.stringify([genre.id, grid.width, grid.height, level, symmetry, Object.entries(settings).sort()]);
}

/** The options of an order for an id, such as `8x8-hard-mirror`. Settings may be long, so a digest stands for them. */
export function orderName(order: Order): string {
  const { grid, level, symmetry, settings } = order;
  const digest = Object.keys(settings).length > 0 && new Random(fingerprint(order)).below(2 ** 32).toString(36);
  return [`${grid.width}x${grid.height}`, level, symmetry !== "none" && symmetry, digest].filter(Boolean).join("-");
}

/** Nothing of the drafting is trusted: a fresh solve proves the puzzle, and the checker passes its solution. */
function proved(drafted: Board): Puzzle | undefined {
  const { puzzle } = drafted;
  if (malformationOf(puzzle) !== undefined) return undefined;
  const { status, solution } = solve(puzzle, { maxConflicts: 10 * PROOF_CONFLICTS });
  if (status !== "unique" || solution === undefined || check(puzzle, solution).length > 0) return undefined;
  // A recipe that a variant inherits may draft what the variant forbids, and leave a degenerate solution instead.
  if (solution.join() !== drafted.solution().join()) return undefined;
  return withHiddenKey(puzzle, solution);
}

function givingUp({ genre, grid, level, symmetry }: Order, levelsSeen: ReadonlySet<Level>): GenerateError {
  const wanted = [level, symmetry !== "none" && "symmetric", `${grid.width}x${grid.height}`, genre.name].filter(
    Boolean,
  );
  const others = LEVELS.filter((other) => other !== level && levelsSeen.has(other));
  const areHarder = level !== undefined && LEVELS.indexOf(others[0]) > LEVELS.indexOf(level);
  const remedy = areHarder ? "smaller grids allow easier puzzles" : "larger grids allow harder puzzles";
  const advice =
    others.length > 0
      ? `At this size there were ${new Intl.ListFormat("en").format(others)} ones; ${remedy}.`
      : `Try another seed, fewer demands, or a size nearer to ${contestSize(genre).join("x")}.`;
  return new GenerateError(`No ${wanted.join(" ")} was found. ${advice}`);
}

/** A new puzzle that is proved unique, with its solution and key. Throws a `GenerateError` if none can be had. */
export function generate(genre: Genre, options: GenerateOptions): Puzzle {
  const [recipe, order] = placeOrder(genre, options);
  const random = new Random(`${fingerprint(order)} ${options.seed}`);
  const attempts = new Attempts(recipe, new SolvingWorkshop(order, random, new Effort(allowance(order.grid))));
  try {
    for (;;) {
      const candidate = attempts.next();
      const puzzle = candidate && proved(candidate);
      if (puzzle !== undefined) return puzzle;
    }
  } catch (error) {
    throw error instanceof Exhausted || error instanceof ModelTooLarge ? givingUp(order, attempts.levelsSeen) : error;
  }
}
