// Clues are put back where a path is stuck, and the path goes on from there.
import { cellsOfSite } from "../puzzle/place.js";
import type { Miss } from "./aim.js";
import { absentFrom, boardOf, type Candidate, hasAllClues, inRemovalOrder, keeping } from "./candidate.js";
import type { Group } from "./spares.js";
import type { SolvingWorkshop } from "./workshop.js";

/** One clue is put back for so many open cells. */
const OPEN_CELLS_PER_CLUE = 70;
/** After so many clues that lead to no new mark, the last one stays. */
const MOST_TRIES = 4;

/** The absent groups that bear on an open cell, or all if none does. */
function helpersOf(candidate: Candidate, open: readonly number[], { grid, random }: SolvingWorkshop): Group[] {
  const absent = inRemovalOrder(absentFrom(candidate), random);
  const isOpen = new Set(open);
  const near = absent.filter((group) =>
    group.some(({ layer, site }) => cellsOfSite(grid, layer, site).some((cell) => isOpen.has(cell))),
  );
  return near.length > 0 ? near : absent;
}

/** With enough clues to take its path to the end. The new clues change the path's start too, so it must be judged again. */
export function pastEachBlock(first: Candidate, firstMiss: Miss, workshop: SolvingWorkshop): Candidate {
  let candidate = first;
  for (let miss: Miss | undefined = firstMiss; miss !== undefined && !hasAllClues(candidate); ) {
    const { cells, reached, size }: Miss = miss;
    const before = candidate;
    const helpers = helpersOf(before, cells, workshop);
    const amount = Math.max(1, Math.floor(cells.length / OPEN_CELLS_PER_CLUE));
    for (let from = 0; from < Math.min(helpers.length, MOST_TRIES * amount); from += amount) {
      candidate = keeping(before, [...helpers.slice(from, from + amount), ...before.kept]);
      miss = reached && workshop.aim.stuckAgain(boardOf(candidate), reached);
      if (miss === undefined || miss.cells.length < cells.length || miss.size < size) break;
    }
  }
  return candidate;
}
