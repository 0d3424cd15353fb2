import { Board } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Random } from "../puzzle/random.js";
import type { Draft } from "../puzzle/recipe.js";
import { type Group, sizeOf } from "./spares.js";
import { puzzleWith, type Stock, type Trial, thin } from "./thinning.js";

/** A unique puzzle, and what it was thinned from. */
export interface Candidate {
  readonly draft: Draft;
  readonly stock: Stock;
  readonly kept: readonly Group[];
  readonly puzzle: Puzzle;
}

type Origin = Pick<Candidate, "draft" | "stock">;

export function keeping({ draft, stock }: Origin, kept: readonly Group[]): Candidate {
  return { draft, stock, kept, puzzle: kept.length === stock.groups.length ? stock.puzzle : puzzleWith(stock, kept) };
}

export function thinned(origin: Origin, groups: readonly Group[], passes: Trial): Candidate {
  return keeping(origin, thin(groups, passes, origin.draft.keeps?.[0] ?? 0));
}

export function isCrowded({ draft, kept }: Pick<Candidate, "draft" | "kept">): boolean {
  return sizeOf(kept) > (draft.keeps?.[1] ?? Infinity);
}

/** Thins it no further than it takes to be printable. */
export function uncrowded(candidate: Candidate, passes: Trial): Candidate {
  const { draft } = candidate;
  let { kept } = candidate;
  for (let at = kept.length - 1; at >= 0 && isCrowded({ draft, kept }); at--) {
    const fewer = kept.toSpliced(at, 1);
    if (passes(fewer)) kept = fewer;
  }
  return keeping(candidate, kept);
}

export function boardOf({ puzzle, draft }: Candidate): Board {
  return new Board(puzzle, draft.solution);
}

export function hasAllClues({ kept, stock }: Candidate): boolean {
  return kept.length === stock.groups.length;
}

export function absentFrom({ stock, kept }: Candidate): Group[] {
  const present = new Set(kept);
  return stock.groups.filter((group) => !present.has(group));
}

/** Those that are taken out first come last. */
export function inRemovalOrder(groups: readonly Group[], random: Random): Group[] {
  return random
    .shuffled(groups)
    .map((group) => ({ group, rank: group.reduce((most, { rank = 0 }) => Math.max(most, rank), -Infinity) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ group }) => group);
}
