import { quoted } from "../../puzzle/puzzle-error.js";
import type { Entry } from "../entry.js";

/** Longer text is a sentence, whose start is enough to tell what it is about. */
const LONGEST_LABEL = 300;

const PUZZLE_WORD = "puzzle|question|problem|task|ratsel|aufgabe|grille|p|q|#";
const KEY_WORD = "answer|key|solution|code|antwort|losung";
const AFTER_WORD = new RegExp(` (?:${PUZZLE_WORD}) (?:(?:number|no|nr|#) )?(\\d+) `);
const AFTER_KEY_WORD = new RegExp(` (?:${KEY_WORD}|number|no|nr) (?:(?:for|to|of) )?(\\d+) `);
/** In "Puzzle 1 points" the number is the puzzle's. */
const SIZE_OR_POINTS = new RegExp(
  `\\d+ ?[x×] ?\\d+|(?<!\\d|(?<![a-z])(?:${PUZZLE_WORD}) ?)\\d+(?:[.,]\\d+)? ?(?:points?|pts?|punkte?)\\b`,
  "g",
);
const FILLER = new RegExp(` (?:${PUZZLE_WORD}|${KEY_WORD}|number|no|nr|for|to|of|the|\\d+)(?= )`, "g");
const PUZZLE_NUMBER = new RegExp(` (?:(?:${PUZZLE_WORD}) )?(?:(?:number|no|nr|#) )?\\d+(?= )`);
const CLAIM = /^(?:bonus )?claim(?:ed)?(?: bonus)?$/i;

/** The words and numbers of a label, in small letters and without accents, each with a space on both sides. */
export function wordsOf(label: string): string {
  const words = label
    .slice(0, LONGEST_LABEL)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/(\d)[.,]0+(?!\d)/g, "$1")
    .replace(SIZE_OR_POINTS, " ")
    .match(/\p{L}+|\d+|#/gu);
  return ` ${[...(words ?? []), ""].join(" ")}`;
}

/** Matches a result of `wordsOf` that has one of these words. */
export function anyOf(words: string): RegExp {
  return new RegExp(` (?:${words})s? `);
}

/** Matches a result of `wordsOf` that has no other words. */
export function onlyOf(words: string): { test(all: string): boolean } {
  const known = new RegExp(` (?:${words})s?(?= )`, "g");
  return { test: (all) => all !== " " && all.replace(known, "") === " " };
}

/** A result of `wordsOf` without its "puzzle 2" or "2". */
export function withoutPuzzle(words: string): string {
  return words.replace(PUZZLE_NUMBER, "");
}

/** What a heading or a cell says about a puzzle. */
export interface Mention {
  /** The puzzle that it stands for, by number or by a name that only one has. It may lie outside the round. */
  readonly puzzle?: number;
  /** Its first number, even if nothing shows that this is a puzzle's. */
  readonly number?: number;
  /** The puzzles that it calls by name or title. */
  readonly named: readonly number[];
  /** Its words without that name. */
  readonly words: string;
  /** It has no word but those that point to a puzzle. */
  readonly isBare: boolean;
}

/** Finds a round's puzzles in labels such as "3", "Puzzle 3 (Tapa)", "3. Tapa, 40 points" or "Tapa". */
export class PuzzleNames {
  readonly count: number;
  /** Longest first, so that "Tapa Loop" is not taken for "Tapa". */
  private readonly names: [string, number[]][];
  private readonly known = new Map<string, Mention>();

  constructor(readonly entries: readonly Entry[]) {
    this.count = entries.length;
    const names = new Map<string, number[]>();
    for (const entry of entries) {
      const own = [entry.name, entry.title ?? "", entry.kind === "grid" ? entry.genre : ""].map(wordsOf);
      for (const name of new Set(own)) {
        if (/\p{L}/u.test(name.replace(FILLER, ""))) names.set(name, [...(names.get(name) ?? []), entry.number]);
      }
    }
    this.names = [...names].sort(([a], [b]) => b.length - a.length);
  }

  has(puzzle: number | undefined): puzzle is number {
    return puzzle !== undefined && puzzle >= 1 && puzzle <= this.count;
  }

  find(label: string): Mention {
    const mention = this.known.get(label) ?? this.read(wordsOf(label));
    this.known.set(label, mention);
    return mention;
  }

  /** Why a label cannot be taken for the puzzle that it seems to mean, if it cannot. */
  doubt({ puzzle, named }: Mention): string | undefined {
    if (puzzle === undefined && named.length > 1) return `may be puzzle ${named.join(" or ")}. Give its number`;
    if (!this.has(puzzle) || named.length === 0 || named.includes(puzzle)) return undefined;
    return `has the number of one puzzle and the name of another: puzzle ${puzzle} is ${this.entries[puzzle - 1].name}`;
  }

  /** Whether a cell gives a puzzle by its number, as "3" and "Puzzle 3 (Tapa)" do, and "Tapa 2" may not. */
  isNumber(cell: string): boolean {
    const { puzzle, named } = this.find(cell);
    return puzzle !== undefined && (named.length === 0 || /^\d/.test(cell) || AFTER_WORD.test(wordsOf(cell)));
  }

  /** What a cell in the column of puzzles stands for. */
  inCell(cell: string): number | "claim" | { readonly fault: string } {
    if (CLAIM.test(cell)) return "claim";
    const mention = this.find(cell);
    const doubt = this.doubt(mention);
    if (doubt !== undefined) return { fault: `the puzzle ${quoted(cell)} ${doubt}` };
    // "1.5", "-1" and "1a" are not puzzle 1.
    const isOdd = /^-|^\d+(?:[-.,/]0*[1-9]|\p{L}$)/u.test(cell);
    if (this.has(mention.puzzle) && !isOdd) return mention.puzzle;
    return { fault: `the puzzle must be a number from 1 to ${this.count}, not ${quoted(cell)}` };
  }

  private read(all: string): Mention {
    const [name, named = []] = this.names.find(([each]) => all.includes(each)) ?? [];
    const words = name === undefined ? all : all.replace(name, " ");
    const numberAt = (pattern: RegExp): number | undefined => {
      const digits = pattern.exec(words)?.[1];
      return digits === undefined ? undefined : Number(digits);
    };
    const number = numberAt(/ (\d+) /);
    // In "Tapa (40)" the number is the points.
    const besideName = named.length > 0 && this.has(number) ? number : named.length === 1 ? named[0] : undefined;
    const leading = /^ \d/.test(all) && (named.length === 0 || this.has(number)) ? number : undefined;
    const puzzle = numberAt(AFTER_WORD) ?? leading ?? numberAt(AFTER_KEY_WORD) ?? besideName;
    return { puzzle, number, named, words, isBare: words.replace(FILLER, "").trim() === "" };
  }
}
