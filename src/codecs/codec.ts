import type { Grid } from "../puzzle/grid.js";
import type { Fields, Puzzle } from "../puzzle/puzzle.js";
import type { Section } from "./sections.js";

/** How puzz.link writes one of our genres. */
export interface Codec {
  /** What puzz.link calls it; the first is the name that we write. */
  readonly names: readonly string[];
  readonly sections: readonly Section[];
  /** The link's size leaves out this many of our first rows and columns, which puzz.link keeps outside its grid. */
  readonly margin?: number;
  /** The same puzzle in the tokens that its link reads back as, where the genre has two ways to say one thing. */
  restated?(puzzle: Puzzle, warn: (warning: string) => void): Puzzle;
  /** The flag that turns puzz.link's rules into ours, and what it is called there. */
  readonly option?: {
    readonly flag: string;
    readonly name: string;
    readonly matters?: (cells: readonly string[]) => boolean;
  };
  /** An older way to write the same puzzle, which has a flag of its own. It is only read. */
  readonly older?: { readonly flag: string; readonly sections: readonly Pick<Section, "read">[] };
  /** Flags that change only the look. */
  readonly lookFlags?: string;
  /** A `?` does all that a blocked cell does, and stands in for it. */
  readonly hiddenBlocks?: boolean;
  /** puzz.link shows a clue of 0, but its checker never counts one as met. */
  readonly refusesZero?: boolean;
  /** A warning, whichever way the puzzle goes, about clues that mean something else there. */
  caution?(fields: Fields, grid: Grid): string | undefined;
}
