import type { Board, MarkLayer, Marks } from "../puzzle/board.js";
import type { Genre } from "../puzzle/genre.js";
import type { Grid } from "../puzzle/grid.js";
import { type Fields, Puzzle } from "../puzzle/puzzle.js";
import type { Random } from "../puzzle/random.js";
import type { Draft, Level, Order, SearchHints, Workshop } from "../puzzle/recipe.js";
import type { Symmetry } from "../puzzle/symmetry.js";
import { type Lit, negated } from "../sat/literal.js";
import type { Outcome } from "../sat/solver.js";
import { HARD_AFTER_CONFLICTS } from "../solve/solve.js";
import { SolverModel } from "../solve/solver-model.js";
import { borrowSolver, returnSolver } from "../solve/solver-pool.js";
import { Aim } from "./aim.js";
import type { Effort } from "./effort.js";
import type { FullOrder } from "./order.js";
import type { Samples } from "./search/profile.js";
import { ClueSearch } from "./search/search.js";
import type { Theme } from "./theme.js";

/** A puzzle that takes more conflicts than this to prove is no puzzle for a person. */
export const PROOF_CONFLICTS = 2000;

const NO_HINTS: SearchHints = {};

export function searchedLayers(puzzle: Puzzle): MarkLayer[] {
  return puzzle.genre.answer.layers.filter((layer) => !layer.derived && !layer.open);
}

/** Rules out one solution, and has the search look near it. */
export function block(model: SolverModel, solution: Marks): void {
  const lits: Lit[] = [];
  for (const layer of searchedLayers(model.puzzle)) {
    const tokens = solution[layer.name];
    for (let site = 0; site < tokens.length; site++) lits.push(model.is(layer, site, tokens[site]));
  }
  model.preferAll(lits);
  model.atLeastOne(negated(lits));
}

export class SolvingWorkshop implements Workshop {
  readonly genre: Genre;
  readonly grid: Grid;
  readonly level: Level | undefined;
  readonly symmetry: Symmetry;
  readonly settings: Order["settings"];
  readonly theme: Theme;
  readonly aim: Aim;
  /** The fewest cells that the clues of a searched layout have left open. Undefined until one has had a solution. */
  leastOpen: readonly number[] | undefined;
  /** Whether anything with a solution has been drafted. */
  hasDrafted = false;
  private readonly strengthened = new WeakSet<SolverModel>();
  private searcher: ClueSearch | undefined;

  constructor(
    order: FullOrder,
    readonly random: Random,
    readonly effort: Effort,
  ) {
    this.genre = order.genre;
    this.grid = order.grid;
    this.level = order.level ?? order.leaning;
    this.symmetry = order.symmetry;
    this.settings = order.settings;
    this.theme = order.theme;
    this.aim = new Aim(order, effort);
  }

  puzzle(fields: Fields = {}): Puzzle {
    return new Puzzle(this.genre, this.grid, fields);
  }

  complete(puzzle: Puzzle, wanted: Marks = {}): Board | undefined {
    return this.withModel(puzzle, (model) => {
      const { random } = this;
      for (const layer of searchedLayers(puzzle)) {
        const tokens = layer.tokens(puzzle);
        model.marked(layer).forEach((_, site) => {
          const token = wanted[layer.name]?.[site];
          const lit = model.is(layer, site, token || random.pick(tokens));
          model.prefer(lit, (random.next() + (token ? 1 : 0)) / 1000);
        });
      }
      return this.searchIn(model) === "sat" ? model.board() : undefined;
    });
  }

  rival(puzzle: Puzzle, solution: Marks): Board | "none" | "unknown" {
    return this.withModel(puzzle, (model) => this.rivalIn(model, solution));
  }

  rivalIn(model: SolverModel, solution: Marks): Board | "none" | "unknown" {
    block(model, solution);
    const outcome = this.searchIn(model);
    return outcome === "sat" ? model.board() : outcome === "unsat" ? "none" : "unknown";
  }

  count(puzzle: Puzzle, limit: number): number | undefined {
    return this.withModel(puzzle, (model) => {
      for (let count = 0; count < limit; count++) {
        const outcome = this.searchIn(model);
        if (outcome !== "sat") return outcome === "unsat" ? count : undefined;
        model.atLeastOne(negated(model.solutionLits()));
      }
      return limit;
    });
  }

  search(hints: SearchHints = NO_HINTS, samples?: Samples): Draft | undefined {
    if (this.searcher?.hints !== hints) this.searcher = new ClueSearch(this, hints, samples);
    return this.searcher.draft();
  }

  spend(microseconds: number): void {
    this.effort.spend(microseconds);
  }

  /** Like `solve`, it posts the lemmas for hard puzzles only when the search has proved hard. */
  searchIn(model: SolverModel): Outcome {
    const { effort, strengthened } = this;
    if (!strengthened.has(model)) {
      const outcome = effort.search(model.solver, [], HARD_AFTER_CONFLICTS);
      if (outcome !== "unknown") return outcome;
      strengthened.add(model);
      for (const _ of model.build(({ forHardPuzzles }) => forHardPuzzles === true));
    }
    return effort.search(model.solver, [], PROOF_CONFLICTS);
  }

  withModel<T>(puzzle: Puzzle, use: (model: SolverModel) => T): T {
    const solver = borrowSolver();
    try {
      const model = new SolverModel(puzzle, solver);
      for (const _ of model.build(({ forHardPuzzles }) => !forHardPuzzles));
      this.effort.spendOnModel(solver);
      return use(model);
    } finally {
      returnSolver(solver);
    }
  }
}
