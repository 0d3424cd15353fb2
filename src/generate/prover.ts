import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Lit, TRUE } from "../sat/literal.js";
import type { Solver } from "../sat/solver.js";
import { SolverModel } from "../solve/solver-model.js";
import { borrowSolver, returnSolver } from "../solve/solver-pool.js";
import type { Group } from "./spares.js";
import { puzzleWith, type Stock } from "./thinning.js";
import { block, PROOF_CONFLICTS, type SolvingWorkshop } from "./workshop.js";

/** A solver that has proved much the same puzzle before meets few conflicts, unless it is now far above hard. */
const BRIEF_CONFLICTS = 100;
const MICROSECONDS_PER_SELECTOR = 0.3;

/** `search` may learn clauses. `propagation` has the rules settle the puzzle one by one, with no supposing. */
export type Means = "search" | "propagation";

/** A stock's model, in which each group's scopes hang on a selector. */
interface Selecting {
  readonly stock: Stock;
  readonly solver: Solver;
  readonly selectorOf: ReadonlyMap<Group, Lit>;
  /** The last core of each means spares the trials that leave it whole. */
  readonly cores: Partial<Record<Means, ReadonlySet<Lit>>>;
}

function selecting(stock: Stock, solver: Solver): Selecting {
  const { puzzle, solution, groups } = stock;
  const model = new SolverModel(puzzle, solver);
  const selectorOf = new Map(groups.map((group) => [group, model.fresh()]));
  const guards = new Map<ClueLayer, Lit[]>();
  for (const [group, selector] of selectorOf) {
    for (const { layer, site } of group) {
      if (!guards.has(layer)) guards.set(layer, []);
      (guards.get(layer) as Lit[])[site] = selector;
    }
  }
  for (const constraint of [...puzzle.genre.rules, ...(puzzle.genre.lemmas ?? [])]) {
    const scopes = constraint.scopes(puzzle);
    if (scopes.every(({ layer }) => layer === undefined)) model.postAll(constraint, scopes);
    else
      for (const scope of scopes) {
        model.post(constraint, scope, (scope.layer && guards.get(scope.layer)?.[scope.site ?? -1]) ?? TRUE);
      }
  }
  block(model, solution);
  return { stock, solver, selectorOf, cores: {} };
}

/** Tells whether a stock with only some of its groups still has no other solution. */
export class Prover {
  private loaded: Selecting | undefined;

  constructor(private readonly workshop: SolvingWorkshop) {}

  proves(stock: Stock, kept: readonly Group[], means: Means): boolean {
    const { workshop } = this;
    if (!stock.areIndependent) {
      return workshop.withModel(puzzleWith(stock, kept), (model) => {
        block(model, stock.solution);
        return means === "search" ? workshop.searchIn(model) === "unsat" : this.refutes(model.solver, [], means);
      });
    }
    const { solver, selectorOf, cores } = this.load(stock);
    workshop.spend(MICROSECONDS_PER_SELECTOR * kept.length);
    const selectors = kept.map((group) => selectorOf.get(group) as Lit);
    const core = cores[means];
    if (core !== undefined && selectors.filter((selector) => core.has(selector)).length === core.size) return true;
    const { level = "expert", grid } = workshop;
    const isBrief = level !== "expert" && kept.length < stock.groups.length;
    const conflicts = isBrief ? Math.min(PROOF_CONFLICTS, Math.max(BRIEF_CONFLICTS, grid.size)) : PROOF_CONFLICTS;
    if (!this.refutes(solver, selectors, means, conflicts)) return false;
    cores[means] = new Set(solver.core);
    return true;
  }

  /** Gives back its solver. It takes another when it is next asked. */
  release(): void {
    if (this.loaded !== undefined) returnSolver(this.loaded.solver);
    this.loaded = undefined;
  }

  private load(stock: Stock): Selecting {
    if (this.loaded?.stock === stock) return this.loaded;
    this.release();
    this.loaded = selecting(stock, borrowSolver());
    this.workshop.effort.spendOnModel(this.loaded.solver);
    return this.loaded;
  }

  private refutes(solver: Solver, selectors: readonly Lit[], means: Means, conflicts = PROOF_CONFLICTS): boolean {
    const { effort } = this.workshop;
    if (means === "search") return effort.search(solver, selectors, conflicts) === "unsat";
    return !effort.booking(solver, () => solver.propagate(selectors));
  }
}
