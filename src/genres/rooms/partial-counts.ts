import { defineLemma } from "../../puzzle/rule.js";
import { postCountByHalves, suitsCountByHalves } from "../../rules/count-by-halves.js";
import { regionName, regionNumbers } from "../../rules/outlined-regions.js";
import { shaded, unshaded } from "../../rules/shading.js";

export const partialCounts = defineLemma({
  id: "partial-counts",
  forHardPuzzles: true,
  scopes: (puzzle) =>
    puzzle.clues(regionNumbers).filter(({ cells, value }) => suitsCountByHalves(cells) && value <= cells.length),
  says: ({ cells, value }, puzzle) => `the parts of ${regionName(puzzle, cells)} add up to ${value}`,
  encode(model, { cells, value }) {
    const [fewer, count] = 2 * value <= cells.length ? [shaded, value] : [unshaded, cells.length - value];
    postCountByHalves(model, fewer.lits(model), cells, count);
  },
});
