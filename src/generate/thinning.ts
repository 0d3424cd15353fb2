import type { Marks } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, TRUE } from "../sat/literal.js";
import { Solver } from "../sat/solver.js";
import { SolverModel } from "../solve/solver-model.js";
import { type Group, sizeOf, without } from "./spares.js";
import { block, PROOF_CONFLICTS, type SolvingWorkshop } from "./workshop.js";

const MICROSECONDS_PER_SELECTOR = 0.3;

/** Whether the puzzle is still good with only these groups left in. */
export type Trial = (kept: readonly Group[]) => boolean;

/** A unique puzzle with all its spares in. */
export interface Stock {
  readonly puzzle: Puzzle;
  readonly solution: Marks;
  readonly groups: readonly Group[];
}

export function puzzleWith({ puzzle, groups }: Stock, kept: readonly Group[]): Puzzle {
  const stays = new Set(kept);
  return without(
    puzzle,
    groups.filter((group) => !stays.has(group)),
  );
}

export function uniqueByFreshModels(stock: Stock, workshop: SolvingWorkshop): Trial {
  return (kept) => workshop.rival(puzzleWith(stock, kept), stock.solution) === "none";
}

/** One model in which each group's scopes hang on a selector. The last core spares the trials that leave it whole. */
export function uniqueBySelectors({ puzzle, solution, groups }: Stock, { effort }: SolvingWorkshop): Trial {
  const solver = new Solver();
  const model = new SolverModel(puzzle, solver);
  const selectorOf = new Map(groups.map((group) => [group, model.fresh()]));
  const guards = new Map<ClueLayer | undefined, Lit[]>();
  for (const [group, selector] of selectorOf) {
    for (const { layer, site } of group) {
      if (!guards.has(layer)) guards.set(layer, []);
      (guards.get(layer) as Lit[])[site] = selector;
    }
  }
  for (const constraint of [...puzzle.genre.rules, ...(puzzle.genre.lemmas ?? [])]) {
    for (const scope of constraint.scopes(puzzle)) {
      model.post(constraint, scope, guards.get(scope.layer)?.[scope.site ?? -1] ?? TRUE);
    }
  }
  block(model, solution);
  effort.spendOnModel(solver);
  let core: readonly Lit[] | undefined;
  return (kept) => {
    effort.spend(MICROSECONDS_PER_SELECTOR * kept.length);
    const selectors = kept.map((group) => selectorOf.get(group) as Lit);
    const assumed = new Set(selectors);
    if (core?.every((selector) => assumed.has(selector))) return true;
    if (effort.search(solver, selectors, PROOF_CONFLICTS) !== "unsat") return false;
    core = solver.core;
    return true;
  };
}

/**
 * Takes out groups from the end of `groups` while the trial passes and at least `least` spares stay.
 * It tries several at a time for as long as that succeeds, since the first ones nearly always can go.
 */
export function thin(groups: readonly Group[], passes: Trial, least: number): Group[] {
  let kept = [...groups];
  let stride = Math.ceil(groups.length / 8);
  for (let untried = groups.length; untried > 0; ) {
    const taken = Math.min(stride, untried);
    const fewer = [...kept.slice(0, untried - taken), ...kept.slice(untried)];
    const goes = sizeOf(fewer) >= least && passes(fewer);
    if (goes) kept = fewer;
    if (goes || taken === 1) untried -= taken;
    else stride = Math.ceil(taken / 2);
  }
  return kept;
}
