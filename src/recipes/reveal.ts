import { Board, type Marks } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import { NOTHING } from "../puzzle/kinds.js";
import { siteCount } from "../puzzle/place.js";
import { Puzzle } from "../puzzle/puzzle.js";
import type { Draft, Spare, Workshop } from "../puzzle/recipe.js";

/** How the clues of one layer are read off a solution. */
export interface Revelation {
  readonly layer: ClueLayer;
  /** The clean token that the site would show, or undefined if it can show none. */
  token(solved: Board, site: number): string | undefined;
  /** See `Spare`. */
  rank?(token: string): number;
  /** Set if the clues are always printed. */
  readonly always?: boolean;
}

/** The draft that adds to a solved board every clue that it could show. */
export function reveal(solved: Board, revelations: readonly Revelation[], keeps?: Draft["keeps"]): Draft {
  const { puzzle, marks } = solved;
  const fields: Record<string, string[]> = {};
  const spares: Spare[] = [];
  for (const revelation of revelations) {
    const { layer } = revelation;
    const sites = siteCount(puzzle.grid, layer);
    fields[layer.field] ??= puzzle.fields[layer.field]?.slice() ?? new Array<string>(sites).fill(NOTHING);
    for (let site = 0; site < sites; site++) {
      const token = fields[layer.field][site] === NOTHING ? revelation.token(solved, site) : undefined;
      if (token === undefined) continue;
      fields[layer.field][site] = token;
      if (!revelation.always) spares.push({ layer, site, rank: revelation.rank?.(token) });
    }
  }
  return { puzzle: puzzle.withFields(fields), solution: marks, spares, keeps };
}

/** Shares of the grid's cells, as a draft's `keeps`. */
export function shareOfCells({ grid }: Workshop, least: number, most: number): [number, number] {
  return [Math.floor(grid.size * least), Math.ceil(grid.size * most)];
}

/** A board of marks that a recipe made by itself. */
export function sketched(workshop: Workshop, marks: Marks): Board {
  return new Board(workshop.puzzle(), marks);
}

/** A recipe's `accepts` for a variant: the same clues must not make a unique puzzle of the base genre. */
export function differsFrom(base: Genre): (solved: Board, workshop: Workshop) => boolean {
  return ({ puzzle }, workshop) => workshop.count(new Puzzle(base, puzzle.grid, puzzle.fields), 2) !== 1;
}
