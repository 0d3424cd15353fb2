import type { Grid } from "../../puzzle/grid.js";
import type { Fields, Puzzle } from "../../puzzle/puzzle.js";

/** What stands before the colon of a game ID. */
export interface Parameters {
  readonly first: number;
  /** The number after an `x`, if there is one. */
  readonly second?: number;
  readonly flags: string;
}

/** How one of Simon Tatham's games describes a puzzle of ours. `write` leaves out what it cannot hold. */
export interface Game {
  readonly name: string;
  /** The name of its web page, if that is not its own. */
  readonly page?: string;
  readonly genre: string;
  /** The form of a description, and that of the flags after the size if they may be more than letters or must be fewer. */
  readonly form: RegExp;
  readonly flags?: RegExp;
  /** The columns and rows that the parameters stand for, if not just their numbers. */
  size?(parameters: Parameters): [number, number];
  /** The flag that turns the game's rules into ours, and what it means. */
  readonly option?: { readonly flag: string; readonly name: string };
  /** The mode with other rules than ours that an ID is in, if any. It follows the game's name: "without loops". */
  otherRules?(flags: string, description: string): string | undefined;
  /** What a description says that does not come into the puzzle, if anything. */
  remark?(description: string): string | undefined;
  /** The sizes that the game opens, and the same in words. */
  opens(grid: Grid): boolean;
  readonly sizes: string;
  /** What else a puzzle has that the game does not open, and that cannot just be left out: "a ?". */
  refuses?(puzzle: Puzzle): string | undefined;
  parameters?(puzzle: Puzzle): string;
  read(description: string, grid: Grid, parameters: Parameters): Fields;
  write(puzzle: Puzzle): string;
  /** The same puzzle without what the game takes for granted. */
  plain?(puzzle: Puzzle): Puzzle;
}

/** A game's `opens` and `sizes`, if it only needs some room. */
export function fromSide(least: number): Pick<Game, "opens" | "sizes"> {
  return { opens: ({ width, height }) => Math.min(width, height) >= least, sizes: `${least}x${least} and larger` };
}

/** The same for a square grid, whose side is all its parameters. */
export function squares(least: number, most: number): Pick<Game, "opens" | "sizes" | "parameters"> {
  return {
    opens: ({ width }) => width >= least && width <= most,
    sizes: `${least}x${least} to ${most}x${most}`,
    parameters: ({ grid }) => `${grid.width}`,
  };
}
