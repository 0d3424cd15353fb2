import { withSolver } from "../../explain/solved.js";
import { Board, type Marks } from "../../puzzle/board.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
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
}

function relaxed(puzzle: Puzzle, { dropped, isMuted }: Relaxation): Puzzle {
  if (dropped.length === 0 && isMuted === undefined) return puzzle;
  const muted = (rule: Rule): Rule => ({
    ...rule,
    scopes: (each) => rule.scopes(each).filter((scope) => !isMuted?.(scope, each)),
  });
  const rules = puzzle.genre.rules.filter((rule) => !dropped.includes(rule));
  const genre = { ...puzzle.genre, rules: rules.map((rule) => (rule.givens ? rule : muted(rule))), lemmas: [] };
  return new Puzzle(genre, puzzle.grid, puzzle.fields);
}

/** A solution that keeps as much of the sketch as comes easily. Where it differs from `before`, it gives way last. */
export function mended(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  relaxation: Relaxation,
  [sketch, before]: readonly [Marks, Marks?],
  conflicts: number,
): Marks | undefined {
  const { random, effort } = workshop;
  const found = workshop.withModel(relaxed(puzzle, relaxation), (model) => {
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

/** The cells of some rule instances that cannot all be kept; none if no such clash is found soon. */
export function clashingCells(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  relaxation: Relaxation,
  conflicts: number,
): number[] {
  const { effort, grid } = workshop;
  const loose = relaxed(puzzle, relaxation);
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
    if (effort.search(solver, [...scopes.keys()], conflicts) !== "unsat") return [];
    return solver.core.flatMap((guard) => scopes.get(guard)?.cells.map((cell) => cell % grid.size) ?? []);
  });
}
