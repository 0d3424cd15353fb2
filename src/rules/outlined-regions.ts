import { inCells } from "../puzzle/clue-layer.js";
import type { Malformation } from "../puzzle/genre.js";
import { NOTHING, regionLabel } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { groupsOf } from "../puzzle/shapes.js";

export const regionLabels = inCells(regionLabel, { field: "regions", required: true });

/** The regions as they are outlined: a label may be used again for a region that shares no edge with the first. */
export function outlinedRegions(puzzle: Puzzle): readonly (readonly number[])[] {
  return puzzle.once(outlinedRegions, () => {
    const labels = puzzle.values(regionLabels);
    return groupsOf(
      puzzle.grid.neighbours,
      (cell) => labels[cell] !== undefined,
      (from, to) => labels[from] === labels[to],
    );
  });
}

export function unlabelledCell({ fields, grid }: Puzzle): Malformation | undefined {
  const { field } = regionLabels;
  const cell = fields[field]?.indexOf(NOTHING) ?? 0;
  return cell < 0 ? undefined : { field, message: `${grid.name(cell)} needs the label of its region` };
}
