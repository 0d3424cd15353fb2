import type { Technique } from "../technique.js";
import type { DistinctGroups } from "./groups.js";
import { alreadyPlaced, lastCell, onlyPlace } from "./singles.js";
import { hiddenSet, nakedSet } from "./subsets.js";

/** What follows from no token's coming twice in a group. */
export function noRepeatTechniques(rule: DistinctGroups): Technique[] {
  return [alreadyPlaced(rule), nakedSet(rule, 2), nakedSet(rule, 3)];
}

/** What follows besides, where a group must hold each of its tokens. */
export function eachOnceTechniques(rule: DistinctGroups): Technique[] {
  return [lastCell(rule), onlyPlace(rule), hiddenSet(rule, 2), hiddenSet(rule, 3)];
}
