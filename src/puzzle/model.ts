import type { ClausePattern } from "../sat/clause-pattern.js";
import type { Lit } from "../sat/literal.js";
import type { Propagator, StockPropagator } from "../sat/propagator.js";
import type { MarkLayer } from "./board.js";
import type { Grid } from "./grid.js";
import type { Puzzle } from "./puzzle.js";

/**
 * What a rule's `encode` writes to. Constraints belong to the scope being encoded, so that a hint can name it and
 * leave it out. Definitions (`and`, `or`, `xor`, and all inside `once`) belong to no scope and always hold.
 */
export interface Model {
  readonly puzzle: Puzzle;
  readonly grid: Grid;

  /** The site holds this token; `FALSE` if the layer has no such token. */
  is(layer: MarkLayer, site: number, token: string): Lit;
  /** For each of the layer's tokens, in their order, that the site holds it. */
  choices(layer: MarkLayer, site: number): readonly Lit[];
  /** For each site, that it holds anything but `.`. */
  marked(layer: MarkLayer): readonly Lit[];
  /** Gives a site of an open layer a number that was worked out, not searched for. */
  settle(layer: MarkLayer, site: number, token: string): void;

  /** A helper variable. Helpers never tell two solutions apart. */
  fresh(): Lit;
  and(a: Lit, b: Lit): Lit;
  or(a: Lit, b: Lit): Lit;
  xor(a: Lit, b: Lit): Lit;
  all(lits: readonly Lit[]): Lit;
  some(lits: readonly Lit[]): Lit;
  /** Builds helpers that several scopes or rules share. Keep it to definitions: no hint will name what it posts. */
  once<T>(key: object, build: (model: Model) => T): T;

  /** At least one of up to four literals holds. */
  clause(a: Lit, b?: Lit, c?: Lit, d?: Lit): void;
  atLeastOne(lits: readonly Lit[]): void;
  atMostOne(lits: readonly Lit[]): void;
  exactlyOne(lits: readonly Lit[]): void;
  /** From `least` to `most` of the literals hold; exactly `least` if `most` is left out. */
  count(lits: readonly Lit[], least: number, most?: number): void;
  /** The same for the total of the weights of the literals that hold. Weights are whole numbers, from 0 up. */
  sum(lits: readonly Lit[], weights: readonly number[], least: number, most?: number): void;
  add(propagator: Propagator | StockPropagator): void;

  /** 1 or -1 if the literal is already known to be true or false, else 0. Use it only to save work. */
  known(lit: Lit): number;
  /** Has the search try `lit` before its negation, and with a `priority` above 0, before other variables. */
  prefer(lit: Lit, priority?: number): void;

  /** @internal `some` for each group of sites. Neither list may change afterwards. */
  someOfEach(lits: readonly Lit[], groups: readonly (readonly number[])[]): Lit[];
  /** @internal For each of the layer's tokens from index `from` up to `to`, one of the sites holds it; or with `mayLack`, at most one. */
  eachOnce(layer: MarkLayer, sites: readonly number[], from: number, to: number, mayLack?: boolean): void;
  /** @internal The pattern holds of each `pattern.width` of the literals in turn. */
  fit(pattern: ClausePattern, lits: readonly Lit[]): void;
  /** @internal The same for the literals of some sites. `OFF` is false, and `lits` must not change afterwards. */
  fitAt(pattern: ClausePattern, lits: readonly Lit[], sites: ArrayLike<number>): void;
  /** @internal `prefer` for each of the literals. */
  preferAll(lits: readonly Lit[], priority?: number): void;
  /** @internal `prefer` for the negation of each. */
  preferNone(lits: readonly Lit[], priority?: number): void;
}
