import { Board, type MarkLayer } from "../puzzle/board.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Memo } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { bulkEncodingOf, type Constraint, type Scope } from "../puzzle/rule.js";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.js";
import type { Solver } from "../sat/solver.js";
import { postSum } from "./counting.js";
import { Encoder } from "./encoder.js";
import { MarkVariables } from "./mark-variables.js";

const VARIABLES_AT_ONCE = 4096;
const SCOPES_AT_ONCE = 4096;

interface Pacing {
  /** Building throws `OutOfTime` once this has passed. */
  readonly deadline?: number;
  /** Leaves even the marks' variables to `build`, which must then come first. */
  readonly inSlices?: boolean;
}

/** A puzzle's marks as variables of a solver, and the `Model` through which rules constrain them. */
export class SolverModel extends Encoder implements Model {
  readonly grid: Grid;
  private readonly marks = new Map<MarkLayer, MarkVariables>();
  private readonly memo = new Memo<Model>(this);
  private readonly declaring: Generator<void, void>;

  constructor(
    readonly puzzle: Puzzle,
    solver: Solver,
    { deadline = Infinity, inSlices = false }: Pacing = {},
  ) {
    super(solver, deadline);
    this.grid = puzzle.grid;
    this.declaring = this.declareLayers();
    if (!inSlices) for (const _ of this.declaring);
  }

  /** Posts one instance of a rule or lemma. It holds whenever `guard` does. */
  post(constraint: Constraint, scope: Scope, guard: Lit = TRUE): void {
    this.guard = guard;
    constraint.encode(this, scope);
    this.guard = TRUE;
  }

  /** Posts instances that always hold, which for some rules is much faster than one by one. */
  postAll(constraint: Constraint, scopes: readonly Scope[]): void {
    const encodeAll = bulkEncodingOf(constraint);
    if (encodeAll !== undefined) encodeAll(this, scopes);
    else for (let at = 0; at < scopes.length; at++) constraint.encode(this, scopes[at]);
  }

  /** Posts the rules and lemmas that are `wanted`. It pauses now and then, so that a caller can let other work in. */
  *build(wanted: (constraint: Constraint) => boolean = () => true): Generator<void, void> {
    const { genre } = this.puzzle;
    yield* this.declaring;
    for (const constraint of [...genre.rules, ...(genre.lemmas ?? [])].filter(wanted)) {
      const scopes = constraint.scopes(this.puzzle);
      for (let done = 0; done < scopes.length; ) {
        done = this.postUntilPause(constraint, scopes, done);
        if (this.isPauseDue()) yield;
      }
    }
  }

  /** The board of the sites where a literal is true by `value`; by default, the solution just found. */
  board(value?: (lit: Lit) => number): Board {
    const values = value === undefined ? this.engine.values() : this.engine.values().map((_, lit) => value(lit));
    const marks: Record<string, string[]> = {};
    this.marks.forEach((variables, { name }) => {
      marks[name] = variables.held(values);
    });
    return new Board(this.puzzle, marks);
  }

  /** The true literals that spell the solution just found. Two solutions differ exactly if these do. */
  solutionLits(): Lit[] {
    return this.trueLits(this.decisiveLayers());
  }

  /** `Solver.exclude` of the `solutionLits`. */
  excludeSolution(): void {
    this.stageTrue(this.decisiveLayers());
    this.calls.excludeStaged();
  }

  /** The true literals of the given layers' tokens. */
  trueLits(layers: readonly MarkLayer[]): Lit[] {
    this.stageTrue(layers);
    return this.engine.readList(this.calls.stagedList());
  }

  is(layer: MarkLayer, site: number, token: string): Lit {
    const variables = this.variablesOf(layer);
    const index = variables.tokens.indexOf(token);
    return index < 0 ? FALSE : variables.lit(site, index);
  }

  choices(layer: MarkLayer, site: number): readonly Lit[] {
    return this.variablesOf(layer).choices(site);
  }

  marked(layer: MarkLayer): readonly Lit[] {
    return this.variablesOf(layer).marked();
  }

  settle(layer: MarkLayer, site: number, token: string): void {
    this.variablesOf(layer).settled.set(site, token);
  }

  once<T>(key: object, build: (model: Model) => T): T {
    const guard = this.guard;
    this.guard = TRUE;
    const built = this.memo.get(key, build);
    this.guard = guard;
    return built;
  }

  eachOnce(layer: MarkLayer, sites: readonly number[], from: number, to: number, mayLack = false): void {
    const variables = this.variablesOf(layer);
    const end = Math.min(to, variables.tokens.length);
    // The literals of a site's tokens are those of consecutive variables, unless there is only one variable.
    const atOnce = variables.isBinary ? 1 : end - from;
    for (let index = from; index < end; index += atOnce) {
      this.step(sites.length * atOnce);
      this.engine.stage(variables.holding(sites, index));
      this.calls.oneOfEachStaged(atOnce, mayLack, this.guard);
    }
  }

  sum(lits: readonly Lit[], weights: readonly number[], least: number, most = least): void {
    postSum(this, lits, weights, least, most);
  }

  /** Gives the index of the first scope that is left. */
  private postUntilPause(constraint: Constraint, scopes: readonly Scope[], from: number): number {
    if (bulkEncodingOf(constraint) !== undefined) {
      this.postAll(constraint, scopes.length <= SCOPES_AT_ONCE ? scopes : scopes.slice(from, from + SCOPES_AT_ONCE));
      return from + SCOPES_AT_ONCE;
    }
    let at = from;
    do constraint.encode(this, scopes[at++]);
    while (at < scopes.length && ++this.steps < this.pauseAt);
    return at;
  }

  private decisiveLayers(): MarkLayer[] {
    return this.puzzle.genre.answer.layers.filter((layer) => !layer.derived);
  }

  private stageTrue(layers: readonly MarkLayer[]): void {
    this.calls.stage(0);
    for (const layer of layers) {
      const { first, end, isBinary } = this.variablesOf(layer);
      this.calls.stageTrue(first, end, isBinary ? 1 : 2);
    }
  }

  private variablesOf(layer: MarkLayer): MarkVariables {
    const variables = this.marks.get(layer);
    if (variables === undefined) throw new Error(`The layer "${layer.name}" is not part of the genre's answer.`);
    return variables;
  }

  private *declareLayers(): Generator<void, void> {
    for (const layer of this.puzzle.genre.answer.layers) {
      const variables = new MarkVariables(this.puzzle, layer, this.calls.newVariables(0));
      const { tokens, sites, slots, first, end, isBinary } = variables;
      const count = (end - first) / 2;
      for (let made = 0; made < count; made += VARIABLES_AT_ONCE) {
        this.steps += Math.min(VARIABLES_AT_ONCE, count - made);
        this.calls.newVariables(Math.min(VARIABLES_AT_ONCE, count - made));
        if (this.isPauseDue()) yield;
      }
      this.marks.set(layer, variables);
      for (let site = 0; site < sites && layer.isNeverEmpty; site++) {
        if (layer.isNeverEmpty(this.puzzle, site)) this.clause(not(this.is(layer, site, NOTHING)));
      }
      const slotsAtOnce = Math.ceil(VARIABLES_AT_ONCE / tokens.length);
      for (let slot = 0; slot < slots && !isBinary; slot += slotsAtOnce) {
        const some = Math.min(slotsAtOnce, slots - slot);
        this.steps += some * tokens.length;
        this.calls.addChoices(first + 2 * slot * tokens.length, some, tokens.length, layer.open === true);
        if (this.isPauseDue()) yield;
      }
    }
  }
}
