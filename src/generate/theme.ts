import { type Board, type Marks, UNDECIDED } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { marksOfProgress } from "../puzzle/progress.js";
import { Puzzle, tokenAt } from "../puzzle/puzzle.js";
import type { Order } from "../puzzle/recipe.js";
import { orbit, type Symmetry } from "../puzzle/symmetry.js";
import type { FullOrder } from "./order.js";
import { holdsLabels } from "./search/vocabulary.js";

/** The field that a pattern and a symmetry speak of. */
export const GRID = "grid";

export interface ThemeParts {
  /** The setter's clues. It has none if there is no draft, and need not be well formed. */
  readonly draft: Puzzle;
  /** The part of the solution that the setter has drawn. */
  readonly marks?: Marks;
  /** Exactly the cells that hold a clue. */
  readonly pattern?: readonly number[];
  /** The pattern is the generator's own idea, so the recipe's taste still holds. */
  readonly isOwn?: boolean;
  /** For each field that is restricted, the only tokens to add to it. */
  readonly tokens?: Readonly<Record<string, readonly string[]>>;
}

/** What a setter has laid down about the clues and the solution, and what is left free. */
export class Theme {
  readonly draft: Puzzle;
  /** The cells that must get a clue: those of the pattern, or the images of the setter's clues. */
  readonly pinned: ReadonlySet<number>;
  readonly hasClues: boolean;

  constructor(
    readonly parts: ThemeParts,
    symmetry: Symmetry = "none",
  ) {
    const { draft, pattern } = parts;
    const { grid, fields } = draft;
    const isSet = (cell: number): boolean => tokenAt(draft, GRID, cell) !== NOTHING;
    const cells = pattern ?? grid.cells.filter(isSet).flatMap((cell) => orbit(grid, symmetry, cell));
    this.draft = draft;
    this.pinned = new Set(cells.filter((cell) => !isSet(cell)));
    this.hasClues = Object.values(fields).some((tokens) => tokens.some((token) => token !== NOTHING));
  }

  get isEmpty(): boolean {
    const { marks, pattern, tokens } = this.parts;
    return !this.hasClues && (marks ?? pattern ?? tokens) === undefined;
  }

  /** Whether no clue may come to a field or leave it. */
  isClosed({ field }: ClueLayer): boolean {
    return field === GRID && this.parts.pattern !== undefined;
  }

  /** Whether a clue may be put at a site, or taken from it. */
  isFree(layer: ClueLayer, site: number): boolean {
    const { field } = layer;
    const isPinned = field === GRID && this.pinned.has(site);
    return !this.isClosed(layer) && !isPinned && tokenAt(this.draft, field, site) === NOTHING;
  }

  restricts(field: string): boolean {
    return this.parts.tokens?.[field] !== undefined;
  }

  allows(field: string, token: string): boolean {
    return this.parts.tokens?.[field]?.includes(token) ?? true;
  }

  /** The cells that lack a clue, or have one that they must not have. */
  unmetCells(puzzle: Puzzle): number[] {
    return puzzle.grid.cells.filter((cell) => {
      const token = tokenAt(puzzle, GRID, cell);
      if (token === NOTHING) return this.pinned.has(cell);
      if (token === tokenAt(this.draft, GRID, cell)) return false;
      return !this.allows(GRID, token) || (this.parts.pattern !== undefined && !this.pinned.has(cell));
    });
  }

  hasMarksIn(solution: Marks): boolean {
    return Object.entries(this.parts.marks ?? {}).every(([layer, tokens]) =>
      tokens.every((token, site) => token === UNDECIDED || solution[layer][site] === token),
    );
  }

  isKeptBy({ puzzle, marks }: Board): boolean {
    if (this.isEmpty) return true;
    const keepsField = (layer: ClueLayer): boolean => {
      const { field, place } = layer;
      const [own = [], now = []] = [this.draft.fields[field], puzzle.fields[field]];
      const mayBeAdded = (token: string): boolean =>
        token === NOTHING || holdsLabels(layer) || this.allows(field, token);
      if (place === "whole") return own.every((token) => now.includes(token));
      return (
        own.every((token, site) => token === NOTHING || token === now[site]) &&
        now.every((token, site) => token === own[site] || mayBeAdded(token))
      );
    };
    return puzzle.genre.clues.every(keepsField) && this.unmetCells(puzzle).length === 0 && this.hasMarksIn(marks);
  }
}

/** The order that asks for nothing but a unique puzzle. */
export function plainOrder({ genre, grid, settings }: Pick<Order, "genre" | "grid" | "settings">): FullOrder {
  const theme = new Theme({ draft: new Puzzle(genre, grid) });
  return { genre, grid, settings, theme, symmetry: "none", statesSymmetry: true, allowSearch: true };
}

/** The marks of a draft's `progress`. Cells in no region count as one region, which leaves room for any number. */
export function progressOfDraft(draft: Puzzle): Marks {
  const closed = draft.genre.clues.filter(holdsLabels).map(({ field }) => {
    const labels = draft.grid.cells.map((cell) => tokenAt(draft, field, cell));
    return [field, labels.map((label) => (label === NOTHING ? "free" : label))];
  });
  return marksOfProgress(draft.withFields(Object.fromEntries(closed)));
}
