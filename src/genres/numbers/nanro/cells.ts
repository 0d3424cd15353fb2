import { NOTHING } from "../../../puzzle/kinds.js";
import { type CellSet, cellsWith } from "../../../rules/cell-set.js";
import { upToLargestRegion } from "../../../rules/counting-up.js";
import { numberLayer } from "../../../rules/fillings.js";

export const numbers = numberLayer((puzzle) => [NOTHING, ...upToLargestRegion(puzzle)]);

export const filled: CellSet = { ...cellsWith(numbers, "numbered cells"), groupNoun: "wall" };
