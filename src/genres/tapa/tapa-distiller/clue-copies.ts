import { MARKED } from "../../../puzzle/board.js";
import { listed } from "../../../puzzle/listed.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { listsRuns, type RingScope, ringScopes } from "../../../rules/ring-clues.js";
import { shaded } from "../../../rules/shading.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import { Ring } from "../../../techniques/ring/ring.js";
import type { RingReader } from "../../../techniques/ring/ways.js";
import { tapaClues } from "../tapa.js";
import { copy, gridNumber, offsets } from "./copies.js";

const style = { set: shaded, fits: listsRuns };

/** A clue as it would stand in the grid that begins at `offset`. */
export function copyAt({ grid }: Puzzle, { clue }: Pick<RingScope, "clue">, offset: number): RingScope {
  const cells = [clue.site, ...grid.around(clue.site)].map((cell) => offset + cell);
  return { layer: tapaClues, site: clue.site, clue, offset, cells };
}

function everyCopy(puzzle: Puzzle): RingScope[] {
  return offsets(puzzle).flatMap((offset) =>
    ringScopes(puzzle, tapaClues).map((scope) => copyAt(puzzle, scope, offset)),
  );
}

export function centreOf({ cells }: RingScope): number {
  return cells[0];
}

/** Reads the copies of the clues that have this mark, or with "" none yet. */
function copiesMarked(token: string): RingReader<Ring> {
  return {
    scopes: everyCopy,
    read(position, scope) {
      if (position.token(copy, centreOf(scope)) !== token) return undefined;
      const applies: Fact[] = token === MARKED ? [holding(copy, centreOf(scope), MARKED)] : [];
      return new Ring(position, scope, style, applies);
    },
  };
}

export const placed = copiesMarked(MARKED);
export const unplaced = copiesMarked("");

/** "grid 2", "grid 2 or 3" or "grids 2 and 3", for the grids that some cells are in. */
export function gridsNamed(puzzle: Puzzle, cells: readonly number[], joint = "and"): string {
  const numbers = cells.map((cell) => String(gridNumber(puzzle, cell)));
  return `${joint === "and" && cells.length > 1 ? "grids" : "grid"} ${listed(numbers, joint)}`;
}
