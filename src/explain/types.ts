import type { Picture } from "../techniques/technique.js";
import type { Method } from "./fallback/path.js";

/** A mark, or with `ruledOut` the note that a site does not hold this token. */
export interface Mark {
  /** The name of the mark layer. */
  readonly layer: string;
  readonly site: number;
  readonly token: string;
  readonly ruledOut?: true;
}

/** Pencil notes: all the tokens that an open site may still hold. */
export interface Note {
  readonly layer: string;
  readonly site: number;
  readonly tokens: readonly string[];
}

/** What a step draws besides its premises and its conclusion. */
export interface StepPicture extends Picture<Mark> {
  /** What the open sites that it rests on could hold before it. */
  readonly candidates?: readonly Note[];
}

/** A printed clue: its field of the puzzle, and its index there. */
export interface CluePlace {
  readonly field: string;
  readonly site: number;
}

/** One instance of a rule. */
export interface Reason {
  /** The id of the rule or lemma. */
  readonly rule: string;
  /** Which of the rule's scopes it is. */
  readonly scope: number;
  readonly says: string;
  readonly cells: readonly number[];
  readonly clue?: CluePlace;
}

/** One step of a what-if, of which the last has no marks: it is the contradiction. Or one whole case, which has none. */
export interface ChainLink {
  readonly text: string;
  /** Only in a case: what it supposes besides. */
  readonly given?: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly reasons: readonly Reason[];
  readonly technique?: string;
  /** That of the contradiction has `breaks`. */
  readonly picture?: StepPicture;
}

export interface WhatIf {
  readonly suppose: Mark;
  /** "Suppose r2c3 is shaded." */
  readonly text: string;
  readonly chain: readonly ChainLink[];
}

/** Marks that follow from some rules and earlier marks. None of the rules can be left out. */
export interface Deduction {
  readonly method: Method;
  /** The id of its technique. A what-if has none, nor has a step that comes from a rule by no known technique. */
  readonly technique: string | null;
  /** The name of its technique, or else of its method. */
  readonly title: string;
  readonly text: string;
  /** What it settles. */
  readonly marks: readonly Mark[];
  /** What is left at each site where it rules something out. */
  readonly notes: readonly Note[];
  readonly reasons: readonly Reason[];
  /** The earlier marks and notes that it rests on. */
  readonly restsOn: readonly Mark[];
  /** The cells to look at, numbered in reading order from 0: those of its reasons and of `restsOn`. */
  readonly cells: readonly number[];
  readonly clues: readonly CluePlace[];
  /** The opposite, and how it fails: step by step, or for `cases` case by case. */
  readonly whatIf?: WhatIf;
  readonly picture?: StepPicture;
}

/** A deduction that is worth showing by itself. */
export interface Step extends Deduction {
  /**
   * The pencil notes that it needs, in order: candidates ruled out, edges that a line avoids. Only a hint that was
   * given no `notes` has any, since everywhere else they are steps of their own.
   */
  readonly groundwork: readonly Deduction[];
  /** How hard it is, on the scale of a technique's `cost`. */
  readonly cost: number;
}

export type Hint =
  /** No solution has these marks. */
  | {
      readonly kind: "wrong";
      readonly text: string;
      readonly marks: readonly Mark[];
      readonly cells: readonly number[];
    }
  | ({ readonly kind: "step" } & Step)
  /** No short reason exists. `marks` holds a mark that search finds, for a player who asks to be told. */
  | { readonly kind: "search"; readonly text: string; readonly marks: readonly Mark[] }
  | { readonly kind: "solved"; readonly text: string }
  /** The puzzle has no solution, nothing more is forced, or the budget ran out. */
  | { readonly kind: "unavailable"; readonly text: string; readonly status: "none" | "multiple" | "timeout" };
