import { Board, type MarkLayer, markSiteCount, UNDECIDED } from "../puzzle/board.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Memo } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Constraint, Scope } from "../puzzle/rule.js";
import { FALSE, type Lit, negated, not, TRUE } from "../sat/literal.js";
import type { Propagator } from "../sat/propagator.js";
import type { Solver } from "../sat/solver.js";
import { postSum } from "./counting.js";
import { MAX_MODEL_BYTES, ModelTooLarge, OutOfTime } from "./limits.js";

const STEPS_BETWEEN_CHECKS = 2048;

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
    return this.solver.newVariable();
  }

  and(a: Lit, b: Lit): Lit {
    if (this.known(a) < 0 || this.known(b) < 0 || a === not(b)) return FALSE;
    if (this.known(a) > 0 || a === b) return b;
    if (this.known(b) > 0) return a;
    const both = this.fresh();
    this.addShort(not(both), a, FALSE, FALSE, FALSE);
    this.addShort(not(both), b, FALSE, FALSE, FALSE);
    this.addShort(both, not(a), not(b), FALSE, FALSE);
    return both;
  }

  or(a: Lit, b: Lit): Lit {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Lit, b: Lit): Lit {
    if (this.known(a) !== 0) return this.known(a) > 0 ? not(b) : b;
    if (this.known(b) !== 0) return this.known(b) > 0 ? not(a) : a;
    const differ = this.fresh();
    this.addShort(not(differ), a, b, FALSE, FALSE);
    this.addShort(not(differ), not(a), not(b), FALSE, FALSE);
    this.addShort(differ, not(a), b, FALSE, FALSE);
    this.addShort(differ, a, not(b), FALSE, FALSE);
    return differ;
  }

  all(lits: readonly Lit[]): Lit {
    return not(this.some(negated(lits)));
  }

  some(lits: readonly Lit[]): Lit {
    const open = lits.filter((lit) => this.known(lit) >= 0);
    if (open.some((lit) => this.known(lit) > 0)) return TRUE;
    if (open.length <= 1) return open[0] ?? FALSE;
    const any = this.fresh();
    for (const lit of open) this.addShort(any, not(lit), FALSE, FALSE, FALSE);
    this.solver.addClause(open, not(any));
    return any;
  }

  once<T>(key: object, build: (model: Model) => T): T {
    const guard = this.guard;
    this.guard = TRUE;
    const built = this.memo.get(key, build);
    this.guard = guard;
    return built;
  }

  clause(a: Lit, b: Lit = FALSE, c: Lit = FALSE, d: Lit = FALSE): void {
    this.addShort(a, b, c, d, not(this.guard));
  }

  atLeastOne(lits: readonly Lit[]): void {
    this.step();
    this.solver.addClause(lits, not(this.guard));
  }

  atMostOne(lits: readonly Lit[]): void {
    postSum(this, lits, undefined, 0, 1);
  }

  exactlyOne(lits: readonly Lit[]): void {
    this.atLeastOne(lits);
    this.atMostOne(lits);
  }

  count(lits: readonly Lit[], least: number, most = least): void {
    postSum(this, lits, undefined, least, most);
  }

  sum(lits: readonly Lit[], weights: readonly number[], least: number, most = least): void {
    postSum(this, lits, weights, least, most);
  }

  add(propagator: Propagator): void {
    this.steps += this.solver.addPropagator(propagator, this.guard);
    this.step();
  }

  known(lit: Lit): number {
    return this.solver.fixed(lit);
  }

  prefer(lit: Lit, priority = 0): void {
    this.solver.prefer(lit, priority);
  }

  private addShort(a: Lit, b: Lit, c: Lit, d: Lit, extra: Lit): void {
    this.step();
    this.solver.addShortClause(a, b, c, d, extra);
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
      const first = count > 0 ? this.fresh() : FALSE;
      for (let made = 1; made < count; made++) {
        this.solver.newVariable();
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
