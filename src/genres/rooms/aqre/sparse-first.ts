import { defineLemma } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { regionName, regionNumbers } from "../../../rules/outlined-regions.js";
import { shaded } from "../../../rules/shading.js";

/** It only steers the search. With runs of four barred in both colours, a sparse region is as tight as a crowded one. */
export const sparseFirst = defineLemma({
  id: "sparse-first",
  scopes: (puzzle) => puzzle.clues(regionNumbers).filter(({ cells, value }) => 2 * value < cells.length),
  says: ({ cells }, puzzle) => `few cells of ${regionName(puzzle, cells)} are shaded`,
  encode: (model, { cells, value }) => model.preferAll(pick(shaded.lits(model), cells), 1 - (2 * value) / cells.length),
});
