import type { Lit } from "./literal.js";

/** The tag that `notify` gets when the propagator must look at everything, as on its first run. */
export const EVERYTHING = -1;

/**
 * What a running propagator may see and do. Each method answers false on a conflict,
 * and the propagator must then return false at once.
 */
export interface Inference {
  /** By literal: 1 true, -1 false, 0 open. Read it anew in each run, since it moves when the solver grows. */
  readonly values: Int8Array;
  /** The number of decisions in force. What holds at depth 0 holds for good. */
  readonly depth: number;
  /** Makes `lit` true, leaving the reason to `explain`, which gets `note` back. `FALSE` reports a conflict. */
  imply(lit: Lit, note: number): boolean;
  /** Makes `lit` true because the one literal `cause` is true. */
  follow(lit: Lit, cause: Lit): boolean;
  /** Makes `lit` true because all of `causes` are true. `FALSE` reports a conflict. */
  deduce(lit: Lit, causes: readonly Lit[]): boolean;
}

/** The assignment as it stood just before the literal that is being explained. */
export interface Explanation {
  held(lit: Lit): boolean;
  /** The depth at which a literal that held was set. Shallow causes make better learnt clauses. */
  depthOf(lit: Lit): number;
  /** Adds a literal that held to the reason. */
  because(lit: Lit): void;
}

/**
 * A constraint with its own reasoning. It runs only when the clauses have nothing left to say and a watched
 * literal has become true. It is told nothing of backtracking, so it reads its state from `values`.
 * Once all its literals are set it must fail if the constraint is broken.
 */
export interface Propagator {
  /** Cheaper propagators run first: 0 for a few literals, 1 for a neighbourhood, 2 for the whole grid. */
  readonly cost: 0 | 1 | 2;
  /** Set where a second run straight after the first would find nothing, so that its own `imply` does not wake it. */
  readonly idempotent?: boolean;
  /** Names the literals whose becoming true wakes it. */
  attach(watch: (lit: Lit, tag?: number) => void): void;
  /** Hears the tag of each waking literal. The literal may be undone again before `propagate` runs. */
  notify?(tag: number): void;
  propagate(state: Inference): boolean;
  /** Gives the reason for an earlier `imply(lit, note)`. It must not disturb what `notify` has gathered. */
  explain?(past: Explanation, lit: Lit, note: number): void;
}

export type StockKind =
  | "adjacentArea"
  | "connectivity"
  | "diagramPath"
  | "distance"
  | "distinctLines"
  | "distinctSum"
  | "exclusion"
  | "groupSizes"
  | "singleLoop"
  | "sizedRegion"
  | "spacedObjects"
  | "subsetSum"
  | "table"
  | "unarySum"
  | "unlistedAreas"
  | "weightedSum";

/** Lists hold 32-bit integers, unless they are a `Float64Array`. They must not change afterwards. */
export type StockInput = number | boolean | readonly number[] | Int32Array | Float64Array;

/** Names one of the propagators that are built into the solver. */
export class StockPropagator {
  /** @internal */
  readonly kind: StockKind;
  /** @internal */
  readonly inputs: readonly StockInput[];
  declare private readonly brand: never;

  /** @internal */
  constructor(kind: StockKind, inputs: readonly StockInput[]) {
    this.kind = kind;
    this.inputs = inputs;
  }
}
