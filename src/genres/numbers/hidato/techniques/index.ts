import type { Technique } from "../../../../techniques/technique.js";
import { cellsToPickUp, fewRoutes, noLink, reservedCell, rivalGaps, strandedCell } from "./gaps.js";
import { oneBetween, onlyNumberInReach, onlyWayOn, outOfReach, tightCorner, withinReach } from "./reach.js";

export function pathTechniques(): Technique[] {
  const byReach = [outOfReach, oneBetween, onlyWayOn, withinReach, tightCorner, onlyNumberInReach];
  return [...byReach, reservedCell, noLink, fewRoutes, cellsToPickUp, strandedCell, rivalGaps];
}
