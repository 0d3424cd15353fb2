import type { Board, Marks } from "./board.js";
import type { ClueLayer } from "./clue-layer.js";
import type { Genre } from "./genre.js";
import type { Grid } from "./grid.js";
import type { Fields, Puzzle } from "./puzzle.js";
import type { Random } from "./random.js";
import type { Symmetry } from "./symmetry.js";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** What was asked of a recipe. */
export interface Order {
  readonly genre: Genre;
  readonly grid: Grid;
  /** The generator grades and steers by itself; a recipe may use the level to draft closer to it. */
  readonly level?: Level;
  readonly symmetry: Symmetry;
  /** The recipe's own settings, as the user typed them. */
  readonly settings: Readonly<Record<string, string | undefined>>;
}

/** What a genre may tell the general search. It takes whatever is left out from the genre's example. */
export interface SearchHints extends Pick<Recipe, "refuses" | "accepts" | "symmetricShare" | "patternedCover"> {
  /** The text of each field of the whole puzzle, such as the number of stars. Each is a setting too. */
  readonly fields?: Readonly<Record<string, (order: Order) => string | number>>;
  /** The share of the cells that hold a clue, where clues shape the solution, as black cells do. */
  readonly clueShare?: number;
  /** The mean number of cells in a region, printed or to be found. */
  readonly regionSize?: (order: Order) => number;
}

/** The tools that a recipe drafts with. All its chance must come from `random`, and it must never read a clock. */
export interface Workshop extends Order {
  readonly random: Random;
  puzzle(fields?: Fields): Puzzle;
  /**
   * Some solution of a puzzle, or undefined if none is found soon. The search tries the marks of `wanted` first and
   * random ones elsewhere, so a rough sketch comes back mended to keep the rules.
   */
  complete(puzzle: Puzzle, wanted?: Marks): Board | undefined;
  /** A solution other than `solution`, and close to it; `none` if there is none; `unknown` if that is too hard to tell. */
  rival(puzzle: Puzzle, solution: Marks): Board | "none" | "unknown";
  /** The number of solutions up to `limit`, of a puzzle of any genre; undefined if that is too hard to tell. */
  count(puzzle: Puzzle, limit: number): number | undefined;
  /** A unique draft that is found from the genre's declaration alone, or undefined after bad luck. */
  search(hints?: SearchHints): Draft | undefined;
  /** Books about so many microseconds of the recipe's own work. Long loops call it, so that generation always ends. */
  spend(microseconds: number): void;
}

/** A clue that the generator may take out. */
export interface Spare {
  readonly layer: ClueLayer;
  readonly site: number;
  /** What stands in its place, such as `?`; by default nothing. */
  readonly leaves?: string;
  /** Clues of a higher rank are taken out first; the default is 0. Give dull clues a high one. */
  readonly rank?: number;
}

/** A solution with all the clues that it could show. */
export interface Draft {
  readonly puzzle: Puzzle;
  /** The marks of every layer that is not derived. */
  readonly solution: Marks;
  /** The solution must stay a solution without any of these. */
  readonly spares?: readonly Spare[];
  /** How many spares to leave in at least, and above how many the puzzle is too crowded to print. */
  readonly keeps?: readonly [least: number, most: number];
  /** Stands in for the recipe's flag of this name. */
  readonly sparesAreIndependent?: boolean;
  /**
   * A draft that is changed near `cells`, for genres where the clues cannot simply be piled up. The generator calls it
   * with a rival solution and the cells where that differs, until there is no rival; and with one cell and no rival, to
   * look for a puzzle of another level. Undefined gives the draft up.
   */
  repair?(cells: readonly number[], rival?: Board): Draft | undefined;
}

/** What a setter asks of the clues in cells, besides a symmetry. */
export interface Wishes {
  /** Exactly the cells that hold a clue. */
  readonly pattern?: readonly number[];
  /** The only tokens to add. */
  readonly tokens?: readonly string[];
  /** Whether a token may be added to a field, which need not be `grid`. */
  allows?(field: string, token: string): boolean;
}

/** How the puzzles of a genre are drafted. Proving, thinning and grading are the generator's. */
export interface Recipe {
  /** For each of its own settings, a line of help. */
  readonly settings?: Readonly<Record<string, string>>;
  /** Whether the clues of `grid` can be laid out symmetrically. Spares are taken out in symmetric groups. */
  readonly symmetric?: boolean;
  /** The share of its puzzles that are symmetric when the order does not say. The default is none. */
  readonly symmetricShare?: number;
  /** For a genre whose clues usually lie in bars, diagonals and blocks: the share of the cells that these cover. */
  readonly patternedCover?: number;
  /** Set where what-ifs take long to find. Unless an expert puzzle is ordered, one that needs none is looked for first. */
  readonly shunsWhatIfs?: boolean;
  /** For a genre that takes no pattern, symmetry or choice of clues, the reason: "its numbers are a full set". */
  readonly takesNoTheme?: string;
  /** Set by `searched`: the drafting is the general search's, with these hints. */
  readonly searchHints?: SearchHints;
  /**
   * Set if each spare is taken out altogether and is read only by the scopes that name its layer and site.
   * One model then serves the whole thinning, which is several times as fast.
   */
  readonly sparesAreIndependent?: boolean;
  /** Why an order can never be met, and what can be had instead: "the grid must be square, from 3x3 to 9x9". */
  refuses?(order: Order): string | undefined;
  /** Undefined means bad luck: the generator tries again. */
  draft(workshop: Workshop): Draft | undefined;
  /**
   * Like `draft`, but it keeps a setter's clues, and the marks that are not undecided. Only a genre whose clues must fit
   * together as a whole needs it; the general search finishes the others.
   */
  finish?(workshop: Workshop, start: Board, wishes?: Wishes): Draft | undefined;
  /** Set if `finish` also keeps a symmetry and the wishes, which are otherwise left to the general search. */
  readonly finishesAnyTheme?: boolean;
  /** Whether a setter would print this unique puzzle. */
  accepts?(solved: Board, workshop: Workshop): boolean;
}
