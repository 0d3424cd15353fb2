import type { MarkLayer } from "../puzzle/board.js";
import type { Grid } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Fact } from "./fact.js";

/**
 * A partly solved puzzle as a technique sees it: its marks, and what each open site may still hold. Inside a what-if
 * it may have no solution. What a technique reads is recorded, and it is asked again only when some of that changes.
 */
export interface Position {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  /** The mark at a site, or "" while it has none. A site with one candidate left may have none yet. */
  token(layer: MarkLayer, site: number): string;
  /** Whether the site may still hold the token. */
  can(layer: MarkLayer, site: number, token: string): boolean;
  /** The tokens that the site may still hold, in the layer's order. */
  candidates(layer: MarkLayer, site: number): readonly string[];
  /** All that is known of some sites, as premises: each one's mark, or else what it cannot hold. */
  known(layer: MarkLayer, sites: readonly number[]): Fact[];
  /** Computes something once for the position as it is now. Whoever uses it is asked again after every change. */
  once<T>(key: object, compute: (position: Position) => T): T;
}
