import type { Codec } from "../codecs/codec.js";
import type { Technique } from "../techniques/technique.js";
import { type Aside, withoutUnused } from "./asides.js";
import type { Answer, Board } from "./board.js";
import type { ClueLayer } from "./clue-layer.js";
import type { KeyStyle } from "./key.js";
import type { GenreLook } from "./look.js";
import type { Puzzle } from "./puzzle.js";
import type { Recipe } from "./recipe.js";
import type { Constraint, Rule } from "./rule.js";

/** Why a puzzle is malformed, and the field to look at. */
export interface Malformation {
  readonly field: string;
  readonly message: string;
}

export interface Genre {
  /** Lower-case words joined by hyphens, as puzzle files name it. */
  readonly id: string;
  /** As a booklet prints it. */
  readonly name: string;
  /** Other names that a file may use. */
  readonly aliases?: readonly string[];
  /** The genre to which a ready-made variant adds rules. Its example stands in where only the look of one is needed. */
  readonly base?: Genre;
  /** The sentence that opens the rules: what the solver is to do. */
  readonly task: string;
  readonly clues: readonly ClueLayer[];
  readonly answer: Answer;
  readonly rules: readonly Rule[];
  /** Words of the rules that a booklet leaves out where no puzzle needs them. */
  readonly asides?: readonly Aside[];
  /** Consequences of the rules that speed the solver up. A variant that drops or swaps a rule must review them. */
  readonly lemmas?: readonly Constraint[];
  /** Techniques that rest on several rules, which each lists in `needs`. Most techniques belong to one rule instead. */
  readonly techniques?: readonly Technique[];
  /** By id, what its solvers call a technique that it shares with other genres, such as "Hidden single". */
  readonly techniqueNames?: Readonly<Record<string, string>>;
  /** The default first. */
  readonly keys: readonly KeyStyle[];
  readonly look?: GenreLook;
  /** Without one, puzzles are found by a general search, which takes the example as its model. */
  readonly recipe?: Recipe;
  /** How puzz.link writes it. A variant does not inherit its base's. */
  readonly puzzlink?: Codec;
  /** Columns and rows at a contest; 10x10 if left out. */
  readonly size?: readonly [number, number];
  /** How we read the rules where the genre's sources are silent or differ. */
  readonly readings?: readonly string[];
  /** Finds what makes a puzzle malformed beyond its tokens. Clues that merely cannot be met are not that. */
  validate?(puzzle: Puzzle): Malformation | undefined;
  /** Sees each solution that `solve` is about to report, and throws if it is wrong. Loading a plug-in sets it. */
  audit?(solved: Board): void;
  /** A small unique puzzle with its solution, as in a file but with no `genre` line. It is empty in a genre that has none yet. */
  readonly example: string;
}

const codecOwners = new WeakMap<Codec, string>();

export function withExample(genre: Omit<Genre, "example"> & Partial<Genre>): Genre {
  return genre.example === undefined ? { ...genre, example: "" } : (genre as Genre);
}

/** Declares a genre. A variant spreads its base and replaces what differs. */
export function defineGenre(declared: Omit<Genre, "example"> & Partial<Genre>): Genre {
  const genre = withExample(declared);
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(genre.id)) {
    throw new Error(`The genre id "${genre.id}" must be lower-case words joined by hyphens.`);
  }
  const ids = [...genre.rules, ...(genre.lemmas ?? [])].map((rule) => rule.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated !== undefined)
    throw new Error(
      `The genre "${genre.id}" has two rules called "${repeated}". Give one another, as in { ...rule, id: "other" }.`,
    );
  if (genre.keys.length === 0) throw new Error(`The genre "${genre.id}" needs a key style.`);
  if (genre.puzzlink !== undefined && !codecOwners.has(genre.puzzlink)) codecOwners.set(genre.puzzlink, genre.id);
  return genre;
}

/** A genre's own codec. One that came with a spread base would pass the puzzle off as the base's. */
export function puzzlinkOf({ id, puzzlink }: Genre): Codec | undefined {
  return puzzlink !== undefined && (codecOwners.get(puzzlink) ?? id) === id ? puzzlink : undefined;
}

/** What makes a puzzle malformed beyond its tokens, if anything does. */
export function malformationOf(puzzle: Puzzle): Malformation | undefined {
  for (const layer of puzzle.genre.clues) {
    const message = layer.validate?.(puzzle);
    if (message !== undefined) return { field: layer.field, message };
  }
  return puzzle.genre.validate?.(puzzle);
}

/** The rules as a booklet prints them. For some `puzzles`, they leave out what none of these has, such as a `?`. */
export function rulesText(genre: Genre, puzzles?: readonly Puzzle[]): string {
  const isIdle = ({ givens }: Rule): boolean => puzzles?.every((puzzle) => givens?.(puzzle).length === 0) ?? false;
  const texts = [genre.task, ...genre.rules.filter((rule) => !isIdle(rule)).map((rule) => rule.text)];
  const text = texts.filter((each) => each !== "").join(" ");
  return puzzles === undefined ? text : withoutUnused(text, genre.asides ?? [], puzzles);
}

export function contestSize(genre: Genre): readonly [number, number] {
  return genre.size ?? [10, 10];
}
