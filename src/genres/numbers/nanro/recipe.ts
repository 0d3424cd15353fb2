import type { Board } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { grown, keepsWall, shareShaded } from "../../../recipes/growth.js";
import { partition } from "../../../recipes/partitions.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { outlinedRegions, regionLabels } from "../../../rules/outlined-regions.js";
import { filled, numbers } from "./cells.js";

const MEAN_REGION = 4.3;
/** A sparser wall has many 1s and 2s, which say little. */
const LEAST_FILLED_SHARE = 0.6;

/** Regions laid over a dense wall, which the solver then mends where equal numbers meet. */
function solvedWall(workshop: Workshop): Board | undefined {
  const labels = partition(workshop, { shape: "free", size: MEAN_REGION, least: 2 });
  const puzzle = workshop.puzzle({ [regionLabels.field]: labels.map((label) => `${label + 1}`) });
  const wall = grown(workshop, [], { admits: keepsWall });
  const sketch = wall.map(() => NOTHING);
  for (const cells of outlinedRegions(puzzle)) {
    const held = cells.filter((cell) => wall[cell]);
    for (const cell of held) sketch[cell] = String(held.length);
  }
  return workshop.complete(puzzle, { [numbers.name]: sketch });
}

export const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: sidesFrom(4, 20),
  draft(workshop) {
    const solved = solvedWall(workshop);
    if (!solved || shareShaded(filled.on(solved)) < LEAST_FILLED_SHARE) return undefined;
    return reveal(solved, [givensOf(givenNumbers, numbers)], shareOfCells(workshop, keptShare(workshop, 0.2), 0.45));
  },
};
