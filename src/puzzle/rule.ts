import type { Technique } from "../techniques/technique.js";
import type { Board, MarkLayer } from "./board.js";
import type { ClueLayer } from "./clue-layer.js";
import type { Grid } from "./grid.js";
import { oncePer } from "./memo.js";
import type { Model } from "./model.js";
import type { Puzzle } from "./puzzle.js";

/** One instance of a rule: a clue, a line, a 2x2 block, or with no cells the whole grid. */
export interface Scope {
  readonly cells: readonly number[];
  /** The clue that the instance comes from, if any. */
  readonly layer?: ClueLayer;
  readonly site?: number;
}

/** What is wrong, and where if that is not simply the scope's cells. */
export type Fault = string | { readonly message: string; readonly cells: readonly number[] };

/** A mark that the clues give outright, such as a given digit or the unshaded cell under a number. */
export interface Given extends Scope {
  readonly mark: MarkLayer;
  readonly at: number;
  readonly token: string;
}

/** Something that the solver is told. On its own it is a lemma: it must follow from the genre's rules. */
export interface Constraint<S extends Scope = Scope> {
  readonly id: string;
  /** For a lemma that costs most puzzles more than it saves: `solve` posts it only once the search has proved hard. */
  readonly forHardPuzzles?: boolean;
  /** For a lemma that only keeps a search short: hints and grades do without it. */
  readonly forSearchOnly?: boolean;
  /** How people reason from it. Where none applies, a hint falls back on `says`. */
  readonly techniques?: readonly Technique[];
  scopes(puzzle: Puzzle): readonly S[];
  encode(model: Model, scope: S): void;
  /** The instance as a reason in a hint, in lower case with no full stop: "the 3 at r4c5 sees exactly 3 cells". */
  says(scope: S, puzzle: Puzzle): string;
}

/** A rule of a genre. `check` and `encode` share geometry and nothing else, so that each tests the other. */
export interface Rule<S extends Scope = Scope> extends Constraint<S> {
  /** The rule in whole sentences, for someone who has never seen the genre. */
  readonly text: string;
  /** Judges a finished board by plain counting and flood fills. */
  check(board: Board, scope: S): Fault | readonly Fault[] | undefined;
  /** Present if the rule does nothing but give marks. Players cannot change them, and hints take them as known. */
  givens?(puzzle: Puzzle): readonly Given[];
}

const stockEncodings = new WeakSet<object>();

const techniqueOwners = new WeakMap<object, object>();
const wrappedEncodings = new WeakMap<object, object>();

function noteOwner({ techniques, encode }: Constraint): void {
  if (techniques !== undefined && !techniqueOwners.has(techniques)) techniqueOwners.set(techniques, encode);
}

/** Records that one `encode` only passes its work on to another. */
export function noteWrapping(wrapper: Constraint, wrapped: Constraint): void {
  wrappedEncodings.set(wrapper.encode, encodingOf(wrapped));
}

type EncodeAll<S extends Scope> = (model: Model, scopes: readonly S[]) => void;

const bulkEncodings = new WeakMap<object, EncodeAll<never>>();

/** An `encode` that does many scopes at once faster than one by one. */
export function inBulk<S extends Scope>(encodeAll: EncodeAll<S>): Constraint<S>["encode"] {
  const encode = (model: Model, scope: S): void => encodeAll(model, [scope]);
  bulkEncodings.set(encode, encodeAll);
  return encode;
}

/** It goes with the `encode`, so a spread rule that replaces that does not keep it. */
export function bulkEncodingOf({ encode }: Constraint): EncodeAll<Scope> | undefined {
  return bulkEncodings.get(encode) as EncodeAll<Scope> | undefined;
}

/** What two rules share if they demand the same, whatever their ids and words. */
export function encodingOf({ encode }: Constraint): object {
  return wrappedEncodings.get(encode) ?? encode;
}

/** A rule's own techniques. Those that came with a spread rule whose `encode` was then replaced would be unsound. */
export function ownTechniques(rule: Constraint): readonly Technique[] {
  const { techniques = [] } = rule;
  return (techniqueOwners.get(techniques) ?? encodingOf(rule)) === encodingOf(rule) ? techniques : [];
}

export function defineRule<S extends Scope>(rule: Rule<S>): Rule {
  stockEncodings.add(rule.encode);
  noteOwner(rule);
  return rule;
}

/** Whether a rule's `encode` is this package's, which a compiler has checked. */
export function isStock(rule: Rule): boolean {
  return stockEncodings.has(rule.encode);
}

/** A lemma that no technique teaches is there for speed, so by default hints and grades do without it. */
export function defineLemma<S extends Scope>(lemma: Constraint<S>): Constraint {
  noteOwner(lemma);
  return { forSearchOnly: lemma.techniques === undefined, ...lemma };
}

const WHOLE_GRID: readonly Scope[] = [{ cells: [] }];

/** The `scopes` of a rule that has one instance. */
export function wholeGrid(): readonly Scope[] {
  return WHOLE_GRID;
}

/** The `scopes` of a rule whose instances depend only on the size. Puzzles of one size share them. */
export function gridScopes<S extends Scope>(scopesOf: (grid: Grid) => readonly S[]): (puzzle: Puzzle) => readonly S[] {
  const known = oncePer(scopesOf);
  return ({ grid }) => known(grid);
}

export const cellScopes = gridScopes((grid): Scope[] => grid.cells.map((cell) => ({ cells: [cell] })));
