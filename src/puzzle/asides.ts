import type { ClueLayer } from "./clue-layer.js";
import type { Puzzle } from "./puzzle.js";

/** Words of a genre's rules that matter only to some puzzles. */
export interface Aside {
  readonly words: string;
  /** What stands in their place when they are left out; by default nothing. */
  readonly instead?: string;
  isNeeded(puzzle: Puzzle): boolean;
}

/** The words are about the clues of a layer, or about just one token of it. */
export function asideOn(layer: ClueLayer, words: string, { instead = "", token = "" } = {}): Aside {
  return { words, instead, isNeeded: (puzzle) => puzzle.clues(layer).some((clue) => clue.token.includes(token)) };
}

/** A sentence, or the last clause of one, that explains a single sign. */
const SIGN_ASIDE = /(?: A ([?*0]) stands for [^.]*\.|; a ([?*0]) stands for [^.]*(?=\.))/g;

function shows({ genre, fields }: Puzzle, sign: string): boolean {
  const tokens = genre.clues.flatMap(({ field }) => fields[field] ?? []);
  return tokens.some((token) => (sign === "0" ? token === sign : token.includes(sign)));
}

export function withoutUnused(text: string, asides: readonly Aside[], puzzles: readonly Puzzle[]): string {
  const signs = [...text.matchAll(SIGN_ASIDE)].map(([words, ...sign]) => ({ words, sign: sign[0] ?? sign[1] }));
  const shown = signs.filter(({ sign }) => puzzles.some((puzzle) => shows(puzzle, sign)));
  // One sign may be explained by way of another.
  const unused = signs.filter(({ sign }) => !shown.some(({ words }) => words.includes(sign)));
  const idle = asides.filter(({ isNeeded }) => !puzzles.some(isNeeded));
  return [...idle, ...unused].reduce(
    (rest, { words, instead = "" }: Omit<Aside, "isNeeded">) => rest.replace(words, instead),
    text,
  );
}
