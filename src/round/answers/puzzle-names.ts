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

  constructor(private readonly entries: readonly Entry[]) {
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
