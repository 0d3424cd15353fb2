import { Board } from "../puzzle/board.js";
import { checkBoard } from "../puzzle/check.js";
import type { Genre } from "../puzzle/genre.js";
import { range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Draft, Recipe, Spare, Workshop } from "../puzzle/recipe.js";
import { differsFrom } from "./reveal.js";
import { recipeOf } from "./searched.js";

const MENDS_PER_CELL = 2;
const CHECK_MICROSECONDS_PER_CELL = 1;

/** For each fault of a draft's solution, its cells. */
function faultsOf({ puzzle, solution }: Draft, workshop: Workshop): number[][] {
  const { grid } = puzzle;
  workshop.spend(CHECK_MICROSECONDS_PER_CELL * grid.size);
  return checkBoard(new Board(puzzle, solution)).map(({ cells }) =>
    grid.cells.filter((cell) => cells.length === 0 || cells.includes(grid.name(cell))),
  );
}

/** Has the solver mend the solution, then gives each spare the first token that the checker passes on it. */
function reclued(draft: Draft, spares: readonly Spare[], workshop: Workshop): Draft | undefined {
  const tokenAt = ({ layer, site }: Spare): string => draft.puzzle.fields[layer.field][site];
  const bare = spares.reduce(
    (puzzle, { layer, site, leaves = NOTHING }) => puzzle.withToken(layer, site, leaves),
    draft.puzzle,
  );
  const solution = workshop.complete(bare, draft.solution)?.marks;
  if (solution === undefined) return undefined;
  let puzzle = bare;
  const kept = spares.filter((spare) => {
    const seen = spares.filter(({ layer }) => layer === spare.layer).map(tokenAt);
    const token = [...new Set([tokenAt(spare), ...seen])].find(
      (token) => faultsOf({ puzzle: bare.withToken(spare.layer, spare.site, token), solution }, workshop).length === 0,
    );
    if (token !== undefined) puzzle = puzzle.withToken(spare.layer, spare.site, token);
    return token !== undefined;
  });
  return { puzzle, solution, spares: kept, keeps: draft.keeps };
}

/** Has the base's own repairs change the draft at its faults, and keeps each change that adds none. */
function repaired(first: Draft, workshop: Workshop): Draft | undefined {
  let [draft, faults] = [first, faultsOf(first, workshop)];
  for (const _ of range(MENDS_PER_CELL * workshop.grid.size)) {
    if (faults.length === 0) break;
    const cells = workshop.random.pick(faults);
    const changed = cells.length > 0 ? draft.repair?.([workshop.random.pick(cells)]) : undefined;
    if (changed === undefined) continue;
    const left = faultsOf(changed, workshop);
    if (left.length <= faults.length) [draft, faults] = [changed, left];
  }
  return faults.length === 0 ? draft : undefined;
}

/** A draft like the base's that keeps the variant's rules, and goes on keeping them when it is repaired. */
function mended(draft: Draft | undefined, workshop: Workshop): Draft | undefined {
  if (draft === undefined) return undefined;
  const { spares, repair } = draft;
  if (repair === undefined) {
    if (faultsOf(draft, workshop).length === 0) return draft;
    return spares && reclued(draft, spares, workshop);
  }
  const sound = repaired(draft, workshop);
  return sound && { ...sound, repair: (cells, rival) => mended(sound.repair?.(cells, rival), workshop) };
}

/**
 * The recipe of a variant that adds rules to any genre. The base's drafts are mended to keep the new rules, and a
 * puzzle is kept only if the base's rules alone do not settle it.
 */
export function variantRecipe(base: Genre): Recipe {
  const recipe = recipeOf(base);
  const { finish } = recipe;
  const needsNewRules = differsFrom(base);
  return {
    ...recipe,
    // A new rule may read any clue.
    sparesAreIndependent: false,
    draft: (workshop) => mended(recipe.draft(workshop), workshop),
    finish: finish && ((workshop, start) => mended(finish(workshop, start), workshop)),
    accepts: (solved, workshop) => (recipe.accepts?.(solved, workshop) ?? true) && needsNewRules(solved, workshop),
  };
}

/** `variantRecipe` for new rules that read no clue. Where the base's draft cannot be mended, the general search makes one. */
export function readyMadeRecipe(base: Genre): Recipe {
  const recipe = variantRecipe(base);
  const { sparesAreIndependent, searchHints, takesNoTheme } = recipeOf(base);
  const canSearch = searchHints === undefined && takesNoTheme === undefined;
  return {
    ...recipe,
    sparesAreIndependent,
    draft: (workshop) => recipe.draft(workshop) ?? (canSearch ? workshop.search() : undefined),
  };
}
