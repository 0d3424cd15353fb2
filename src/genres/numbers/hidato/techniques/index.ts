import type { Technique } from "../../../../techniques/technique.js";
import { cellsToPickUp, fewRoutes, noLink, reservedCell, rivalGaps, strandedCell } from "./gaps.js";
import { onlyNumberInReach, wayInAndOut } from "./open-cells.js";
import { oneBetween, onlyWayOn, outOfReach, withinReach } from "./reach.js";

export function pathTechniques(): Technique[] {
  const byReach = [outOfReach, oneBetween, onlyWayOn, withinReach, wayInAndOut, onlyNumberInReach];
  return [...byReach, reservedCell, noLink, fewRoutes, cellsToPickUp, strandedCell, rivalGaps];
}
