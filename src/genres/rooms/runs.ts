import type { Puzzle } from "../../puzzle/puzzle.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { Position } from "../../techniques/position.js";
import { viewOf } from "../../techniques/set-view.js";
import { broken, type Finding } from "../../techniques/technique.js";

interface Words {
  /** If all the cells are in the set. */
  all(): string;
  /** If all but one are. */
  allBut(inside: readonly number[]): string;
}

/** For cells that may not all be in a set. */
export function notAllIn(
  position: Position,
  set: CellSet,
  cells: readonly number[],
  words: Words,
): Finding | undefined {
  const view = viewOf(position, set);
  const inside = cells.filter((cell) => view.isIn(cell));
  if (inside.length < cells.length - 1 || cells.some((cell) => view.isOut(cell))) return undefined;
  const premises = view.areIn(inside);
  if (inside.length === cells.length)
    return broken(() => ({ because: words.all(), premises, picture: { breaks: cells } }));
  return {
    marks: view.areOut(cells.filter((cell) => view.isOpen(cell))),
    argue: () => ({ because: words.allBut(inside), premises, picture: { groups: [cells] } }),
  };
}

/** "r1c2 to r1c4", for cells in a straight line. */
export function runName({ grid }: Puzzle, cells: readonly number[]): string {
  return `${grid.name(cells[0])} to ${grid.name(cells[cells.length - 1])}`;
}
