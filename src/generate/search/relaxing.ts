import { withSolver } from "../../explain/solved.js";
import { Board, type Marks } from "../../puzzle/board.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
import { withMarks } from "../../recipes/drawn-marks.js";
import { type Lit, TRUE } from "../../sat/literal.js";
import { SolverModel } from "../../solve/solver-model.js";
import { type SolvingWorkshop, searchedLayers } from "../workshop.js";

const MICROSECONDS_PER_GUARD = 5;
const MICROSECONDS_PER_MARK = 4;

/** What the solver is not told, so that it finds a solution for clues that are yet to be fitted. */
export interface Relaxation {
  readonly dropped: readonly Rule[];
  /** Whether a scope speaks of a clue whose number is not settled. */
  isMuted?(scope: Scope, puzzle: Puzzle): boolean;
  /** Whether a scope of a dropped rule holds all the same, since it is about a clue that cannot be changed. */
  stays?(scope: Scope): boolean;
}

export function relaxed(puzzle: Puzzle, { dropped, isMuted, stays }: Relaxation): Puzzle {
  if (dropped.length === 0 && isMuted === undefined) return puzzle;
  const only = (rule: Rule, holds: (scope: Scope, puzzle: Puzzle) => boolean): Rule => ({
    ...rule,
    scopes: (each) => rule.scopes(each).filter((scope) => holds(scope, each)),
  });
  const rules = puzzle.genre.rules.flatMap((rule) => {
    if (dropped.includes(rule)) return stays ? only(rule, stays) : [];
    return rule.givens ? rule : only(rule, (scope, each) => !isMuted?.(scope, each));
  });
  return new Puzzle({ ...puzzle.genre, rules, lemmas: [] }, puzzle.grid, puzzle.fields);
}

/** A solution that keeps as much of the sketch as comes easily. Where it differs from `before`, it gives way last. */
export function mended(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  relaxation: Relaxation,
  [sketch, before]: readonly [Marks, Marks?],
  conflicts: number,
): Marks | undefined {
  const { random, effort, theme } = workshop;
  const found = workshop.withModel(withMarks(relaxed(puzzle, relaxation), theme.parts.marks), (model) => {
    for (const layer of searchedLayers(puzzle)) {
      workshop.spend(MICROSECONDS_PER_MARK * sketch[layer.name].length);
      for (const [site, token] of sketch[layer.name].entries()) {
        const isNew = before !== undefined && before[layer.name][site] !== token;
        model.prefer(model.is(layer, site, token), 1 + random.next() + (isNew ? 1 : 0));
      }
    }
    return effort.search(model.solver, [], conflicts) === "sat" ? model.board() : undefined;
  });
  const isSpeltOut = searchedLayers(puzzle).length === puzzle.genre.answer.layers.length;
  return found && (isSpeltOut ? found : Board.fromSolution(puzzle, found.solution())).marks;
}

/**
 * Sets of rule instances that cannot all be kept, as their cells. No two share an instance, so their number tells how
 * far the puzzle is from having a solution. It stops once there are more than `most`, or no more are found soon.
 */
export function clashes(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  relaxation: Relaxation,
  conflicts: number,
  most: number,
): number[][] {
  const { effort, grid } = workshop;
  const loose = withMarks(relaxed(puzzle, relaxation), workshop.theme.parts.marks);
  return withSolver((solver) => {
    const model = new SolverModel(loose, solver);
    const scopes = new Map<Lit, Scope>();
    for (const rule of loose.genre.rules) {
      for (const scope of rule.scopes(loose)) {
        const guard = scope.cells.length > 0 ? model.fresh() : TRUE;
        if (guard !== TRUE) scopes.set(guard, scope);
        model.post(rule, scope, guard);
      }
    }
    effort.spendOnModel(solver);
    workshop.spend(MICROSECONDS_PER_GUARD * scopes.size);
    const found: number[][] = [];
    while (found.length <= most && effort.search(solver, [...scopes.keys()], conflicts) === "unsat") {
      const { core } = solver;
      found.push(core.length === 0 ? [...grid.cells] : core.flatMap((guard) => scopes.get(guard)?.cells ?? []));
      if (core.length === 0) break;
      for (const guard of core) scopes.delete(guard);
    }
    return found.map((cells) => cells.map((cell) => cell % grid.size));
  });
}
