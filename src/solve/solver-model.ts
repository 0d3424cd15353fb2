import { adjacencyOf } from "../propagators/graph.js";
import { Board, type MarkLayer } from "../puzzle/board.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Memo } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { bulkEncodingOf, type Constraint, type Scope } from "../puzzle/rule.js";
import type { ClausePattern } from "../sat/clause-pattern.js";
import type { Core } from "../sat/core.js";
import { FALSE, type Lit, negated, not, TRUE } from "../sat/literal.js";
import type { Propagator, StockPropagator } from "../sat/propagator.js";
import type { Solver } from "../sat/solver.js";
import { postSum } from "./counting.js";
import { MAX_MODEL_BYTES, ModelTooLarge, OutOfTime } from "./limits.js";
import { MarkVariables } from "./mark-variables.js";

const STEPS_BETWEEN_CHECKS = 2048;
const VARIABLES_AT_ONCE = 4096;
const SCOPES_AT_ONCE = 4096;

interface Pacing {
  /** Building throws `OutOfTime` once this has passed. */
  readonly deadline?: number;
  /** Leaves even the marks' variables to `build`, which must then come first. */
  readonly inSlices?: boolean;
}

/** A puzzle's marks as variables of a solver, and the `Model` through which rules constrain them. */
export class SolverModel implements Model {
  readonly grid: Grid;
  private readonly marks = new Map<MarkLayer, MarkVariables>();
  private readonly memo = new Memo<Model>(this);
  private readonly engine: Core;
  private readonly calls: Core["calls"];
  private guard: Lit = TRUE;
  private readonly deadline: number;
  private readonly declaring: Generator<void, void>;
  private steps = 0;
  private pauseAt = 0;
  private checkAt = 0;

  constructor(
    readonly puzzle: Puzzle,
    readonly solver: Solver,
    { deadline = Infinity, inSlices = false }: Pacing = {},
  ) {
    this.grid = puzzle.grid;
    this.engine = solver.engine;
    this.calls = solver.engine.calls;
    this.deadline = deadline;
    this.declaring = this.declareLayers();
    if (!inSlices) for (const _ of this.declaring);
  }

  /** Posts one instance of a rule or lemma. It holds whenever `guard` does. */
  post(constraint: Constraint, scope: Scope, guard: Lit = TRUE): void {
    this.guard = guard;
    constraint.encode(this, scope);
    this.guard = TRUE;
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

  fresh(): Lit {
    this.step();
    return this.calls.newVariables(1);
  }

  and(a: Lit, b: Lit): Lit {
    this.step();
    return this.calls.and(a, b);
  }

  or(a: Lit, b: Lit): Lit {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Lit, b: Lit): Lit {
    this.step();
    return this.calls.xor(a, b);
  }

  all(lits: readonly Lit[]): Lit {
    return not(this.some(negated(lits)));
  }

  some(lits: readonly Lit[]): Lit {
    this.stage(lits);
    return this.calls.someStaged();
  }

  someOfEach(lits: readonly Lit[], groups: readonly (readonly number[])[]): Lit[] {
    const { engine } = this;
    const { start, next } = adjacencyOf(groups);
    this.step(next.length);
    return engine.readList(this.calls.someOfEachList(engine.pass(lits), engine.pass(start), engine.pass(next)));
  }

  once<T>(key: object, build: (model: Model) => T): T {
    const guard = this.guard;
    this.guard = TRUE;
    const built = this.memo.get(key, build);
    this.guard = guard;
    return built;
  }

  clause(a: Lit, b: Lit = FALSE, c: Lit = FALSE, d: Lit = FALSE): void {
    this.step();
    this.calls.addShortClause(a, b, c, d, not(this.guard));
  }

  atLeastOne(lits: readonly Lit[]): void {
    this.stage(lits);
    this.calls.addStagedClause(not(this.guard));
  }

  atMostOne(lits: readonly Lit[]): void {
    this.count(lits, 0, 1);
  }

  exactlyOne(lits: readonly Lit[]): void {
    this.atLeastOne(lits);
    this.calls.countStaged(0, 1, this.guard);
  }

  eachOnce(layer: MarkLayer, sites: readonly number[], from: number, to: number, mayLack = false): void {
    const variables = this.variablesOf(layer);
    // The literals of a site's tokens are those of consecutive variables, unless there is only one variable.
    const atOnce = variables.isBinary ? 1 : to - from;
    for (let index = from; index < to; index += atOnce) {
      this.step(sites.length * atOnce);
      this.engine.stage(variables.holding(sites, index));
      this.calls.oneOfEachStaged(atOnce, mayLack, this.guard);
    }
  }

  count(lits: readonly Lit[], least: number, most = least): void {
    this.stage(lits);
    this.calls.countStaged(least, most, this.guard);
  }

  sum(lits: readonly Lit[], weights: readonly number[], least: number, most = least): void {
    postSum(this, lits, weights, least, most);
  }

  fit(pattern: ClausePattern, lits: readonly Lit[]): void {
    this.stage(lits);
    this.calls.patternStaged(this.engine.share(pattern.terms), pattern.width, this.guard);
  }

  fitAt(pattern: ClausePattern, lits: readonly Lit[], sites: ArrayLike<number>): void {
    this.stage(sites);
    this.calls.pickStaged(this.engine.share(lits));
    this.calls.patternStaged(this.engine.share(pattern.terms), pattern.width, this.guard);
  }

  add(propagator: Propagator | StockPropagator): void {
    this.step(this.solver.addPropagator(propagator, this.guard));
  }

  known(lit: Lit): number {
    return this.calls.fixedValue(lit);
  }

  prefer(lit: Lit, priority = 0): void {
    this.calls.prefer(lit, priority);
  }

  preferAll(lits: readonly Lit[], priority = 0): void {
    this.engine.stage(lits);
    this.calls.preferStaged(0, priority);
  }

  preferNone(lits: readonly Lit[], priority = 0): void {
    this.engine.stage(lits);
    this.calls.preferStaged(1, priority);
  }

  /** Gives the index of the first scope that is left. */
  private postUntilPause(constraint: Constraint, scopes: readonly Scope[], from: number): number {
    const encodeAll = bulkEncodingOf(constraint);
    if (encodeAll !== undefined) {
      encodeAll(this, scopes.length <= SCOPES_AT_ONCE ? scopes : scopes.slice(from, from + SCOPES_AT_ONCE));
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

  private stage(lits: ArrayLike<Lit>): void {
    this.step(lits.length);
    this.engine.stage(lits);
  }

  /** Counts a call, and the size of what it was given. */
  private step(size = 0): void {
    this.steps += 1 + size;
    if (this.steps < this.checkAt) return;
    this.checkAt = this.steps + STEPS_BETWEEN_CHECKS;
    if (this.solver.footprint > MAX_MODEL_BYTES) throw new ModelTooLarge();
    if (performance.now() > this.deadline) throw new OutOfTime();
  }

  private variablesOf(layer: MarkLayer): MarkVariables {
    const variables = this.marks.get(layer);
    if (variables === undefined) throw new Error(`The layer "${layer.name}" is not part of the genre's answer.`);
    return variables;
  }

  private isPauseDue(): boolean {
    this.step();
    if (this.steps < this.pauseAt) return false;
    this.pauseAt = this.steps + STEPS_BETWEEN_CHECKS;
    return true;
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
