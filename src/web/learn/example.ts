// An example of a technique is only a position. Its move and its words are found when it is shown.
import { readPuzzle } from "../../format/read.js";
import { writePuzzle } from "../../format/write.js";
import { Board, UNDECIDED } from "../../puzzle/board.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { type SpotNote, type Standing, spotKey } from "../../render/argument/standing.js";

export interface Example extends Standing {
  readonly puzzle: Puzzle;
}

export interface StoredExample {
  /** As a file has it. */
  readonly puzzle: string;
  /** For each mark layer a word to a site: its mark or `_`, and then any notes, as in `_:1:4`. Last `_`s are left off. */
  readonly sites: Readonly<Record<string, string>>;
}

/** By the id of their technique. */
export type StoredExamples = Readonly<Record<string, StoredExample | undefined>>;

const OPEN = "_";

export function stored({ puzzle, marks, notes }: Example): StoredExample {
  const noted = new Map(notes.map((note) => [spotKey(note), note.tokens]));
  const sites = Object.entries(marks).map(([layer, tokens]) => {
    const words = tokens.map((token, site) =>
      [token || OPEN, ...(noted.get(spotKey({ layer, site })) ?? [])].join(":"),
    );
    return [layer, words.slice(0, words.findLastIndex((word) => word !== OPEN) + 1).join(" ")];
  });
  return {
    puzzle: writePuzzle(new Puzzle(puzzle.genre, puzzle.grid, puzzle.fields)),
    sites: Object.fromEntries(sites),
  };
}

export function restored(example: StoredExample): Example {
  const puzzle = readPuzzle(example.puzzle);
  const notes: SpotNote[] = [];
  const layers = Object.entries(Board.start(puzzle).marks).map(([layer, start]) => {
    const words = (example.sites[layer] ?? "").split(" ");
    const tokens = start.map((_, site) => {
      const [token, ...tokens] = (words[site] || OPEN).split(":");
      if (tokens.length > 0) notes.push({ layer, site, tokens });
      return token === OPEN ? UNDECIDED : token;
    });
    return [layer, tokens];
  });
  return { puzzle, marks: Object.fromEntries(layers), notes };
}
