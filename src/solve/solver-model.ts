import { Board, type MarkLayer, markSiteCount, UNDECIDED } from "../puzzle/board.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Memo } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Constraint, Scope } from "../puzzle/rule.js";
import type { Core } from "../sat/core.js";
import { FALSE, type Lit, negated, not, TRUE } from "../sat/literal.js";
import type { Propagator, StockPropagator } from "../sat/propagator.js";
import type { Solver } from "../sat/solver.js";
import { postSum } from "./counting.js";
import { MAX_MODEL_BYTES, ModelTooLarge, OutOfTime } from "./limits.js";

const STEPS_BETWEEN_CHECKS = 2048;
const VARIABLES_AT_ONCE = 4096;

/** The variables of one mark layer. They are consecutive: one a slot for two tokens, else one a slot and token. */
interface MarkVariables {
  readonly tokens: readonly string[];
  readonly sites: number;
  /** Each site is a slot, unless the layer has stretches, whose sites share one. */
  readonly slots: number;
  readonly slotOf: Int32Array | undefined;
  readonly first: Lit;
  readonly binary: boolean;
  readonly settled: Map<number, string>;
}

function slotLit({ first, binary, tokens }: MarkVariables, slot: number, index: number): Lit {
  return binary ? first + 2 * slot + 1 - index : first + 2 * (slot * tokens.length + index);
}

function markLit(variables: MarkVariables, site: number, index: number): Lit {
  return slotLit(variables, variables.slotOf === undefined ? site : variables.slotOf[site], index);
}

function slotsOf(puzzle: Puzzle, layer: MarkLayer, sites: number): Pick<MarkVariables, "slots" | "slotOf"> {
  if (layer.stretches === undefined) return { slots: sites, slotOf: undefined };
  const slotOf = new Int32Array(sites).fill(-1);
  let slots = 0;
  for (const stretch of layer.stretches(puzzle)) {
    for (const site of stretch.sites) slotOf[site] = slots;
    slots++;
  }
  for (let site = 0; site < sites; site++) if (slotOf[site] < 0) slotOf[site] = slots++;
  return { slots, slotOf };
}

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
      for (let i = 0; i < scopes.length; i++) {
        this.post(constraint, scopes[i]);
        if (this.isPauseDue()) yield;
      }
    }
  }

  /** The board of the sites where a literal is true by `value`; by default, the solution just found. */
  board(value: (lit: Lit) => number = (lit) => this.solver.value(lit)): Board {
    const marks: Record<string, string[]> = {};
    for (const [layer, variables] of this.marks) {
      const { tokens, sites, settled } = variables;
      const held: string[] = [];
      for (let site = 0; site < sites; site++) {
        let index = 0;
        while (index < tokens.length && value(markLit(variables, site, index)) <= 0) index++;
        held.push(index < tokens.length ? tokens[index] : (settled.get(site) ?? UNDECIDED));
      }
      marks[layer.name] = held;
    }
    return new Board(this.puzzle, marks);
  }

  /** The true literals that spell the solution just found. Two solutions differ exactly if these do. */
  solutionLits(): Lit[] {
    return this.trueLits(this.puzzle.genre.answer.layers.filter((layer) => !layer.derived));
  }

  /** The true literals of the given layers' tokens. */
  trueLits(layers: readonly MarkLayer[]): Lit[] {
    const lits: Lit[] = [];
    for (const layer of layers) {
      const variables = this.variablesOf(layer);
      for (let slot = 0; slot < variables.slots; slot++) {
        for (let index = 0; index < variables.tokens.length; index++) {
          const lit = slotLit(variables, slot, index);
          if (this.solver.value(lit) > 0) lits.push(lit);
        }
      }
    }
    return lits;
  }

  is(layer: MarkLayer, site: number, token: string): Lit {
    const variables = this.variablesOf(layer);
    const index = variables.tokens.indexOf(token);
    return index < 0 ? FALSE : markLit(variables, site, index);
  }

  choices(layer: MarkLayer, site: number): readonly Lit[] {
    const variables = this.variablesOf(layer);
    const lits: Lit[] = [];
    for (let index = 0; index < variables.tokens.length; index++) lits.push(markLit(variables, site, index));
    return lits;
  }

  marked(layer: MarkLayer): readonly Lit[] {
    const variables = this.variablesOf(layer);
    return this.memo.get(variables, () => {
      const empty = variables.tokens.indexOf(NOTHING);
      const lits: Lit[] = [];
      for (let site = 0; site < variables.sites; site++) {
        lits.push(empty < 0 ? TRUE : not(markLit(variables, site, empty)));
      }
      return lits;
    });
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

  count(lits: readonly Lit[], least: number, most = least): void {
    this.stage(lits);
    this.calls.countStaged(least, most, this.guard);
  }

  sum(lits: readonly Lit[], weights: readonly number[], least: number, most = least): void {
    postSum(this, lits, weights, least, most);
  }

  add(propagator: Propagator | StockPropagator): void {
    this.steps += this.solver.addPropagator(propagator, this.guard);
    this.step();
  }

  known(lit: Lit): number {
    return this.calls.fixedValue(lit);
  }

  prefer(lit: Lit, priority = 0): void {
    this.calls.prefer(lit, priority);
  }

  private stage(lits: readonly Lit[]): void {
    this.steps += lits.length;
    this.step();
    this.solver.engine.stage(lits);
  }

  private step(): void {
    if (++this.steps < this.checkAt) return;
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
      const tokens = layer.tokens(this.puzzle);
      const sites = markSiteCount(this.puzzle, layer);
      const binary = tokens.length === 2 && !layer.open;
      const { slots, slotOf } = slotsOf(this.puzzle, layer, sites);
      const count = binary ? slots : slots * tokens.length;
      const first = this.calls.newVariables(0);
      for (let made = 0; made < count; made += VARIABLES_AT_ONCE) {
        this.steps += Math.min(VARIABLES_AT_ONCE, count - made);
        this.calls.newVariables(Math.min(VARIABLES_AT_ONCE, count - made));
        if (this.isPauseDue()) yield;
      }
      const variables: MarkVariables = { tokens, sites, slots, slotOf, first, binary, settled: new Map() };
      this.marks.set(layer, variables);
      for (let site = 0; site < sites && layer.isNeverEmpty; site++) {
        if (layer.isNeverEmpty(this.puzzle, site)) this.clause(not(this.is(layer, site, NOTHING)));
      }
      for (let slot = 0; slot < slots && !binary; slot++) {
        const choices: Lit[] = [];
        for (let index = 0; index < tokens.length; index++) choices.push(slotLit(variables, slot, index));
        if (layer.open) this.atMostOne(choices);
        else this.exactlyOne(choices);
        if (this.isPauseDue()) yield;
      }
    }
  }
}
