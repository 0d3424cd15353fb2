// An open clue has its cell, but not its value yet. The solver is told only what every value has in common.
import { Board } from "../../puzzle/board.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import type { Scope } from "../../puzzle/rule.js";
import { GRID } from "../theme.js";
import type { ClueSort } from "./profile.js";
import type { Relaxation } from "./relaxing.js";
import { hasNumber } from "./vocabulary.js";

/** The token that stands in for an open clue. Unless it means any value by itself, its scopes are muted. */
export interface StandIn {
  readonly token: string;
  readonly isMuted: boolean;
}

export function standInFor(bare: Puzzle, sorts: readonly ClueSort[]): StandIn {
  const [{ layer, tokens }] = sorts;
  const site = bare.grid.at(bare.grid.width >> 1, bare.grid.height >> 1);
  const givensOf = (token: string): string => JSON.stringify(Board.start(bare.withToken(layer, site, token)).marks);
  if (sorts.length === 1 && tokens.some(hasNumber) && layer.kind.read(HIDDEN) === HIDDEN)
    return { token: HIDDEN, isMuted: false };
  const samples = sorts.flatMap((sort) => [sort.tokens[0], sort.tokens[sort.tokens.length - 1]]);
  const isMuted = new Set(samples.map(givensOf)).size === 1;
  return { token: isMuted ? tokens[0] : NOTHING, isMuted };
}

export function withTokensAt(puzzle: Puzzle, cells: readonly number[], tokenOf: (cell: number) => string): Puzzle {
  if (cells.length === 0) return puzzle;
  const tokens = puzzle.grid.cells.map((cell) => tokenAt(puzzle, GRID, cell));
  for (const cell of cells) tokens[cell] = tokenOf(cell);
  return puzzle.withFields({ [GRID]: tokens });
}

/** The relaxation under which the stand-ins at some cells are open clues. */
export function opening({ isMuted }: StandIn, cells: readonly number[], base: Relaxation): Relaxation {
  if (!isMuted || cells.length === 0) return base;
  const open = new Set(cells);
  const isOpen = ({ layer, site = -1 }: Scope): boolean => layer?.field === GRID && open.has(site);
  return { ...base, isMuted: (scope, puzzle) => isOpen(scope) || (base.isMuted?.(scope, puzzle) ?? false) };
}
