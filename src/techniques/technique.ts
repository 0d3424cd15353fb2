import type { Puzzle } from "../puzzle/puzzle.js";
import type { Constraint, Scope } from "../puzzle/rule.js";
import type { Fact } from "./fact.js";
import type { Position } from "./position.js";

/** What a hint draws besides its premises and its conclusion. `M` is the form that its marks take. */
export interface Picture<M = Fact> {
  /** Groups of cells to outline, each in its own colour: an island, two lines that are compared. */
  readonly groups?: readonly (readonly number[])[];
  /** The ways that fit, each drawn as a small figure. A hint shows eight at most. */
  readonly fillings?: readonly (readonly M[])[];
  /** Marks that are only imagined, to show what would go wrong. */
  readonly supposed?: readonly M[];
  /** The cells where it would go wrong. */
  readonly breaks?: readonly number[];
  /** Colours the cells or the corners like a chessboard, with the top left one dark. */
  readonly chessboard?: "cells" | "corners";
  /** A few characters to write in a cell: a distance, a weight, "A". */
  readonly labels?: readonly { readonly cell: number; readonly label: string }[];
}

/** Why a finding holds. */
export interface Argument {
  /**
   * The argument in this position's own cells and numbers, with its arithmetic, up to the conclusion. It opens in lower
   * case and has no last full stop, since ", so r2c3 must be shaded." is added. It may hold several sentences.
   */
  readonly because: string;
  /** Words for the conclusion, where a list of its marks would read worse: "the rest of row 3 is empty". */
  readonly so?: string;
  /** The known facts that it rests on. With the technique's rules they must prove it. */
  readonly premises: readonly Fact[];
  /** The clues that it uses, besides that of its scope. */
  readonly clues?: readonly Pick<Scope, "layer" | "site">[];
  /** The cells to look at. By default they are those of its scope. */
  readonly cells?: readonly number[];
  readonly picture?: Picture;
}

/** One use of a technique. Most are never shown, so the words are put off until `argue`. */
export interface Finding {
  /** What follows. What is known already is passed over. */
  readonly marks: readonly Fact[];
  /** The position breaks a rule, and `because` says what breaks and where. It ends a what-if, and has no marks. */
  readonly breaks?: boolean;
  /** What this use costs beyond the technique's own cost: for its arithmetic, its cases or its size. */
  readonly extraCost?: number;
  /** It sees the position as `find` saw it. */
  argue(): Argument;
}

/** A piece of a solver's craft. It follows from the rules alone, and never from the puzzle's having one solution. */
export interface Technique<S extends Scope = Scope> {
  /** Lower-case words joined by hyphens. It never changes, and rules that teach the same thing share it. */
  readonly id: string;
  readonly name: string;
  /** A sentence or two that teach it. */
  readonly text: string;
  /** 1 is seen at a glance, 2 to 3.5 is every solver's craft, 4 to 7 is advanced, and 8 to 10 is for experts. */
  readonly cost: number;
  /** The rules that it rests on, besides the one that holds it. A genre that lacks one does not get it. */
  readonly needs?: readonly Constraint[];
  /**
   * It goes without saying, as that a row's 3 rules out another. It gives only pencil notes, which are never a step,
   * and its `because` is a few words to put in brackets: "already in row 4".
   */
  readonly silent?: boolean;
  /** The places to look. By default they are the scopes of the rule that holds it, or of the first that it needs. */
  scopes?(puzzle: Puzzle): readonly S[];
  find(position: Position, scope: S): Finding | readonly Finding[] | undefined;
}

const stockTechniques = new WeakSet<object>();

export function defineTechnique<S extends Scope>(technique: Technique<S>): Technique {
  stockTechniques.add(technique.find);
  return technique;
}

/** Whether a technique is this package's, which its tests have confirmed. */
export function isStockTechnique(technique: Technique): boolean {
  return stockTechniques.has(technique.find);
}

/** The finding that a position breaks a rule. */
export function broken(argue: () => Argument): Finding {
  return { marks: [], breaks: true, argue };
}

/** A plug-in's technique has concluded something that is false. */
export class UnsoundTechnique extends Error {}

/** The most fillings that a hint draws. */
export const MOST_DRAWN = 8;
